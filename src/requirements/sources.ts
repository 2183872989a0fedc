import type { Note, Quote } from "../interview/schema.ts";
import type { TranscriptStore } from "../interview/transcript-store.ts";
import type { Scenario } from "../scenario/schema.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { findSpan, overlaps, type Span } from "../text/span.ts";
import type { Evidence, Sources, Spoken } from "./schema.ts";

/** A moment in a practice. Messages never change, so their count pins them. */
export type Moment = { messageCount: number; notes: Note[] };

export const fingerprintOf = ({ messageCount, notes }: Moment): string =>
  fingerprint([messageCount, notes.map(({ id, category, text, quote }) => [id, category, text, quote])]);

export function sourcesAt(
  { messageCount, notes }: Moment,
  transcript: TranscriptStore,
  { practiceId, scenario }: { practiceId: string; scenario: Scenario },
): Sources {
  const spoken = transcript.disclosures(practiceId, messageCount).flatMap((disclosure) => {
    const fact = scenario.facts.find(({ id }) => id === disclosure.factId);
    if (!fact) return [];
    const { category, trait, parent, conflictsWith, resolves } = fact;
    return { ...disclosure, category, trait, parent, conflictsWith, resolves };
  });
  return { messages: transcript.messages(practiceId, 1, messageCount), notes, spoken };
}

export const findSource = ({ messages, notes }: Sources, id: string) =>
  messages.find((message) => message.id === id) ?? notes.find((note) => note.id === id);

export function locateQuote(sources: Sources, { source, quote }: Quote): Evidence | undefined {
  const words = quote.trim();
  const span = words && findSpan(findSource(sources, source)?.text ?? "", words);
  return span ? { source, quote: words, ...span } : undefined;
}

export function quoteAt(sources: Sources, { messageId, start, end }: Span & { messageId: string }): Evidence {
  return { source: messageId, quote: findSource(sources, messageId)?.text.slice(start, end) ?? "", start, end };
}

/** An item carries a fact when one of its quotes overlaps the span that disclosed it. */
export function carriedBy(evidence: Evidence[], { spoken }: Sources): Spoken[] {
  return spoken.filter((said) => evidence.some((quote) => quote.source === said.messageId && overlaps(quote, said)));
}

export const uniqueBy = <T>(values: T[], key: (value: T) => string): T[] =>
  values.filter((value, index) => values.findIndex((other) => key(other) === key(value)) === index);

export const uniqueQuotes = <T extends Quote>(quotes: T[]): T[] =>
  uniqueBy(quotes, ({ source, quote }) => `${source} ${quote}`);
