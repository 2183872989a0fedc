import { z } from "zod";
import { AppError } from "../errors/app-error.ts";
import { Category, type Fact } from "../scenario/schema.ts";
import { type Findings, isHidden, isRevealed } from "./findings.ts";

/** Hints are numbered from 1, so that the browser can name a fact without knowing its id. */
const HintNumber = z.coerce.number().int().positive();

/** The step to reach, not "one more", so that a repeated request is not charged twice. */
export const HintRequest = z.object({ number: HintNumber, step: z.int().min(1).max(3) });

export const RevealRequest = z.union([
  z.strictObject({ hint: HintNumber }),
  z.strictObject({ category: Category }),
  z.strictObject({ all: z.literal(true) }),
]);

const hinted = ({ facts, help }: Findings) =>
  help.flatMap(({ factId, hintSteps: step }) =>
    facts.filter(({ id }) => id === factId && step > 0).map((fact) => ({ fact, step })),
  );

/** The hidden facts: first those that the learner could ask about next, and of those the weightiest. */
function mostUseful(findings: Findings): Fact[] {
  const inReach = ({ parent, resolves }: Fact) =>
    (resolves ?? (parent ? [parent] : [])).every((id) => !isHidden(findings, id));
  return findings.facts
    .filter(({ id }) => isHidden(findings, id))
    .sort((a, b) => Number(inReach(b)) - Number(inReach(a)) || b.weight - a.weight);
}

export const nextToHint = (findings: Findings): Fact | undefined =>
  mostUseful(findings).find((fact) => hinted(findings).every((hint) => hint.fact !== fact));

/** The fact of an earlier hint or, for the next number, of a new one. */
export function factOfHint(findings: Findings, number: number): Fact {
  const hints = hinted(findings);
  const fact = number === hints.length + 1 ? nextToHint(findings) : hints[number - 1]?.fact;
  if (!fact) throw new AppError("no_hint");
  return fact;
}

export function factsToReveal(findings: Findings, request: z.infer<typeof RevealRequest>): Fact[] {
  const hidden = mostUseful(findings);
  if ("hint" in request) return hidden.filter((fact) => fact === factOfHint(findings, request.hint));
  return "all" in request ? hidden : hidden.filter(({ category }) => category === request.category).slice(0, 1);
}

/** The wall: a hint holds only the steps that were paid for. */
export function viewHints(findings: Findings) {
  return hinted(findings).map(({ fact, step }, index) => ({
    number: index + 1,
    step,
    category: fact.category,
    /** The reply that the fact follows from, if the learner has had it. */
    leadId: findings.firstHeard.get(fact.parent ?? "")?.messageId,
    topic: step >= 2 ? fact.topic : undefined,
    question: step >= 3 ? (fact.questions[0] ?? fact.topic) : undefined,
    statement: isRevealed(findings, fact.id) ? fact.statement : undefined,
    state: isHidden(findings, fact.id) ? "hidden" : isRevealed(findings, fact.id) ? "revealed" : "found",
  }));
}
