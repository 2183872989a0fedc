import type { Claim, Sources, Spoken } from "./schema.ts";
import { carriedBy, locateQuote, quoteAt, uniqueBy, uniqueQuotes } from "./sources.ts";

/** The spoken sides of a contradiction, and its resolution once that is spoken too. */
export type Conflict = { sides: Spoken[]; resolution?: Spoken };

/** One side alone is no conflict yet: nobody in the room could know of it. */
export function spokenConflicts({ spoken }: Sources): Conflict[] {
  const facts = uniqueBy(spoken, ({ factId }) => factId);
  return facts.flatMap((side, index): Conflict[] => {
    if (side.trait !== "conflict") return [];
    const other = facts.find(({ factId }) => factId === side.conflictsWith);
    if (other && facts.indexOf(other) < index) return [];
    const resolution = facts.find(({ resolves }) => resolves?.includes(side.factId));
    return other || resolution ? [{ sides: other ? [side, other] : [side], resolution }] : [];
  });
}

/** Whatever the summariser wrote, a conflict becomes one item: both sides, or the resolution once there is one. */
export function settleConflicts(claims: Claim[], sources: Sources): Claim[] {
  const factsOf = ({ evidence }: Claim) =>
    carriedBy(
      evidence.flatMap((quote) => locateQuote(sources, quote) ?? []),
      sources,
    ).map(({ factId }) => factId);

  return spokenConflicts(sources).reduce((all, { sides, resolution }) => {
    const parts = resolution ? [resolution, ...sides] : sides;
    const status = resolution ? "confirmed" : "conflict";
    const needed = resolution ? [resolution] : sides;
    const fits = (claim: Claim) =>
      claim.status === status && needed.every(({ factId }) => factsOf(claim).includes(factId));
    const about = all.filter((claim) => {
      const facts = factsOf(claim);
      const ownQuestion = claim.edited && claim.status === "open";
      return !ownQuestion && facts.length > 0 && facts.every((id) => parts.some(({ factId }) => factId === id));
    });
    if (about.some((claim) => claim.edited && fits(claim))) {
      return all.filter((claim) => !about.includes(claim) || (claim.edited && fits(claim)));
    }
    const [first] = about;
    if (!first) return all;

    const fitting = about.find(fits);
    const unquoted = parts.filter(({ factId }) => !fitting || !factsOf(fitting).includes(factId));
    const settled: Claim = {
      category: (fitting ?? resolution ?? first).category,
      status,
      text: fitting?.text ?? needed.map((part) => quoteAt(sources, part).quote).join("\n"),
      evidence: uniqueQuotes([...(fitting?.evidence ?? []), ...unquoted.map((part) => quoteAt(sources, part))]),
    };
    return all.flatMap((claim) => (claim === first ? settled : about.includes(claim) ? [] : claim));
  }, claims);
}
