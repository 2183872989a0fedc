import type { Fact } from "../scenario/schema.ts";
import { overlaps } from "../text/span.ts";
import { type Findings, isEarned, isRevealed, messageNumber } from "./findings.ts";

export const JUDGEMENT_POINTS = { vague: 10, conflict: 10, unknown: 5 };

/** How much of its points each outcome earns. */
export const OUTCOME_SHARES = {
  pinned: 1,
  loose: 0,
  raised: 1,
  raisedLate: 0.5,
  unsettled: 0,
  leftOpen: 1,
  notLeftOpen: 0,
  noDocument: 0,
  revealed: 0,
  /** The learner has not met it, so it is neither named nor described. */
  unmet: 0,
};
export type Outcome = keyof typeof OUTCOME_SHARES;

export type Judgement = { kind: keyof typeof JUDGEMENT_POINTS; outcome: Outcome; messageIds: string[] };

const messagesOf = ({ firstHeard }: Findings, factIds: string[]) =>
  [...new Set(factIds.flatMap((id) => firstHeard.get(id)?.messageId ?? []))].sort(
    (a, b) => messageNumber(a) - messageNumber(b),
  );

function vagueWish(findings: Findings, wish: Fact): Judgement | undefined {
  const details = findings.facts.filter(({ parent }) => parent === wish.id).map(({ id }) => id);
  if (details.length === 0) return undefined;
  const judged = (outcome: Outcome): Judgement => ({
    kind: "vague",
    outcome,
    messageIds: messagesOf(findings, [wish.id, ...details]),
  });
  if (details.some((id) => isEarned(findings, id))) return judged("pinned");
  if (details.every((id) => isRevealed(findings, id))) return judged("revealed");
  return judged(findings.firstHeard.has(wish.id) ? "loose" : "unmet");
}

/** Items that the learner removed count too: the flag was seen either way. */
function wasFlagged(findings: Findings, sides: string[], resolution: string): boolean {
  const heardAt = (id: string) => messageNumber(findings.firstHeard.get(id)?.messageId ?? "MInfinity");
  const spoken = findings.disclosures.filter(({ factId }) => sides.includes(factId));
  return findings
    .documentsBetween(Math.max(...sides.map(heardAt)), heardAt(resolution))
    .flatMap(({ items, dismissed }) => [...items, ...dismissed])
    .some(({ evidence }) =>
      sides.every((side) =>
        spoken.some(
          (said) =>
            said.factId === side && evidence.some((quote) => quote.source === said.messageId && overlaps(quote, said)),
        ),
      ),
    );
}

function conflict(findings: Findings, { id, resolves = [] }: Fact): Judgement {
  const judged = (outcome: Outcome): Judgement => ({
    kind: "conflict",
    outcome,
    messageIds: messagesOf(findings, [...resolves, id]),
  });
  if (isRevealed(findings, id)) return judged("revealed");
  const flagged = wasFlagged(findings, resolves, id);
  if (isEarned(findings, id)) return judged(flagged ? "raisedLate" : "raised");
  return judged(flagged ? "unsettled" : "unmet");
}

function unknown(findings: Findings, { id }: Fact): Judgement {
  const judged = (outcome: Outcome): Judgement => ({
    kind: "unknown",
    outcome,
    messageIds: messagesOf(findings, [id]),
  });
  if (!isEarned(findings, id)) return judged(isRevealed(findings, id) ? "revealed" : "unmet");
  if (!findings.latest) return judged("noDocument");
  const items = findings.latest.items.filter(({ facts }) => facts.includes(id));
  return judged(items.length > 0 && items.every(({ status }) => status === "open") ? "leftOpen" : "notLeftOpen");
}

const JUDGES = { vague: vagueWish, resolution: conflict, unknown };

/** One for each vague wish, conflict and unknown that the scenario has. */
export const judge = (findings: Findings): Judgement[] =>
  findings.facts.flatMap(
    (fact) => (fact.trait && fact.trait !== "conflict" && JUDGES[fact.trait](findings, fact)) || [],
  );
