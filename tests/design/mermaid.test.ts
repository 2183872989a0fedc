import fc from "fast-check";
import MarkdownIt from "markdown-it";
import mermaid from "mermaid";
import { expect, it } from "vitest";
import { drawDesign } from "../../src/design/mermaid.ts";
import { Design } from "../../src/design/schema.ts";
import { chain, edge, step } from "../support/designs.ts";

const { unescapeAll } = new MarkdownIt().utils;

/** The labels that Mermaid draws, without spaces, since it wraps lines. */
async function labelsDrawn(source) {
  const { svg } = await mermaid.render("design", source);
  return Array.from(svg.matchAll(/<text\b.*?<\/text>/gs), ([text]) =>
    unescapeAll(text.replace(/<[^>]*>/g, "").replaceAll("\\", "&#92;")).replace(/\s/g, ""),
  );
}

const AWKWARD = [
  '"',
  "`",
  "]",
  "))",
  "|",
  "-->",
  "\n",
  "#35;",
  "%%",
  "%%{init:{}}%%",
  "<b>",
  "end",
  "direction TB",
  "style s1 fill:#f00;",
  "\\",
  "退款",
  "😀",
  " ",
  "ﬂ°°35¶ß",
  "$$",
];
const texts = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "grapheme", maxLength: 3 })), { maxLength: 4 })
  .map((parts) => `a${parts.join("")}z`);

it("stays valid, and reads back the same, whatever is in a name or a condition", async () => {
  const kinds = fc.constantFrom("model", "rule", "tool", "human");
  const tidy = (text) => text.replace(/[\s\p{Cc}]+/gu, "");
  const property = fc.asyncProperty(texts, texts, kinds, async (name, condition, kind) => {
    const { steps } = chain(step("a", kind, { name }));
    const [source] = drawDesign(
      Design.parse({ steps, edges: [edge("start", "a"), edge("a", "end", { condition })] }),
      "en",
    );
    expect(await labelsDrawn(source)).toEqual([tidy(condition), "start", tidy(name), "end"]);
  });
  await fc.assert(property, { seed: 20270104, numRuns: 300 });
});

it("splits a design at the limits into diagrams that Mermaid accepts", async () => {
  const { steps } = chain(
    ...Array.from({ length: 298 }, (_, index) => step(`n${index}`, "rule", { name: "#".repeat(60) })),
  );
  const edges = Array.from({ length: 900 }, (_, index) =>
    edge(`n${index % 298}`, `n${(index * 7) % 298}`, { id: `e${index}` }),
  );
  const sources = drawDesign(Design.parse({ steps, edges }), "en");
  expect(Math.max(...sources.map(({ length }) => length))).toBeLessThan(50_000);
  for (const source of sources) await mermaid.parse(source);
  const arrows = sources.map((source) => source.split("-->").length - 1);
  expect(Math.max(...arrows)).toBeLessThan(500);
  expect(arrows.reduce((sum, count) => sum + count)).toBe(900);
}, 60_000);
