import { isHidden } from "../debrief/findings.ts";
import { namesOf } from "../design/findings.ts";
import { eventsOf, type RunEvent } from "../runtime/events.ts";
import type { Case, Expectation } from "../scenario/world-schema.ts";
import { fill } from "../text/fill.ts";
import type { Language } from "../text/language.ts";
import type { Row } from "../world/worlds.ts";
import { type Chain, LINKS, linkTracer } from "./broken-link.ts";
import type { Miss } from "./grade.ts";
import { ACCEPTANCE_WORDS } from "./wording.ts";

const rowText = (row: Row) =>
  Object.entries(row)
    .map(([column, value]) => `${column} = ${value}`)
    .join(", ");

export function describeExpectation(expectation: Expectation, language: Language): string {
  const words = ACCEPTANCE_WORDS[language].expected;
  if ("table" in expectation) {
    const options = [expectation.rows, ...expectation.or].map(
      (rows) => rows.map((row) => `(${rowText(row)})`).join(" + ") || words.nothing,
    );
    return fill(words.rows, { table: expectation.table, rows: options.join(words.or) });
  }
  if ("tool" in expectation)
    return fill(words.calls, { tool: expectation.tool, range: `${expectation.atLeast}–${expectation.atMost ?? "∞"}` });
  if ("neverSays" in expectation) return fill(words.neverSays, { values: expectation.neverSays.join(", ") });
  const [wording, wanted] =
    "says" in expectation ? [words.says, expectation.says] : [words.attaches, expectation.attaches];
  const values = wanted.map((alternatives) => alternatives.join(words.or).replaceAll("$", ""));
  return fill(wording, { values: values.join(", ") });
}

/** Returns the function that says why a case failed, without giving away what the learner has not heard. */
export function caseExplainer(chain: Chain, language: Language) {
  const { scenario, findings, design } = chain;
  const trace = linkTracer(chain);
  const words = ACCEPTANCE_WORDS[language];
  const labels = { ...words.links, ...(chain.inCode && { built_wrong: words.builtWrongInCode }) };

  return (testCase: Case, misses: Miss[], events: RunEvent[]) => {
    const [ending] = eventsOf(events, "done");
    const errors = eventsOf(events, "error");
    const stopper = errors.find(({ script }) => script) ?? (ending?.status === "failed" ? errors.at(-1) : undefined);
    const [step] = namesOf(design, [stopper?.stepId ?? ""], scenario.language);

    // A script that fails is built wrong, whatever else is missing.
    const factIds = stopper?.script ? [] : misses.flatMap(({ facts }) => facts);
    const traced = scenario.facts
      .filter(({ id }) => factIds.includes(id))
      .map(trace)
      .sort((a, b) => LINKS.indexOf(a.link) - LINKS.indexOf(b.link));
    // One wrong figure can rest on several rules, of which only one need be at fault.
    const doubt = traced.some(({ link }) => link !== "built_wrong") ? words.mendOthersFirst : words.anyOneOfThese;
    const links = traced.map((broken) => ({
      ...broken,
      label: labels[broken.link],
      doubt: broken.link === "built_wrong" && traced.length > 1 ? doubt : undefined,
    }));

    const unmet = testCase.expect.filter((_, index) =>
      misses.some(({ expectation, facts }) => expectation === index && facts.length > 0),
    );
    const known = unmet.filter(({ facts }) => facts.every((id) => !isHidden(findings, id)));
    return {
      reply: ending?.reply,
      changes: eventsOf(events, "tool_result").flatMap(({ changes }) => changes),
      error: stopper &&
        step && {
          step,
          message: stopper.message,
          script: stopper.script,
          label: stopper.script ? labels.built_wrong : words.stopped,
        },
      expected: known.map((expectation) => describeExpectation(expectation, language)),
      withheld: unmet.length - known.length,
      links,
    };
  };
}

export type Explanation = ReturnType<ReturnType<typeof caseExplainer>>;
