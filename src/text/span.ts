/** A half-open range of UTF-16 offsets into a text. */
export type Span = { start: number; end: number };

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

export const spanOf = (match: RegExpExecArray): Span => ({ start: match.index, end: match.index + match[0].length });

const sentences = new Intl.Segmenter("en", { granularity: "sentence" });

export function sentenceSpans(text: string): Span[] {
  return Array.from(sentences.segment(text), ({ segment, index }) => ({
    start: index + segment.length - segment.trimStart().length,
    end: index + segment.trimEnd().length,
  })).filter(({ start, end }) => start < end);
}

/** Where `part` first stands in `text`, word for word. */
export function findSpan(text: string, part: string): Span | undefined {
  const start = text.indexOf(part);
  return start < 0 ? undefined : { start, end: start + part.length };
}
