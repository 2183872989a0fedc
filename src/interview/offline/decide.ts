import { isFact, type Other, type Subject } from "./matcher.ts";
import { isDeep, type Ranked, type Ranking } from "./rank-subjects.ts";

/** Scores at which the stakeholder acts. They are set against `npm run bench:matcher`'s tuning questions. */
export const LEVELS = {
  answer: 0.25,
  /** A deep fact must be earned by a clearer question. */
  answerDeep: 0.28,
  /** Enough for a subject that scores twice as high as any other. */
  unrivalled: 0.18,
  /** Below this, two subjects that score alike are asked about, not guessed between. */
  sure: 0.27,
  /** A runner-up with this share of the best score is as likely to be meant. */
  alike: 0.55,
  /** One sentence of several is answered on its own from this score. */
  part: 0.3,
  /** The same for each half of "this and that". */
  half: 0.45,
  /** From this score a part is answered whatever the rest of the message is about. */
  plain: 0.55,
  ask: 0.11,
  offer: 0.02,
  /** Declining needs a lead: a wrong "nothing is decided" misleads more than an answer beside the point. */
  declineLead: 0.06,
};

export type Decision =
  | { act: "answer"; subjects: Subject[] }
  | { act: "ask"; options: Subject[] }
  | { act: "decline"; reason: Other | "not-understood" };

export const isAnswerable = ({ subject, score }: Ranked) =>
  score >= (isDeep(subject) ? LEVELS.answerDeep : LEVELS.answer);

/** Naming a resolution would give away that there is a conflict. */
const canBeNamed = ({ subject }: Ranked) => !(isFact(subject) && subject.resolves);

/** `cued` is the id of the fact that the last answer hinted at. */
export function decide({ ranked, other }: Ranking, said: Set<string>, cued?: string): Decision {
  const [best, next] = ranked;
  // Brushing a real question off as small talk is worse than admitting not to follow it.
  const reason = other.score >= (other.name === "undecided" ? LEVELS.ask : LEVELS.part) ? other.name : "not-understood";
  const outweighed = reason !== "not-understood" && other.score >= LEVELS.answer && other.score > (best?.score ?? 0);
  if (!best || best.score < LEVELS.ask || (outweighed && other.score > best.score + LEVELS.declineLead)) {
    return { act: "decline", reason };
  }

  const lead = ranked.find(({ subject }) => !said.has(subject.id));
  if (lead && lead.subject.id === cued && lead.score >= Math.max(LEVELS.unrivalled, best.score * LEVELS.alike)) {
    return { act: "answer", subjects: [lead.subject] };
  }

  const alike = ranked.filter(({ score }) => score >= best.score * LEVELS.alike).slice(0, 3);
  const unrivalled = best.score >= LEVELS.unrivalled && Math.max(next?.score ?? 0, other.score) < best.score / 2;
  const answerable = unrivalled ? [best] : alike.filter(isAnswerable);
  const torn = best.score < LEVELS.sure && alike.length > 2;
  if (answerable.length === 0 || torn || outweighed) {
    const options = ranked.filter((entry) => canBeNamed(entry) && entry.score >= best.score / 2).slice(0, 3);
    return options.length > 0
      ? { act: "ask", options: options.map(({ subject }) => subject) }
      : { act: "decline", reason: "not-understood" };
  }

  const fresh = answerable.filter(({ subject }) => !said.has(subject.id));
  const [first = best.subject, second] = (fresh.length > 0 ? fresh : answerable.slice(0, 1)).map(
    ({ subject }) => subject,
  );
  // A question that is exact enough for a deep fact gets nothing else.
  const both = second && [first, second].every((subject) => isFact(subject) && !isDeep(subject));
  return { act: "answer", subjects: both ? [first, second] : [first] };
}

/** What to list under "That's not what I asked". */
export function nearbySubjects({ ranked }: Ranking, answered: Subject[]): Subject[] {
  return ranked
    .filter((entry) => canBeNamed(entry) && !answered.includes(entry.subject))
    .filter(({ subject, score }) => score >= (isDeep(subject) ? 2 * LEVELS.offer : LEVELS.offer))
    .slice(0, 5)
    .map(({ subject }) => subject);
}
