import type { Note } from "../interview/schema.ts";
import type { Claim, Sources, Spoken } from "./schema.ts";
import { quoteAt, uniqueBy } from "./sources.ts";

function factClaim(said: Spoken, facts: Spoken[], sources: Sources): Claim | undefined {
  const quote = quoteAt(sources, said);
  const claim: Claim = { category: said.category, status: "confirmed", text: quote.quote, evidence: [quote] };
  if (said.trait === "unknown") return { ...claim, status: "open", doubt: "not_known" };
  // A vague wish stays open until it is pinned down; then it is evidence for the item that pins it.
  if (said.trait === "vague") {
    return facts.some(({ parent }) => parent === said.factId)
      ? undefined
      : { ...claim, status: "open", doubt: "vague" };
  }
  const wish = facts.find(({ factId, trait }) => factId === said.parent && trait === "vague");
  return wish ? { ...claim, evidence: [quote, quoteAt(sources, wish)] } : claim;
}

function backgroundClaims(sources: Sources): Claim[] {
  return sources.messages.flatMap(({ id, marks }) =>
    marks.flatMap((mark): Claim[] => {
      if (mark.kind !== "background" || !mark.category) return [];
      const quote = quoteAt(sources, { ...mark, messageId: id });
      return [{ category: mark.category, status: "confirmed", text: quote.quote, evidence: [quote] }];
    }),
  );
}

/** With no model to judge a note's wording, only a note that repeats its quote is confirmed. */
function noteClaim({ id, category, text, quote }: Note): Claim {
  const own = { source: id, quote: text };
  if (!quote) return { category, status: "open", text, evidence: [own], doubt: "own_note" };
  const evidence = [quote, own];
  return quote.quote.trim() === text.trim()
    ? { category, status: "confirmed", text, evidence }
    : { category, status: "open", text, evidence, doubt: "own_reading" };
}

/** Whether a note only quotes part of an item, or the whole reply around it. */
function repeats({ text, quote }: Note, { evidence }: Claim): boolean {
  const words = text.trim();
  const bare = quote?.quote.trim() === words;
  return Boolean(quote) && evidence.some((said) => said.quote.includes(words) || (bare && words.includes(said.quote)));
}

/** One item for each thing that the stakeholder stated, in their own words, and one for each note that adds to them. */
export function summariseOffline(sources: Sources): Claim[] {
  const facts = uniqueBy(sources.spoken, ({ factId }) => factId);
  const stated = [...facts.flatMap((said) => factClaim(said, facts, sources) ?? []), ...backgroundClaims(sources)];
  const claims = uniqueBy(stated, ({ text }) => text);

  for (const note of sources.notes) {
    const repeated = claims.filter((claim) => repeats(note, claim));
    for (const { evidence } of repeated) evidence.push({ source: note.id, quote: note.text });
    if (repeated.length === 0) claims.push(noteClaim(note));
  }
  return claims;
}
