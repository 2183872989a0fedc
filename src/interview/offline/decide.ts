import { isFact, type Other, type Subject } from "./matcher.ts";
import { isDeep, type Ranked, type Ranking } from "./rank-subjects.ts";

/** Scores at which the stakeholder acts. They are set against `npm run bench:matcher`'s tuning questions. */
export const LEVELS = {
  answer: 0.23,
  /** A deep fact must be earned by a clearer question. */
  answerDeep: 0.26,
  /** Below this, two subjects that score alike are asked about, not guessed between. */
  sure: 0.27,
  /** A runner-up with this share of the best score is as likely to be meant. */
  alike: 0.55,
  /** One sentence of several is answered on its own from this score. */
  part: 0.3,
  ask: 0.11,
  offer: 0.02,
  /** Declining needs a lead: a wrong "nothing is decided" misleads more than an answer beside the point. */
  declineLead: 0,
};

export type Decision =
  | { act: "answer"; subjects: Subject[] }
  | { act: "ask"; options: Subject[] }
  | { act: "decline"; reason: Other | "not-understood" };

export const isAnswerable = ({ subject, score }: Ranked) =>
  score >= (isDeep(subject) ? LEVELS.answerDeep : LEVELS.answer);

/** Naming a resolution would give away that there is a conflict. */
const canBeNamed = ({ subject }: Ranked) => !(isFact(subject) && subject.resolves);

export function decide({ ranked, other }: Ranking, said: Set<string>): Decision {
  const [best] = ranked;
  if (other.score >= LEVELS.answer && other.score > (best?.score ?? 0) + LEVELS.declineLead) {
    return { act: "decline", reason: other.name };
  }
  if (!best || best.score < LEVELS.ask) {
    return { act: "decline", reason: other.score >= LEVELS.ask ? other.name : "not-understood" };
  }

  const alike = ranked.filter(({ score }) => score >= best.score * LEVELS.alike).slice(0, 3);
  const answerable = alike.filter(isAnswerable);
  const torn = best.score < LEVELS.sure && alike.length > 2;
  if (answerable.length === 0 || torn) {
    const options = ranked.filter((entry) => canBeNamed(entry) && entry.score >= best.score / 2).slice(0, 3);
    return options.length > 0
      ? { act: "ask", options: options.map(({ subject }) => subject) }
      : { act: "decline", reason: "not-understood" };
  }

  const fresh = answerable.filter(({ subject }) => !said.has(subject.id));
  const [first, second] = (fresh.length > 0 ? fresh : answerable.slice(0, 1)).map(({ subject }) => subject);
  // A runner-up rides along only behind a fact, and never if it is deep.
  const both =
    first && second && [first, second].every((subject) => isFact(subject) && !subject.resolves) && !isDeep(second);
  return { act: "answer", subjects: [first ?? best.subject, ...(both ? [second] : [])] };
}

/** What to list under "That's not what I asked". */
export function nearbySubjects({ ranked }: Ranking, answered: Subject[]): Subject[] {
  return ranked
    .filter((entry) => canBeNamed(entry) && !answered.includes(entry.subject))
    .filter(({ subject, score }) => score >= (isDeep(subject) ? 2 * LEVELS.offer : LEVELS.offer))
    .slice(0, 5)
    .map(({ subject }) => subject);
}
