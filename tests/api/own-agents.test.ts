import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, it, onTestFinished } from "vitest";
import { makeHome, runCommand } from "../support/app-process.ts";
import { builder } from "../support/builder.ts";
import { startApp } from "../support/client.ts";
import { afterSales } from "../support/scenarios.ts";

const { world } = afterSales.en;
const indexOf = (id) => world.hidden.findIndex((testCase) => testCase.id === id);

async function connect(url) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  return client;
}

async function agentThat(answer) {
  const server = createServer(async (request, response) => answer(await json(request), response)).listen(
    0,
    "127.0.0.1",
  );
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}`, stop };
}

/** The very code that the docs show. */
async function agentFromTheDocs() {
  const [, code] = /```js\r?\n(.*?)```/s.exec(readFileSync("docs/own-agents.md", "utf8"));
  const child = spawn(process.execPath, ["--input-type=module", "--eval", code, "agent.mjs", "0"]);
  onTestFinished(() => void child.kill());
  return String(await once(child.stdout, "data")).trim();
}

async function graded(agentUrl, { environment, ...options } = {}) {
  const built = await builder(await startApp(environment), options);
  return { ...built, ...(await built.settled((await built.on("POST", "/acceptance", { agentUrl })).body.number)) };
}

it("grades the docs' agent alike from the terminal and the page, and traces it without the design's link", async () => {
  const url = await agentFromTheDocs();
  const { home, removeHome } = makeHome();
  onTestFinished(removeHome);
  const { status, stdout } = await runCommand(home, {}, ["eval", "after-sales", "--agent-url", url, "--json"]).exited;
  const passed = JSON.parse(stdout)
    .cases.filter((each) => each.passed)
    .map(({ id }) => id);
  expect([status, passed]).toEqual([1, expect.arrayContaining(["last-day", "product-advice"])]);

  const { cases, practice, number } = await graded(url, { heard: ["process.damaged-goods"] });
  expect(cases.filter((each) => each.status === "passed").map((each) => world.hidden[each.number - 1].id)).toEqual(
    passed,
  );
  expect(cases[indexOf("no-photo")].links).toMatchObject([{ link: "built_wrong", itemIds: ["R1"], steps: [] }]);
  expect(cases[indexOf("marketplace")].links).toMatchObject([{ link: "never_asked" }]);
  const trace = (await practice.call("GET", `/runs/${number}/cases/1`)).body;
  expect(trace.filter(({ type }) => type === "tool_result").map(({ tool }) => tool)).toEqual([
    "get_order",
    "create_return",
  ]);
}, 90_000);

it("sends only the contract's four things, injects the case's faults, and ends the address with the case", async () => {
  const { message } = world.hidden[indexOf("timeout-after-paying")];
  let seen = null;
  const { url } = await agentThat(async (task, response) => {
    if (task.message === message) {
      const client = await connect(task.mcpUrl);
      const pay = () =>
        client.callTool({ name: "issue_refund", arguments: { order_id: task.fields.order_id, amount: 189 } });
      seen = { task, results: await Promise.all([pay(), pay()]) };
    }
    response.end('{"reply": "Done."}');
  });
  const { cases } = await graded(url);
  expect(Object.keys(seen.task)).toEqual(["message", "context", "fields", "mcpUrl"]);
  expect(seen.results.map(({ isError }) => isError).sort()).toEqual([false, true]);
  expect(cases[indexOf("timeout-after-paying")]).toMatchObject({ harmful: true, changes: { length: 2 } });
  await expect(connect(seen.task.mcpUrl)).rejects.toThrow();
});

it("says what went wrong with an agent that is slow, hangs up or answers nonsense, and sends no fields live", async () => {
  const tasks = [];
  const { url } = await agentThat((task, response) => {
    tasks.push(task);
    const index = world.hidden.findIndex(({ message }) => message === task.message);
    if (index === 1) response.destroy();
    else if (index === 2) response.writeHead(307, { Location: url }).end();
    else if (index > 0) response.end(index === 3 ? "<html>" : '{"answer": "Hi"}');
  });
  const { cases } = await graded(url, { mode: "live", environment: { AGENT_LAB_TIMEOUT_SECONDS: "3" } });
  expect(cases.slice(0, 5).map(({ status, error }) => `${status} ${error.message}`)).toEqual(
    [/^failed.*3 seconds/, /^failed.*closed/, /^failed.*307/, /^failed.*<html>/, /^failed.*"answer"/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
  expect(tasks.filter((task) => "fields" in task)).toEqual([]);
});

it("counts an agent that is down as not run, and refuses an address that is not on this computer", async () => {
  const { url, stop } = await agentThat(() => {});
  stop();
  const { scores, cases, on } = await graded(url);
  expect([scores.run, cases[0].failure.code]).toEqual([0, "agent_unreachable"]);
  for (const agentUrl of [
    "http://agent.invalid",
    "http://127.0.0.1.invalid",
    "http://127.0.0.1@agent.invalid",
    "file:///agent",
    "",
  ]) {
    expect((await on("POST", "/acceptance", { agentUrl })).body.error.code).toBe("bad_agent_url");
  }
});

it("keeps a sample's world open for the official client, at its own address only, until it is closed", async () => {
  const practice = await (await startApp()).startPractice();
  const { url } = (await practice.call("POST", "/world/mcp", { sampleId: world.samples[0].id })).body;
  const client = await connect(url);
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(Object.keys(world.tools));
  expect(tools[0]).toMatchObject({ inputSchema: { required: ["order_id"] }, annotations: { readOnlyHint: true } });

  const call = (name, values) => client.callTool({ name, arguments: values });
  await call("issue_refund", { order_id: "A1001", amount: 5 });
  expect(JSON.parse((await call("get_order", { order_id: "A1001" })).content[0].text).refunds).toMatchObject([
    { amount: 5 },
  ]);
  expect([(await call("get_order", {})).isError, (await call("drop_tables", {})).isError]).toEqual([true, true]);
  expect((await fetch(`${url}0`, { method: "POST" })).status).toBe(404);
  expect((await fetch(url, { method: "POST", headers: { Origin: "http://localhost:1" } })).status).toBe(404);

  await practice.call("DELETE", "/world/mcp");
  await expect(client.listTools()).rejects.toThrow();
});
