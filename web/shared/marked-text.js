/** @import { ComponentChildren } from "preact" */
import { html } from "htm/preact";

/**
 * Text with some of its spans styled. Spans may overlap, and the text content stays exactly `text`.
 * @param {string} text
 * @param {{ kind: string, start: number, end: number }[]} spans
 * @returns {ComponentChildren}
 */
export function markedText(text, spans) {
  const cuts = [...new Set([0, text.length, ...spans.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  return cuts.slice(0, -1).map((from, index) => {
    const piece = text.slice(from, cuts[index + 1]);
    const kinds = spans.filter(({ start, end }) => start <= from && from < end).map(({ kind }) => kind);
    if (kinds.length === 0) return piece;
    return html`<${kinds.includes("quoted") ? "mark" : "span"} class=${kinds.join(" ")}>${piece}<//>`;
  });
}
