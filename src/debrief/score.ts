import type { Fact } from "../scenario/schema.ts";
import { type Findings, isEarned } from "./findings.ts";
import { JUDGEMENT_POINTS, judge, OUTCOME_SHARES } from "./judgement.ts";

const COVERAGE_POINTS = 75;
export const HINT_STEP_COST = 1;

export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** The share of these facts' weight that the learner's questions brought out. */
export function coverageOf(findings: Findings, facts: Fact[]) {
  const earned = facts.filter(({ id }) => isEarned(findings, id));
  const weightOf = (some: Fact[]) => sum(some.map(({ weight }) => weight));
  return { found: earned.length, total: facts.length, share: weightOf(earned) / weightOf(facts) };
}

/** The formula of docs/debrief.md. Each part is rounded first, so that the parts on the page add up to the score. */
export function scoreOf(findings: Findings) {
  const judgements = judge(findings);
  // A scenario with no conflict, say, still scores out of 100.
  const scale = 100 / (COVERAGE_POINTS + sum(judgements.map(({ kind }) => JUDGEMENT_POINTS[kind])));
  const judged = judgements.map((judgement) => {
    const most = Math.floor(scale * JUDGEMENT_POINTS[judgement.kind]);
    return { ...judgement, most, points: Math.round(most * OUTCOME_SHARES[judgement.outcome]) };
  });
  const judgement = { points: sum(judged.map(({ points }) => points)), most: sum(judged.map(({ most }) => most)) };
  const most = 100 - judgement.most;
  const coverage = { points: Math.round(most * coverageOf(findings, findings.facts).share), most };
  const hintCost = HINT_STEP_COST * sum(findings.help.map(({ hintSteps }) => hintSteps));
  const score = Math.max(0, coverage.points + judgement.points - hintCost);
  return { score, parts: { coverage, judgement, hintCost }, judged };
}
