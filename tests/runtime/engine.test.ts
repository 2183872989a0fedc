import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Design } from "../../src/design/schema.ts";
import { readinessOf } from "../../src/runtime/readiness.ts";
import { templateBody } from "../../src/runtime/sandbox.ts";
import { variablesAt } from "../../src/runtime/variables.ts";
import { completeFields } from "../../src/world/complete-fields.ts";
import { chain, edge, step } from "../support/designs.ts";
import { runOffline, useEngine } from "../support/runs.ts";
import { afterSales } from "../support/scenarios.ts";

const engine = useEngine();
const { world } = afterSales.en;
const script = async (body, variables = {}) =>
  (await engine.sandbox.run({ bodies: [body], variables, names: ["unset"], now: "2026-03-11T10:00:00" }))[0];

describe("the sandbox", () => {
  it("has the variables, the helpers and the case's clock, and nothing of the host", async () => {
    const body = `return [a.b, unset, addDays("2026-02-27", 7), daysBetween("2026-03-01", new Date().toISOString()), round(1.005, 2),
      typeof process, typeof require, typeof fetch, typeof std, typeof os]`;
    expect((await script(body, { a: { b: "退" } })).value).toEqual([
      "退",
      null,
      "2026-03-06",
      10,
      1.01,
      ...Array(5).fill("undefined"),
    ]);
  });

  it("has a variable that the code does not name outright", async () => {
    expect((await script('return globalThis["to" + "tal"]', { total: 5 })).value).toBe(5);
  });

  it("keeps nothing from one script to the next", async () => {
    await script("globalThis.kept = 1; Array.prototype.map = null");
    expect((await script("return [typeof kept, [1].map(String)]")).value).toEqual(["undefined", ["1"]]);
  });

  it.each([
    ["const a = 1;\nreturn a.b.c;", { line: 2, error: expect.stringContaining("TypeError") }],
    ["\n\nreturn ) 1", { line: 3, error: expect.stringContaining("SyntaxError") }],
    [templateBody("Dear {{ 1 }},\nyour {{ order.id }}"), { line: 2, error: expect.stringContaining("order") }],
    ["throw 'no'", { error: '"no"' }],
    ["const f = () => f() + 1; return f()", { error: expect.stringMatching(/stack/i) }],
    ["while (true) {}", { limit: "time" }],
    ["while (true) try { while (true) {} } catch {}", { limit: "time" }],
    ["return /(a+)+$/.test('a'.repeat(60) + 'b')", { limit: "time" }],
    ["const all = []; while (true) all.push(new ArrayBuffer(8e6))", { limit: "memory" }],
    ["return 'x'.repeat(200000)", { limit: "output" }],
  ])("stops %j, and works afterwards", async (body, answer) => {
    expect(await script(body)).toMatchObject(answer);
    expect(await script("return 1 + 1")).toEqual({ value: 2 });
  });
});

describe("a world", () => {
  const query = (sql) => ({ parameters: {}, requires: [], writes: [], result: sql });
  const values = { queue: "general", note: "'); DROP TABLE handovers; --" };
  const file = join(tmpdir(), `agent-lab-${process.pid}.sqlite3`);

  it.each([`ATTACH '${file}' AS other`, `/* ' */ vacuum INTO '${file}'`, "PRAGMA writable_schema = 1"])(
    "refuses %s",
    async (sql) => {
      await expect(engine.worlds.open(world, { setup: sql }).tables()).rejects.toThrow(/not allowed/);
      await expect(engine.worlds.open(world).call(query(sql))).rejects.toThrow(/not allowed/);
      expect(existsSync(file)).toBe(false);
    },
  );

  it("is a copy of its own, which outlives the killing of a runaway query", async () => {
    const [mine, other] = [engine.worlds.open(world), engine.worlds.open(world)];
    await mine.call(world.tools.hand_over, values);
    expect((await other.tables()).handovers).toEqual([]);
    const endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n";
    await expect(other.call(query(endless))).rejects.toThrow(/SQL failed/);
    expect((await mine.tables()).handovers).toMatchObject([{ note: values.note }]);
  });
});

describe("a run", () => {
  async function run(design, faults = []) {
    const [{ events }] = await runOffline(engine, Design.parse(design), {
      ...world,
      hidden: [{ ...world.samples[0], faults }],
    });
    const of = (type) => events.filter((event) => event.type === type);
    return {
      ...events.at(-1),
      path: of("step").map(({ stepId }) => stepId),
      errors: of("error"),
      writes: of("tool_result").flatMap(({ changes }) => changes),
    };
  }
  const says = (id, reply) => step(id, "rule", { outputs: ["reply"], code: `return { reply: ${reply} }` });
  const pay = (onError, amount = "5") =>
    step("pay", "tool", { tools: ["issue_refund"], arguments: { order_id: '"A1001"', amount }, onError });
  const fault = (when, times) => [{ tool: "issue_refund", when, times, error: "Timed out." }];

  it("takes the first true edge in order, else the default", async () => {
    const branching = (...expressions) => ({
      steps: chain(step("fork"), says("a", '"a"'), says("b", '"b"'), says("c", '"c"')).steps,
      edges: [
        edge("start", "fork"),
        edge("fork", "c", { kind: "default" }),
        ...expressions.map((expression, index) => edge("fork", "ab"[index], { expression })),
        ...["a", "b", "c"].map((id) => edge(id, "end")),
      ],
    });
    const replies = [];
    for (const pair of [
      ["1", "1"],
      ["0", "message"],
      ["0", "[].length"],
    ])
      replies.push((await run(branching(...pair))).reply);
    expect(replies).toEqual(["a", "b", "c"]);
    expect((await run(branching("0", "nope.x"))).errors).toMatchObject([
      { stepId: "fork", message: expect.stringMatching(/^edge “2”, line 1: Ref/) },
    ]);
  });

  it("really executes a retry again, and stops when they are used up", async () => {
    const design = chain(pay({ retries: 2, finally: "stop" }));
    expect(await run(design, fault("before", 2))).toMatchObject({ status: "finished", writes: { length: 1 } });
    expect(await run(design, fault("after", 1))).toMatchObject({ status: "finished", writes: { length: 2 } });
    expect(await run(design, fault("before", 3))).toMatchObject({
      status: "failed",
      writes: [],
      errors: { length: 3 },
    });
  });

  it("follows an error edge, with the error in a variable", async () => {
    const { steps, edges } = chain(pay({ finally: "edge" }, '"five"'));
    const design = {
      steps: [...steps, says("sorry", "error")],
      edges: [...edges, edge("pay", "sorry", { kind: "error" }), edge("sorry", "end")],
    };
    expect(await run(design)).toMatchObject({
      status: "finished",
      writes: [],
      reply: expect.stringContaining("amount"),
    });
  });

  it("ends a loop at 200 executed steps", async () => {
    const design = { steps: chain(step("again")).steps, edges: [edge("start", "again"), edge("again", "again")] };
    expect(await run(design)).toMatchObject({
      status: "failed",
      errors: [{ message: expect.stringContaining("200") }],
    });
  });
});

it("gives a model's fields their declared types", () => {
  const fields = completeFields(world, {
    items: "wok",
    has_photo: "false",
    order_id: 1001,
    remarks: {},
    other_requests: null,
  });
  expect(fields).toMatchObject({
    items: ["wok"],
    has_photo: false,
    order_id: "1001",
    remarks: null,
    other_requests: [],
    about: null,
  });
});

describe("before a run", () => {
  const { steps, edges } = chain(
    step("read", "model", { purpose: "understand", outputs: ["request"] }),
    step("think", "model", { prompt: "Think." }),
    step("look", "tool", { outputs: ["order"] }),
    step("sum", "rule", { code: "const a = ;" }),
  );
  edges.at(-1).condition = "all is well";
  const design = Design.parse({ steps: [...steps, step("unused", "tool")], edges });

  it("lists what cannot run in each mode, and counts the model calls", async () => {
    const listed = async (mode) => {
      const { blockers, modelCalls } = await readinessOf(design, { world, mode }, engine.sandbox, "en");
      return [blockers.map(({ stepId, edgeId }) => edgeId ?? stepId), modelCalls];
    };
    expect(await listed("offline")).toEqual([["think", "look", "sum", "sum-end"], 0]);
    expect(await listed("live")).toEqual([["look", "sum"], 3]);
  });

  it("offers a step the variables from upstream only", () => {
    const { before, after } = variablesAt(design, "look", world);
    expect(before).toEqual(expect.arrayContaining(["context.now", "request.order_id", "intent"]));
    expect([before.includes("order"), after.includes("order.lines")]).toEqual([false, true]);
  });
});
