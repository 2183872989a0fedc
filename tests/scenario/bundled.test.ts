import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { checkScenario } from "../../src/authoring/check-scenario.ts";
import { planReply } from "../../src/interview/offline/plan-reply.ts";
import { createCatalogue } from "../../src/scenario/catalogue.ts";
import { loadScenario } from "../../src/scenario/load-scenario.ts";
import { findFigures } from "../../src/text/find-figures.ts";

const lettersOf = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const benchmark = readdirSync("bench/questions")
  .flatMap((name) => readFileSync(`bench/questions/${name}`, "utf8").trim().split("\n"))
  .map((line) => JSON.parse(line));

describe.each(readdirSync("scenarios"))("%s", (id) => {
  const zh = loadScenario(`scenarios/${id}`, "zh");
  const en = loadScenario(`scenarios/${id}`, "en");

  it("passes the authors' check in both languages, with no warning", () => {
    const { mistakes, warnings, scenarios } = checkScenario(`scenarios/${id}`);
    expect([...mistakes, ...warnings]).toEqual([]);
    expect(scenarios).toHaveLength(2);
  });

  it("has a card in each language, although only the head of its file is read", () => {
    for (const { scenario } of [zh, en]) {
      const { title, role, opening, language } = scenario;
      expect(createCatalogue("scenarios").cards(language)).toContainEqual({
        id,
        title,
        role,
        opening,
        language,
        own: false,
      });
    }
  });

  it("answers each hint's question, whatever was said just before", () => {
    for (const { scenario } of [zh, en]) {
      for (const fact of scenario.facts) {
        const { id, parent } = scenario.facts.find((other) => other.cue && other !== fact && other.parent !== fact.id);
        const turn = { messageId: "M3", kind: "statement", subjects: [parent], cue: { factId: id } };
        const { subjects = [] } = planReply(scenario, { told: [parent], turns: [turn] }, fact.questions[0]);
        expect(
          subjects.map((subject) => subject.id),
          fact.questions[0],
        ).toContain(fact.id);
      }
    }
  });

  it("has no benchmark question among its samples", () => {
    const samples = [zh, en].flatMap(({ scenario: { facts, background, undecided } }) => [
      ...[...facts, ...background].flatMap(({ questions }) => questions),
      ...undecided,
    ]);
    const measured = benchmark.filter(({ scenario }) => scenario === id).map(({ question }) => lettersOf(question));
    expect(samples.filter((sample) => measured.includes(lettersOf(sample)))).toEqual([]);
  });

  it("has the same background in both languages", () => {
    const outline = ({ scenario }) => scenario.background.map(({ id, category }) => [id, category]);
    expect(outline(zh)).toEqual(outline(en));
  });

  it("gives every deep fact but the resolution a cue, with no figure in it", () => {
    for (const fact of [...zh.scenario.facts, ...en.scenario.facts]) {
      expect(Boolean(fact.cue), fact.id).toBe(Boolean(fact.parent) && fact.trait !== "resolution");
      expect(
        findFigures(fact.cue ?? "").filter((figure) => figure.firm),
        fact.cue,
      ).toEqual([]);
    }
  });
});
