import { findFigures } from "../text/find-figures.ts";
import { contains, type Span, sentenceSpans, spanOf } from "../text/span.ts";
import type { Anchor } from "./schema.ts";

const HAN = /\p{Script=Han}/u;

/** Ignores case, spacing and hyphens. A Latin term matches at the start of a word, so "refund" finds "refunded". */
function termPattern(term: string): RegExp {
  const pieces = HAN.test(term) ? [...term.replace(/\s/g, "")] : term.split(/[\s-]+/).filter(Boolean);
  const body = pieces.map((piece) => piece.replace(/[^\p{L}\p{N}]/gu, literal)).join("[\\s-]*");
  return new RegExp(`${/^\w/.test(term) ? "(?<![a-z0-9])" : ""}${body}${/\d$/.test(term) ? "(?!\\d)" : ""}`, "giu");
}

const literal = (symbol: string) => (/['’]/.test(symbol) ? "['’]" : `\\u{${symbol.codePointAt(0)?.toString(16)}}`);

/** For each anchor, the places where the text states it. */
export function locateAnchors(text: string, anchors: Anchor[]): Span[][] {
  const figures = anchors.flat().some((alternative) => typeof alternative === "number") ? findFigures(text) : [];
  return anchors.map((anchor) =>
    anchor.flatMap((alternative) =>
      typeof alternative === "number"
        ? figures.filter((figure) => figure.value === alternative)
        : Array.from(text.matchAll(termPattern(alternative)), spanOf),
    ),
  );
}

export type AnchorMatch = { stated: "all"; span: Span } | { stated: "some" | "one word" | "none" };

/** Whether a text states a fact's anchors and, if all, the shortest run of sentences that holds them. */
export function matchAnchors(text: string, anchors: Anchor[]): AnchorMatch {
  const places = locateAnchors(text, anchors);
  const [first, ...others] = anchors.filter((_, index) => places[index]?.length);
  if (!first) return { stated: "none" };
  if (others.length + 1 < anchors.length) {
    return {
      stated: others.length > 0 || first.some((alternative) => typeof alternative === "number") ? "some" : "one word",
    };
  }

  const holdsAll = (window: Span) => places.every((found) => found.some((place) => contains(window, place)));
  const sentences = sentenceSpans(text);
  let span: Span = { start: 0, end: text.length };
  for (const [index, { start }] of sentences.entries()) {
    const last = sentences.slice(index).find(({ end }) => holdsAll({ start, end }));
    if (!last) break;
    if (last.end - start < span.end - span.start) span = { start, end: last.end };
  }
  return { stated: "all", span };
}
