import type { Fact, Scenario } from "../../scenario/schema.ts";
import { drawsContrast, isBareKeywords, namesContradiction, withoutContradiction } from "../question-form.ts";
import type { Heard } from "../schema.ts";
import { isFact, type Matcher, matcherFor, type Other, type Subject } from "./matcher.ts";

export type Ranked = { subject: Subject; score: number };

/** The subjects, best first, and the likeliest reading that asks about none. */
export type Ranking = { ranked: Ranked[]; other: { name: Other; score: number } };

/** How much of a question's likeness to a fact's follow-ups counts, by how many replies ago its trail was opened. */
const FOLLOW_UP_WEIGHTS = [0.7, 0.45];
/** A speaker still knows their own remark when it is brought up much later. */
const OLD_CUE_WEIGHT = 0.35;
/** Likeness below this is only shared question words. */
const CHANCE_LIKENESS = 0.15;
const SAME_SUBJECT_BONUS = 0.04;
const FRESH_CUE_BONUS = 0.06;
const CONTRADICTION_BONUS = 0.3;
/** From this score a question is plainly about a subject, and from half of it touches on one. */
const PLAINLY = 0.3;

/** From this score a question sets one side against the other, with no need to say "but". */
const SIDE_BY_SIDE = 0.5;
/** The likeness to a statement of a question that quotes some of it. */
const MENTION = 0.1;

const withContent = ({ turns }: Heard) => turns.filter(({ cue, subjects }) => cue || subjects.length > 0);

/** The last reply that said something: a menu or a greeting does not change the subject. */
export const lastAnswer = (heard: Heard) => withContent(heard).at(-1);

/** What a question gains for a deep fact by following up on its cue or its parent. */
function followUpScore(fact: Fact, heard: Heard, question: string, matcher: Matcher): number {
  const opens = [fact.parent, ...(fact.resolves ?? [])];
  const replies = withContent(heard).reverse();
  const age = replies.findIndex(
    ({ cue, subjects }) => cue?.factId === fact.id || subjects.some((id) => opens.includes(id)),
  );
  const cuedAt = replies.findIndex(({ cue }) => cue?.factId === fact.id);
  const weight = FOLLOW_UP_WEIGHTS[age] ?? (cuedAt >= 0 ? OLD_CUE_WEIGHT : 0);
  if (weight === 0) return 0;
  const likeness = matcher.likeness(question, [...fact.followUps, fact.cue ?? ""]);
  // Siblings share wordings such as "which ones?", so the fact that was hinted at goes first.
  const share = fact.resolves || cuedAt >= 0 ? 1 : 0.6;
  return weight * share * Math.max(0, likeness - CHANCE_LIKENESS) + (cuedAt === 0 ? FRESH_CUE_BONUS : 0);
}

/** Whether a question points out this conflict, and not some other clash that the learner sees. */
function pointsOut(resolution: Fact, sides: Fact[], heard: Heard, question: string, matcher: Matcher): boolean {
  const named = namesContradiction(question);
  if (named && /^(?:[a-z]+|.{2})\.?$/.test(question)) return false;
  // Most sample questions of a resolution say "contradict" in some way, so that word says nothing about which.
  const rest = withoutContradiction(question);
  const { subjects: scores } = matcher.score(rest);
  const scoreOf = (subject: Subject) => scores.get(subject) ?? 0;
  const touched = (side: Fact) => scoreOf(side) >= PLAINLY / 2;
  const mentioned = (side: Fact) => touched(side) || matcher.likeness(rest, [side.statement, ...side.terms]) >= MENTION;
  const parts: Subject[] = [resolution, ...sides];
  const own = Math.max(...parts.map(scoreOf));
  const aboutAnother = [...scores].some(
    ([other, score]) => !parts.includes(other) && score >= Math.max(own, 0.75 * PLAINLY),
  );
  if (aboutAnother || !sides.every((side) => heard.told.includes(side.id) || mentioned(side))) return false;

  if (scoreOf(resolution) >= SIDE_BY_SIDE) return true;
  if (!named) {
    const both = sides.every(touched) || (scoreOf(resolution) >= PLAINLY && sides.every(mentioned));
    return both && drawsContrast(question);
  }
  // "Doesn't that contradict…?" needs a "that": otherwise it is fishing.
  const justSaid = withContent(heard)
    .slice(-2)
    .flatMap(({ subjects }) => subjects);
  return own >= PLAINLY || sides.some((side) => mentioned(side) || justSaid.includes(side.id));
}

/** Scores a question in the light of the conversation, and withholds what it has not earned. */
export function rankSubjects(scenario: Scenario, heard: Heard, question: string): Ranking {
  const matcher = matcherFor(scenario);
  const { subjects: scores, others } = matcher.score(question);
  const scoreOf = (subject: Subject) => scores.get(subject) ?? 0;
  const withId = (id?: string) => scenario.facts.filter((fact) => fact.id === id);
  const isTold = ({ id }: Fact) => heard.told.includes(id);
  const last = lastAnswer(heard);

  /** The question goes to the likeliest of `heirs` instead. */
  function withhold(fact: Fact, heirs: Fact[]): void {
    const untold = heirs.filter((heir) => !isTold(heir));
    const [heir] = (untold.length > 0 ? untold : heirs).toSorted((a, b) => scoreOf(b) - scoreOf(a));
    if (heir) scores.set(heir, Math.max(scoreOf(heir), scoreOf(fact)));
    scores.delete(fact);
  }

  for (const [subject, score] of scores) {
    if (last?.subjects.includes(subject.id)) scores.set(subject, score + SAME_SUBJECT_BONUS);
  }

  for (const fact of scenario.facts.filter((candidate) => isDeep(candidate) && !isTold(candidate))) {
    const sides = fact.resolves?.flatMap(withId);
    if (!sides || sides.every(isTold)) scores.set(fact, scoreOf(fact) + followUpScore(fact, heard, question, matcher));

    if (!sides) {
      if (isBareKeywords(question) && last?.cue?.factId !== fact.id) withhold(fact, withId(fact.parent));
    } else if (pointsOut(fact, sides, heard, question, matcher)) {
      scores.set(fact, Math.max(...[fact, ...sides].map(scoreOf)) + CONTRADICTION_BONUS);
    } else if (namesContradiction(question)) scores.delete(fact);
    else withhold(fact, sides);
  }

  const [name, score] = [...others].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  const ranked = Array.from(scores, ([subject, score]) => ({ subject, score })).sort((a, b) => b.score - a.score);
  return { ranked, other: { name, score } };
}

export const isDeep = (subject: Subject): boolean => isFact(subject) && Boolean(subject.parent ?? subject.resolves);
