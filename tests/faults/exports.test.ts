import fc from "fast-check";
import MarkdownIt from "markdown-it";
import mermaid from "mermaid";
import { expect, it } from "vitest";
import { drawDesign } from "../../src/design/mermaid.ts";
import { Design } from "../../src/design/schema.ts";
import * as markdown from "../../src/text/markdown.ts";
import { anyDesign, awkwardText } from "../support/awkward.ts";
import { builder } from "../support/builder.ts";
import { startApp } from "../support/client.ts";
import { chain, step } from "../support/designs.ts";
import { check, PATIENT } from "../support/seeds.ts";

const parser = new MarkdownIt({ html: true });
const squeezed = (text) => text.replace(/\s/g, "");

/** What a reader sees: the blocks and emphasis, and the words in each without white space. */
function read(source) {
  const tokens = parser.parse(source, {});
  const marks = ({ children }) => (children ?? []).filter(({ type }) => type !== "text" && type !== "hardbreak");
  const words = ({ children, content }) => squeezed(children?.map((child) => child.content).join("") ?? content);
  return {
    structure: tokens.flatMap((token) => [token, ...marks(token)]).map(({ type }) => type),
    texts: tokens.map(words).filter(Boolean),
    diagrams: tokens.filter(({ info }) => info === "mermaid").map(({ content }) => content),
  };
}

it("keeps any text as text in every kind of block", PATIENT, async () => {
  const { blockquote, bullets, heading, paragraph, strong, table, writeMarkdown } = markdown;
  const written = (text) =>
    writeMarkdown([
      heading(2, text),
      paragraph(text),
      blockquote(text),
      ...bullets([text, text]),
      table([text, text], [[text, text]]),
      blockquote(strong("M1"), " ", text),
      paragraph("Why: ", text),
    ]);
  const plain = read(written("plain"));
  const property = fc.property(awkwardText, (text) => {
    const { structure, texts } = read(written(text));
    expect(structure).toEqual(plain.structure);
    expect(texts).toEqual(plain.texts.map((each) => each.replace("plain", () => squeezed(text))));
  });
  await check(property, { runs: 1000 });
});

it("carries what the learner typed into all four exports, and adds no structure", PATIENT, async () => {
  const app = await startApp();
  async function exportsWith([question, note, item, name, rationale, reply, asked, reason]) {
    const practice = await app.startPractice();
    // The debrief quotes the last question of a whole interview that has no recap.
    for (let round = 0; round < 9; round++) await practice.ask("Why now?");
    await practice.ask(`Why now? ${question}`);
    const debrief = await practice.call("GET", "/debrief/export");
    const built = await builder(app);
    await built.practice.note(note);
    await built.practice.generate();
    await built.practice.call("POST", "/documents/2/items", { category: "data", text: item });
    const code = `return { reply: ${JSON.stringify(reply)} };`;
    await built.save(chain(step("a", "rule", { name, rationale, code, outputs: ["reply"], agent: name })));
    await built.on("POST", "/reviews", { requestId: "review", text: asked, stepId: null });
    await built.on("PUT", "/reviews/1/findings/1", { decision: "defer", reason });
    await built.settled((await built.on("POST", "/acceptance")).body.number);
    const exported = async (path) => read((await built.practice.call("GET", path)).text);
    const all = [
      [read(debrief.text), question],
      [await exported("/documents/2/export"), note, item],
      [await exported("/designs/1/export"), name, rationale, asked, reason],
      [await exported("/runs/1/report"), name, rationale, reply, reason],
    ];
    // A later attempt at a scenario has a line more.
    for (const { call } of [practice, built.practice]) await call("DELETE");
    return all;
  }

  const plain = await exportsWith(Array(8).fill("plain"));
  const property = fc.asyncProperty(fc.array(awkwardText, { minLength: 8, maxLength: 8 }), async (typed) => {
    for (const [at, [found, ...expected]] of (await exportsWith(typed)).entries()) {
      // The debrief's advice depends on the words, so only the kinds of block can be compared.
      if (at === 0) expect(plain[0][0].structure).toEqual(expect.arrayContaining(found.structure));
      else expect(found.structure).toEqual(plain[at][0].structure);
      for (const text of expected) expect(found.texts.join("\n")).toContain(squeezed(text));
      for (const diagram of found.diagrams) await mermaid.parse(diagram);
    }
  });
  await check(property, { runs: 2, longRuns: 100, endOnFailure: true });
});

it("draws a design of any shape with exactly its steps and edges", PATIENT, async () => {
  const property = fc.asyncProperty(anyDesign, async (design) => {
    const [source] = drawDesign(Design.parse(design), "en");
    const { svg } = await mermaid.render("design", source);
    const idOf = (number) => design.steps[number - 1].id;
    const nodes = Array.from(svg.matchAll(/class="node [^>]*data-id="s(\d+)"/g), ([, number]) => idOf(number));
    const arrows = Array.from(
      svg.matchAll(/edge-pattern-(\w+)" data-id="L_s(\d+)_s(\d+)_/g),
      ([, stroke, from, to]) => `${idOf(from)} ${idOf(to)} ${stroke === "dotted"}`,
    );
    expect(nodes.sort()).toEqual(design.steps.map(({ id }) => id).sort());
    expect(arrows.sort()).toEqual(design.edges.map(({ from, to, kind }) => `${from} ${to} ${kind === "error"}`).sort());
  });
  await check(property, { runs: 60 });
});
