import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadScenario } from "../../src/scenario/load-scenario.ts";
import { findFigures } from "../../src/text/find-figures.ts";

describe.each(readdirSync("scenarios"))("%s", (id) => {
  const zh = loadScenario(`scenarios/${id}`, "zh");
  const en = loadScenario(`scenarios/${id}`, "en");

  it("loads without problems in both languages", () => {
    expect([...zh.problems, ...en.problems]).toEqual([]);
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
