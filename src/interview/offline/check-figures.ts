import { findFigures } from "../../text/find-figures.ts";
import { cueOnRequest } from "../cues.ts";
import * as form from "../question-form.ts";
import { LEVELS } from "./decide.ts";
import { isFact, type Subject, subjectsWithIds } from "./matcher.ts";
import type { Plan, Situation } from "./plan.ts";
import { isDeep, rankSubjects } from "./rank-subjects.ts";

/** Units that people convert without thinking, with how many of the next smaller unit each holds. */
const CONVERSIONS: [RegExp, number][] = [
  [/^\s?(?:years?\b|年)/, 12],
  [/^\s?(?:weeks?\b|周|个?星期|个?礼拜)/, 7],
  [/^\s?(?:days?\b|天)/, 24],
  [/^\s?(?:hours?\b|minutes?\b|个?小时|分钟)/, 60],
];

const figuresIn = (text: string) => findFigures(text).filter(({ firm }) => firm);

function hasForeignFigure(text: string, sources: string[]): boolean {
  const known = findFigures(sources.join("\n")).map(({ value }) => value);
  return figuresIn(text).some(({ value, end }) => {
    const [, factor = 1] = CONVERSIONS.find(([unit]) => unit.test(text.slice(end))) ?? [];
    return !known.includes(value) && !known.includes(value * factor);
  });
}

/** Whether the learner put forward a figure that these subjects do not have. */
export function needsCorrecting({ question }: Situation, subjects: Subject[]): boolean {
  const statements = subjects.map(({ statement }) => statement);
  return (
    form.putsFigureForward(question) && !form.namesContradiction(question) && hasForeignFigure(question, statements)
  );
}

/** "So the limit is 5000, right?" is about the figure that was given, even if it resembles a deeper fact more. */
export function correctFigure(situation: Situation): Plan | undefined {
  const { ranking, said } = situation;
  const [best] = ranking.ranked;
  if (!best || best.score < LEVELS.unrivalled) return undefined;
  const meant = ranking.ranked.find(
    ({ subject, score }) => score >= Math.max(LEVELS.ask, best.score / 3) && figuresIn(subject.statement).length > 0,
  );
  if (!meant || (isDeep(meant.subject) && !said.has(meant.subject.id))) return undefined;
  return needsCorrecting(situation, [meant.subject]) ? { line: "correction", subjects: [meant.subject] } : undefined;
}

/** A recap is never simply agreed to: the stakeholder can check its figures, but not its meaning. */
export function answerRecap({ scenario, question, ranking, said, heard }: Situation): Plan | undefined {
  const [best] = ranking.ranked;
  const raisesConflict = best && isFact(best.subject) && best.subject.resolves && form.namesContradiction(question);
  if (!form.isRecap(question) || raisesConflict || said.size === 0) return undefined;
  const sources = [scenario.opening, ...subjectsWithIds(scenario, [...said]).map(({ statement }) => statement)];
  const clauses = question
    .split(/[;。:、]|[,.](?!\d)| and (?!including)/)
    .filter((clause) => figuresIn(clause).length > 0);

  for (const clause of clauses.slice(0, 30)) {
    const about = rankSubjects(scenario, heard, clause).ranked.filter(
      ({ subject, score }) => said.has(subject.id) && score >= LEVELS.ask && figuresIn(subject.statement).length > 0,
    );
    const [best] = about;
    const plainly = best && best.score >= LEVELS.sure;
    if (!hasForeignFigure(clause, plainly ? about.map(({ subject }) => subject.statement) : sources)) continue;
    return plainly ? { line: "correction", subjects: [best.subject] } : { line: "unknownFigure" };
  }
  // Hearing it all again is when people remember what they left out.
  return { line: clauses.length > 0 ? "recapWithFigures" : "recap", cue: cueOnRequest(scenario.facts, heard) };
}
