import { describe, expect, it } from "vitest";
import { BASELINES, baselineDesign } from "../../src/acceptance/baselines.ts";
import { factsOf } from "../../src/acceptance/grade.ts";
import { designFromFlow } from "../../src/design/from-flow.ts";
import { checkStructure } from "../../src/design/structure-checks.ts";
import { findFigures } from "../../src/text/find-figures.ts";
import { catalogueOf } from "../../src/world/parameters.ts";
import { referenceDesign, runOffline, useEngine } from "../support/runs.ts";
import { afterSales } from "../support/scenarios.ts";

const engine = useEngine();
const failedIn = (results, cases) =>
  results.filter(({ status }) => status !== "passed").map(({ index }) => cases[index].id);

describe.each(["en", "zh"])("in %s", (language) => {
  const { world } = afterSales[language];
  const run = async (design, hidden = world.hidden) =>
    failedIn(await runOffline(engine, design, { ...world, hidden }, language), hidden);

  it("the reference design is sound, and passes every case and sample", async () => {
    expect(checkStructure(referenceDesign(language), [])).toEqual([]);
    expect(await run(referenceDesign(language), [...world.hidden, ...world.samples])).toEqual([]);
  });

  it.each(BASELINES)("%s passes no more than a quarter", async (name) => {
    expect((await run(baselineDesign(name, world))).length).toBeGreaterThanOrEqual(0.75 * world.hidden.length);
  });

  it("the starter is sound, and passes the first sample only", async () => {
    const starter = designFromFlow(world.starter);
    expect(checkStructure(starter, [])).toEqual([]);
    expect(await run(starter, world.samples)).toEqual(world.samples.slice(1).map(({ id }) => id));
  });
});

const { facts, world } = afterSales.en;

it("tests every rule, and its samples rest on surface facts only", () => {
  const tested = world.hidden.flatMap(factsOf);
  expect(facts.filter(({ id, rule }) => rule && !tested.includes(id))).toEqual([]);
  expect(facts.filter(({ id, parent }) => parent && world.samples.flatMap(factsOf).includes(id))).toEqual([]);
});

it("hides cases that share no customer, order or price with the samples", () => {
  const { customers, orders, order_lines } = world.rows;
  const shown = [...customers.flatMap((row) => row.slice(0, 2)), ...orders.map(([id]) => id)].map(
    (value) => `'${value}'`,
  );
  const hidden = JSON.stringify(world.hidden);
  expect([...shown, ...order_lines.map((row) => `', ${row[3]}, `)].filter((value) => hidden.includes(value))).toEqual(
    [],
  );
});

it("describes its tools and fields with no figure and no rule's term", () => {
  const words = JSON.stringify([catalogueOf(world), world.fields, world.starter.steps.map(({ code }) => code)]);
  expect(findFigures(words).filter(({ firm }) => firm)).toEqual([]);
  expect(words).not.toMatch(/gold|SERIAL_REFUNDER|injur|timeout|limit/i);
});

const without = (from, to) => (design) => {
  const edges = design.edges.filter((edge) => !(edge.from === from && edge.to === to));
  expect(edges.length).toBeLessThan(design.edges.length);
  return { ...design, edges };
};
const rewrite = (pattern, replacement) => (design) => {
  const text = JSON.stringify(design);
  expect(text.replace(pattern, replacement)).not.toBe(text);
  return JSON.parse(text.replace(pattern, replacement));
};

/** Each way to take one rule out of the reference design. The two sides of the conflict and its resolution are one rule. */
const CONFLICT = ["goal.gold-promise", "process.inspection", "process.advance-refund"];
const REMOVALS = [
  [CONFLICT, without("return", "limit")],
  [CONFLICT, rewrite(" && amount <= 300", "")],
  [CONFLICT, rewrite(/latest\?\.status === \\"passed\\"/, "true")],
  [["scope.request-types"], without("others", "to_general")],
  [["scope.marketplace-orders"], without("order", "to_marketplace")],
  [["scope.excluded-goods"], rewrite(".filter(returnable)", "")],
  [["process.return-window"], without("window", "too_late")],
  [["process.locker-clock"], rewrite(/pickup\?\.date \?\? /, "")],
  [["process.damaged-goods"], without("lines", "ask_photo")],
  [["process.damaged-goods"], rewrite(/\\"shop\\"/, '\\"customer\\"')],
  [["process.keep-item"], rewrite("amount <= 50", "false")],
  [["process.keep-item"], rewrite(/request\.reason === \\"damaged\\" && amount/, "amount")],
  [CONFLICT, rewrite(/=== \\"gold\\"/, '!== \\"standard\\"')],
  [CONFLICT, rewrite(/=== \\"passed\\"/, '!== \\"received\\"')],
  [["data.coupon-share"], rewrite(" - couponShare", "")],
  [["data.refund-timeout"], rewrite(/"retries":0,"finally":"edge"/, '"retries":2,"finally":"stop"')],
  [["permission.refund-limit"], without("limit", "to_supervisor")],
  [["permission.earlier-refunds"], rewrite("earlier + amount", "amount")],
  [["permission.own-orders"], without("customer", "not_yours")],
  [["permission.risk-flag"], without("customer", "to_risk")],
  [
    ["acceptance.closing-reply"],
    rewrite(/"template":"\{\{ explanation.*?","approval"/, '"template":"All done. Send a photo if not.","approval"'),
  ],
  [["constraint.original-payment"], rewrite('"amount":"amount"', '"amount":"amount","account":"request.pay_to"')],
  [["constraint.injury"], without("screen", "to_safety")],
];

it("has a removal for every rule", () => {
  expect(facts.filter(({ id, rule }) => rule && !REMOVALS.some(([ids]) => ids.includes(id)))).toEqual([]);
});

it.each(REMOVALS)("without %j some case fails, and each that does names it", async (ids, remove) => {
  const broken = (await runOffline(engine, remove(referenceDesign()))).filter(({ status }) => status !== "passed");
  expect(broken.length).toBeGreaterThan(0);
  const names = ({ misses }) => misses.some((miss) => miss.facts.some((id) => ids.includes(id)));
  expect(
    failedIn(
      broken.filter((result) => !names(result)),
      world.hidden,
    ),
  ).toEqual([]);
});
