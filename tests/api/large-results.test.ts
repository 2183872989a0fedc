import { expect, it } from "vitest";
import { builder } from "../support/builder.ts";
import { fakeModel, startApp } from "../support/client.ts";
import { chain, step } from "../support/designs.ts";

const SQL = "SELECT * FROM receipt_lines";
const call = (id, tool, values) =>
  step(id, "tool", { tools: [tool], outputs: [id], arguments: { sql: JSON.stringify(SQL), ...values } });
const analyst = async (options, environment) =>
  builder(await startApp(environment), { scenarioId: "data-analysis", heard: ["goal.backlog"], ...options });
const megabytes = async (practice) => (await practice.call("GET", "/export")).bytes.length / 1e6;

it("a result of 10,000 rows is stored once, however many steps take it in", async () => {
  const { walk, practice } = await analyst();
  const counts = ["a", "b", "c"].map((id) =>
    step(id, "rule", { inputs: ["all"], outputs: ["reply"], code: "return { reply: [all.rows.length, all.more] };" }),
  );
  const { waiting } = await walk(chain(call("all", "run_sql"), ...counts), { message: "Everything" });
  expect(await waiting()).toMatchObject({ reply: "[10000,true]" });
  expect(await megabytes(practice)).toBeLessThan(3);
});

it("a hidden case's large file is not stored, and still downloads whole", async () => {
  const { accept, practice } = await analyst();
  const { number } = await accept(chain(call("file", "export_file", { name: `"${"x".repeat(99)}🙂"` })));
  expect(await megabytes(practice)).toBeLessThan(1);
  const path = `/runs/${number}/cases/1`;
  const { key } = (await practice.call("GET", path)).body.find(({ attachment }) => attachment);
  expect((await practice.call("GET", `${path}/files/${key}`)).text.trim().split("\r\n")).toHaveLength(10_001);
});

it("a model gets only the start of a large result, and is told so", async () => {
  const model = await fakeModel();
  const { walk } = await analyst({ mode: "live" }, model.environment);
  model.agent("", { calls: [["run_sql", { sql: SQL }]] });
  model.agent("Too much.");
  const agent = step("agent", "model", { prompt: "Help.", outputs: ["reply"], tools: ["run_sql"] });
  await (await walk(chain(agent), { message: "Everything" })).waiting();
  const { content } = model.requests[1].body.messages.at(-1);
  expect([content.length < 31_000, content.slice(-200)]).toEqual([true, expect.stringContaining("Cut short")]);
});
