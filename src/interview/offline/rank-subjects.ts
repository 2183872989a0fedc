import type { Fact, Scenario } from "../../scenario/schema.ts";
import { drawsContrast, isBareKeywords, namesContradiction } from "../question-form.ts";
import type { Heard } from "../schema.ts";
import { isFact, matcherFor, type Other, type Subject } from "./matcher.ts";

export type Ranked = { subject: Subject; score: number };

/** The subjects, best first, and the likeliest reading that asks about none. */
export type Ranking = { ranked: Ranked[]; other: { name: Other; score: number } };

/** How much of a question's likeness to a fact's follow-ups counts, by how many replies ago its trail was opened. */
const FOLLOW_UP_WEIGHTS = [0.7, 0.35];
/** Likeness below this is only shared question words. */
const CHANCE_LIKENESS = 0.15;
const SAME_SUBJECT_BONUS = 0.05;
const CONTRADICTION_BONUS = 0.3;
const SIDE_RAISED = 0.3;

/** How many replies ago a deep fact was hinted at, or its parent spoken of; -1 if never. */
function trailAge(fact: Fact, { turns }: Heard): number {
  const opens = [fact.parent, ...(fact.resolves ?? [])];
  return turns
    .filter(({ cue, subjects }) => cue || subjects.length > 0)
    .reverse()
    .findIndex(({ cue, subjects }) => cue?.factId === fact.id || subjects.some((id) => opens.includes(id)));
}

/** Scores a question in the light of the conversation, and withholds what it has not earned. */
export function rankSubjects(scenario: Scenario, heard: Heard, question: string): Ranking {
  const matcher = matcherFor(scenario);
  const { subjects: scores, others } = matcher.score(question);
  const scoreOf = (subject: Subject) => scores.get(subject) ?? 0;
  const withId = (id?: string) => scenario.facts.filter((fact) => fact.id === id);
  const last = heard.turns.findLast(({ cue, subjects }) => cue || subjects.length > 0);

  /** The question goes to the likeliest of `heirs` instead. */
  function withhold(fact: Fact, heirs: Fact[]): void {
    const untold = heirs.filter(({ id }) => !heard.told.includes(id));
    const [heir] = (untold.length > 0 ? untold : heirs).toSorted((a, b) => scoreOf(b) - scoreOf(a));
    if (heir) scores.set(heir, Math.max(scoreOf(heir), scoreOf(fact)));
    scores.delete(fact);
  }

  for (const [subject, score] of scores) {
    if (last?.subjects.includes(subject.id)) scores.set(subject, score + SAME_SUBJECT_BONUS);
  }

  for (const fact of scenario.facts.filter(
    ({ id, parent, resolves }) => (parent || resolves) && !heard.told.includes(id),
  )) {
    const sidesHeard = fact.resolves?.filter((id) => heard.told.includes(id)).length;
    const age = trailAge(fact, heard);
    const weight = sidesHeard === undefined || sidesHeard === 2 ? FOLLOW_UP_WEIGHTS[age] : undefined;
    if (weight) {
      const likeness = matcher.likeness(question, [...fact.followUps, fact.cue ?? ""]);
      // Siblings share wordings such as "which ones?", so the fact that was just hinted at goes first.
      const share = fact.resolves || age > 0 || last?.cue?.factId === fact.id ? 1 : 0.6;
      scores.set(fact, scoreOf(fact) + weight * share * Math.max(0, likeness - CHANCE_LIKENESS));
    }

    if (fact.resolves) {
      const named = namesContradiction(question);
      const sides = fact.resolves.flatMap(withId);
      const contrasted = named || drawsContrast(question);
      // A side counts as raised if the learner has heard it, or states it in this very question.
      const raised = sides.every(
        (side) => heard.told.includes(side.id) || scoreOf(side) + scoreOf(fact) >= SIDE_RAISED,
      );
      const pointedOut = named ? raised : contrasted && sides.every((side) => scoreOf(side) >= SIDE_RAISED / 2);
      if (pointedOut) scores.set(fact, Math.max(...[fact, ...sides].map(scoreOf)) + CONTRADICTION_BONUS);
      else if (sidesHeard !== 2 && !(contrasted && scoreOf(fact) >= SIDE_RAISED)) withhold(fact, sides);
    } else if (isBareKeywords(question) && last?.cue?.factId !== fact.id) withhold(fact, withId(fact.parent));
  }

  const [name, score] = [...others].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  const ranked = Array.from(scores, ([subject, score]) => ({ subject, score })).sort((a, b) => b.score - a.score);
  return { ranked, other: { name, score } };
}

export const isDeep = (subject: Subject): boolean => isFact(subject) && Boolean(subject.parent ?? subject.resolves);
