import { existsSync, readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { factsOf } from "../../src/acceptance/grade.ts";
import { checkWorld } from "../../src/authoring/check-world.ts";
import { designFromFlow } from "../../src/design/from-flow.ts";
import { checkStructure } from "../../src/design/structure-checks.ts";
import { loadScenario } from "../../src/scenario/load-scenario.ts";
import { findFigures } from "../../src/text/find-figures.ts";
import { catalogueOf } from "../../src/world/parameters.ts";
import { runOffline, useEngine } from "../support/runs.ts";
import { afterSales } from "../support/scenarios.ts";

const engine = useEngine();
const ids = readdirSync("scenarios").filter((id) => existsSync(`scenarios/${id}/world`));

describe.each(ids)("%s", async (id) => {
  const folder = `scenarios/${id}`;
  const { facts, world } = loadScenario(folder, "en").scenario;
  const { REMOVALS } = await import(`./removals/${id}.ts`);

  it.each(["en", "zh"])(
    "in %s: the reference passes every case, the starter a sample, no baseline a quarter",
    async (language) => {
      const { scenario } = loadScenario(folder, language);
      expect(await checkWorld(engine, folder, scenario)).toEqual({ mistakes: [], warnings: [] });
      for (const flow of ["reference", "starter"])
        expect(checkStructure(designFromFlow(scenario.world[flow]), [])).toEqual([]);
    },
  );

  it("has three samples that rest on surface facts only, of which the starter passes just the first", async () => {
    expect(facts.filter(({ id, parent }) => parent && world.samples.flatMap(factsOf).includes(id))).toEqual([]);
    const results = await runOffline(engine, designFromFlow(world.starter), { ...world, hidden: world.samples });
    expect(results.map(({ status }) => status)).toEqual(["passed", "failed", "failed"]);
  });

  it("describes its tools and fields with no figure from a rule", () => {
    const anchors = facts.filter(({ rule }) => rule).flatMap((fact) => fact.anchors.flat());
    const figures = findFigures(JSON.stringify([catalogueOf(world), world.fields])).filter(({ firm }) => firm);
    expect(figures.filter(({ value }) => anchors.includes(value))).toEqual([]);
  });

  it("has a removal for every rule", () => {
    expect(facts.filter(({ id, rule }) => rule && !REMOVALS.some(([factIds]) => factIds.includes(id)))).toEqual([]);
  });

  it.each(REMOVALS)("without %j some case fails, and each that does names it", async (factIds, remove) => {
    const results = await runOffline(engine, remove(designFromFlow(world.reference)), world);
    const broken = results.filter(({ status }) => status !== "passed");
    expect(broken.length).toBeGreaterThan(0);
    const names = ({ misses }) => misses.some((miss) => miss.facts.some((factId) => factIds.includes(factId)));
    expect(broken.filter((result) => !names(result)).map(({ index }) => world.hidden[index].id)).toEqual([]);
  });
});

it("after-sales hides cases that share no customer, order or price with its samples", () => {
  const { rows, hidden } = afterSales.en.world;
  const shown = [...rows.customers.flatMap((row) => row.slice(0, 2)), ...rows.orders.map(([id]) => id)].map(
    (value) => `'${value}'`,
  );
  const prices = rows.order_lines.map((row) => `', ${row[3]}, `);
  expect([...shown, ...prices].filter((value) => JSON.stringify(hidden).includes(value))).toEqual([]);
});

it("a check of a world names a reference that fails, cases that are too easy, and untested rules", async () => {
  const { world } = afterSales.en;
  const easy = world.hidden.filter(({ id }) => id === "not-yet-inspected");
  const { mistakes, warnings } = await checkWorld(engine, "x", {
    ...afterSales.en,
    world: { ...world, hidden: easy, reference: world.starter },
  });
  expect(mistakes.map(({ message }) => message.en).join()).toContain('fails "arrived-broken" (expect.0');
  expect(warnings.map(({ message }) => message.en).join()).toMatch(/do-nothing passes 1 .*rule "constraint.injury"/);
});
