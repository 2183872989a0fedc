import { Category, type Fact, type Scenario } from "../scenario/schema.ts";
import type { Language } from "../text/language.ts";
import { curveOf, questionsAsked } from "./asked.ts";
import { type DebriefStores, type Findings, isEarned, isHidden, isRevealed, readFindings } from "./findings.ts";
import { type Example, type Habit, habitsOf } from "./habits.ts";
import { nextToHint, viewHints } from "./hints.ts";
import { coverageOf, HINT_STEP_COST, scoreOf } from "./score.ts";
import { DEBRIEF_WORDS } from "./wording.ts";

/** The wall: only for a fact that was disclosed or revealed. */
function viewFact(findings: Findings, { id, topic, statement, weight, questions }: Fact) {
  const messageId = findings.firstHeard.get(id)?.messageId;
  const revealed = isRevealed(findings, id);
  return { topic, statement, weight, messageId, revealed, question: revealed ? questions[0] : undefined };
}

function byCategory(findings: Findings) {
  return Category.options.flatMap((category) => {
    const facts = findings.facts.filter((fact) => fact.category === category);
    const known = facts.filter(({ id }) => !isHidden(findings, id)).map((fact) => viewFact(findings, fact));
    if (facts.length === 0) return [];
    return { category, ...coverageOf(findings, facts), known, hidden: facts.length - known.length };
  });
}

function notWrittenDown(findings: Findings) {
  if (!findings.latest) return null;
  const { version, items } = findings.latest;
  const written = new Set(items.flatMap(({ facts }) => facts));
  // An item that pins down a wish, or settles a conflict, stands for what it replaces.
  const replaced = ({ id, trait }: Fact) =>
    findings.facts.some(
      (other) => written.has(other.id) && (other.resolves?.includes(id) || (trait === "vague" && other.parent === id)),
    );
  const facts = findings.facts.filter(
    (fact) => findings.firstHeard.has(fact.id) && !written.has(fact.id) && !replaced(fact),
  );
  return { version, facts: facts.map((fact) => viewFact(findings, fact)) };
}

/** Stage 2, from the stored links alone, so it is the same in both modes. `language` is that of the advice. */
export function viewDebrief(stores: DebriefStores, practiceId: string, scenario: Scenario, language: Language) {
  const words = DEBRIEF_WORDS[language];
  const findings = readFindings(stores, practiceId, scenario);
  const messages = stores.transcript.messages(practiceId);
  const questions = questionsAsked(messages, stores.transcript.heard(practiceId), findings);
  const { score, parts, judged } = scoreOf(findings);
  const { toChange, wentWell } = habitsOf({ questions, messages, findings });
  const worded = (habit: { id: Habit; examples: Example[] }) => ({ ...habit, ...words.habits[habit.id] });
  const met = judged.flatMap(({ outcome, ...rest }) =>
    outcome === "unmet" ? [] : { ...rest, outcome, title: words.judgements[rest.kind], text: words.outcomes[outcome] },
  );

  return {
    score,
    parts,
    disclosed: [...findings.firstHeard.values()]
      .filter(({ factId }) => isEarned(findings, factId))
      .map(({ factId, messageId }) => ({ factId, messageId }))
      .sort((a, b) => a.messageId.localeCompare(b.messageId, "en", { numeric: true })),
    coverage: coverageOf(findings, findings.facts),
    categories: byCategory(findings),
    curve: curveOf(questions),
    judgements: met,
    /** Points for what the learner has not met. Naming it would spoil it. */
    unmetPoints: met.reduce((rest, { most }) => rest - most, parts.judgement.most),
    notWrittenDown: notWrittenDown(findings),
    toChange: toChange.map(worded),
    wentWell: wentWell.map(worded),
    hints: viewHints(findings),
    hintStepCost: HINT_STEP_COST,
    canHint: Boolean(nextToHint(findings)),
    revealedCount: findings.help.filter(({ revealed }) => revealed).length,
  };
}

export type Debrief = ReturnType<typeof viewDebrief>;
