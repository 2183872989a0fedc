import { planReply } from "../interview/offline/plan-reply.ts";
import { loadFolder, wordingPath } from "../scenario/load-scenario.ts";
import { type Fact, type Scenario, WordingFile } from "../scenario/schema.ts";
import { type Problem, readYamlFile } from "../scenario/yaml-file.ts";
import type { FieldPath } from "../scenario/yaml-lines.ts";
import { fillBoth } from "../text/fill.ts";
import { findFigures } from "../text/find-figures.ts";
import type { Localised } from "../text/language.ts";
import { CHECK_WORDS } from "./wording.ts";

/** A fact with more misses than this among its own samples will be missed by learners' questions too. */
const TOLERATED_MISSES = 0.2;

function* sampleWarnings(scenario: Scenario, fact: Fact): Generator<[FieldPath, Localised]> {
  const at = ["facts", fact.id, "questions"];
  if (fact.questions.length === 0) return yield [at, CHECK_WORDS.noQuestions];
  const heard = { told: fact.resolves ?? [], turns: [] };
  const misses = fact.questions.flatMap((question, index) => {
    const { subjects = [] } = planReply(scenario, heard, question);
    return subjects.includes(fact) ? [] : { index, instead: subjects[0]?.id };
  });
  // The first sample is the last step of a hint, so it has to work.
  const tolerated = misses.length <= TOLERATED_MISSES * fact.questions.length;
  for (const { index, instead } of misses.filter(({ index }) => index === 0 || !tolerated).slice(0, 3)) {
    yield [
      [...at, index],
      instead ? fillBoth(CHECK_WORDS.reachesAnother, { id: instead }) : CHECK_WORDS.reachesNothing,
    ];
  }
}

function* warningsOf(scenario: Scenario): Generator<[FieldPath, Localised]> {
  const topics = new Set<string>();
  for (const fact of scenario.facts) {
    const at = ["facts", fact.id];
    yield* sampleWarnings(scenario, fact);
    if (fact.parent && !fact.resolves && !fact.cue) yield [at, CHECK_WORDS.noCue];
    if (topics.has(fact.topic)) yield [[...at, "topic"], CHECK_WORDS.sameTopic];
    topics.add(fact.topic);
    for (const field of ["topic", "cue"] as const) {
      const figures = findFigures(fact[field] ?? "").filter(({ firm }) => firm);
      const givenAway = figures.some(({ value }) => fact.anchors.flat().includes(value));
      if (givenAway) yield [[...at, field], CHECK_WORDS.givesAway];
    }
    if (fact.conflictsWith && !scenario.facts.some(({ resolves }) => resolves?.includes(fact.id))) {
      yield [at, CHECK_WORDS.unresolved];
    }
  }
}

/** Mistakes stop a scenario from being played. Warnings are of what would make it unfair. */
export function checkScenario(folder: string): { mistakes: Problem[]; warnings: Problem[]; scenarios: Scenario[] } {
  const { scenarios, problems } = loadFolder(folder);
  const warnings = scenarios.flatMap((scenario) => {
    const { problemAt } = readYamlFile(wordingPath(folder, scenario.language), WordingFile);
    return Array.from(warningsOf(scenario), (warning) => problemAt(...warning));
  });
  return { mistakes: problems, warnings, scenarios };
}
