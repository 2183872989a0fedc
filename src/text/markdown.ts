import type { BlockContent, Heading, List, Paragraph, PhrasingContent } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";

// Exports are built as a syntax tree, so the serialiser escapes users' text and it can never become markup.

type Inline = string | PhrasingContent;

/** A pattern for white space at the end would take cubic time on a long run of it in the middle. */
function withoutOuterBreaks(text: string): string {
  const trimmed = text.trimEnd();
  return (/[\r\n]/.test(text.slice(trimmed.length)) ? trimmed : text).replace(/^[\r\n]+/, "");
}

function phrasing(parts: Inline[]): PhrasingContent[] {
  return parts.flatMap((part) => {
    if (typeof part !== "string") return part;
    const lines = withoutOuterBreaks(part).split(/\r\n?|\n/);
    return lines.flatMap((value, index): PhrasingContent[] => [
      ...(index > 0 ? [{ type: "break" as const }] : []),
      { type: "text", value },
    ]);
  });
}

export const strong = (text: string): PhrasingContent => ({ type: "strong", children: phrasing([text]) });

export const paragraph = (...parts: Inline[]): Paragraph => ({ type: "paragraph", children: phrasing(parts) });

export const heading = (depth: Heading["depth"], text: string): Heading => ({
  type: "heading",
  depth,
  children: phrasing([text.replace(/\s+/g, " ")]),
});

export const blockquote = (...parts: Inline[]): BlockContent => ({
  type: "blockquote",
  children: [paragraph(...parts)],
});

export const list = (items: BlockContent[][]): List => ({
  type: "list",
  spread: items.some((blocks) => blocks.length > 1),
  children: items.map((children) => ({ type: "listItem", spread: children.length > 1, children })),
});

/** A list of the lines that are there, or nothing if none is. */
export function bullets(lines: (string | false | undefined)[]): BlockContent[] {
  const items = lines.flatMap((line) => (line ? [[paragraph(line)]] : []));
  return items.length > 0 ? [list(items)] : [];
}

/** Left out when it has no body. */
export const section = (title: string, body: BlockContent[]): BlockContent[] =>
  body.length > 0 ? [heading(2, title), ...body] : [];

export const table = (head: string[], rows: string[][]): BlockContent => ({
  type: "table",
  children: [head, ...rows].map((cells) => ({
    type: "tableRow",
    children: cells.map((cell) => ({ type: "tableCell", children: phrasing([cell.replace(/\s+/g, " ")]) })),
  })),
});

/** Swedish writes dates as 2027-01-02, and unlike an ISO string this is the learner's own day. */
export const day = (time: string): string => new Date(time).toLocaleDateString("sv");

export function writeMarkdown(blocks: BlockContent[]): string {
  return toMarkdown(
    { type: "root", children: blocks },
    // Many viewers read $…$ as a formula.
    {
      bullet: "-",
      extensions: [gfmToMarkdown({ tablePipeAlign: false })],
      unsafe: [{ character: "$", inConstruct: "phrasing" }],
    },
  );
}
