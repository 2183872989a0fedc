import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { strFromU8, unzipSync } from "fflate";
import { expect, it, onTestFinished } from "vitest";
import { designFromFlow } from "../../src/design/from-flow.ts";
import { loadScenario } from "../../src/scenario/load-scenario.ts";
import { makeHome } from "../support/app-process.ts";
import { builder } from "../support/builder.ts";
import { fakeModel, startApp } from "../support/client.ts";
import { chain, edge, step } from "../support/designs.ts";
import { FAKE_KEY } from "../support/fake-model.ts";
import { referenceDesign } from "../support/runs.ts";
import { afterSales } from "../support/scenarios.ts";

const { world, facts } = afterSales.en;
const SLOW = 180_000;

async function exported(design, { environment, ...options } = {}) {
  const app = await startApp(environment);
  const built = await builder(app, options);
  await built.save(design);
  const entries = Object.entries(unzipSync((await built.on("GET", "/project")).bytes));
  const files = Object.fromEntries(entries.map(([path, bytes]) => [path.replace("my-agent/", ""), strFromU8(bytes)]));
  const grade = async (agentUrl) => built.settled((await built.on("POST", "/acceptance", { agentUrl })).body.number);
  return { ...built, files, grade };
}

/** Type-checks and serves the files. They can import only the packages that their own package.json names. */
async function served(files, environment) {
  const { home: cwd, removeHome } = makeHome();
  const place = (path) => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    return join(cwd, path);
  };
  for (const [path, text] of Object.entries(files)) writeFileSync(place(path), text);
  const { dependencies, devDependencies } = JSON.parse(files["package.json"]);
  for (const name of Object.keys({ ...dependencies, ...devDependencies }))
    symlinkSync(resolve("node_modules", name), place(`node_modules/${name}`), "junction");

  const check = promisify(execFile)(process.execPath, ["node_modules/typescript/bin/tsc"], { cwd });
  expect((await check.catch((failure) => failure)).stdout).toBe("");
  const child = spawn(process.execPath, ["--import", "tsx", "src/main.ts", "0"], {
    cwd,
    env: { PATH: process.env.PATH, ...environment },
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => Promise.all([once(child, "exit"), child.kill()]).then(removeHome));
  return String(await once(child.stdout, "data")).trim();
}

async function post(url, practice, headers) {
  const mcpUrl = (await practice.call("POST", "/world/mcp", { sampleId: world.samples[0].id })).body.url;
  const body = JSON.stringify({ message: "Hi", context: { now: "2030-01-02T03:04:05Z" }, fields: {}, mcpUrl });
  return fetch(url, { method: "POST", body, headers });
}

const verdicts = ({ cases }) => cases.map(({ status }) => status);

const withWorlds = readdirSync("scenarios").filter((id) => existsSync(`scenarios/${id}/world`));

it.each(withWorlds)("passes every case of %s, exported from its reference", { timeout: SLOW }, async (scenarioId) => {
  const { reference, hidden } = loadScenario(`scenarios/${scenarioId}`, "zh").scenario.world;
  const { files, grade } = await exported(designFromFlow(reference), { scenarioId, language: "zh" });
  expect(verdicts(await grade(await served(files)))).toEqual(hidden.map(() => "passed"));
});

it("gives the canvas's verdicts for a flawed design", { timeout: SLOW }, async () => {
  const design = referenceDesign();
  design.edges.find(({ to }) => to === "to_safety").expression = "false";
  const { files, grade, accept } = await exported(design);
  const inCode = verdicts(await grade(await served(files)));
  expect(inCode).toEqual(verdicts(await accept(design)));
  expect(new Set(inCode)).toEqual(new Set(["failed", "passed"]));
});

it("sends the model what the canvas sends, for prompts, tools and worded edges", { timeout: SLOW }, async () => {
  const design = chain(
    step("read", "model", { purpose: "understand", outputs: ["request"] }),
    step("note", "rule", { outputs: ["return"], code: "return { return: 7 };" }),
    step("agent", "model", {
      prompt: "Help {{ context.customer_id }} with {{ request.about }}.",
      inputs: ["message", "return", "not set"],
      outputs: ["reply", "mood"],
      tools: ["get_order"],
    }),
    step("check", "human"),
  );
  design.edges.at(-1).condition = "the customer is content";
  const model = await fakeModel();
  model.always(({ messages, tools }) => {
    if (JSON.parse(messages[1].content).conditions) return { content: { condition: 1 } };
    if (!tools) return { content: { about: "new_claim" } };
    return messages.length > 2
      ? { content: { reply: "Done.", mood: "calm" } }
      : { content: "", calls: [["get_order", { order_id: "none" }]] };
  });
  const { files, grade, accept } = await exported(design, { environment: model.environment, mode: "live" });
  const sent = () =>
    model.requests
      .splice(0)
      .map(({ body: { messages, tools } }) =>
        JSON.stringify([messages.map(({ content }) => String(content).trim()), tools]),
      )
      .sort();

  await accept(design);
  const fromCanvas = sent();
  await grade(await served(files, model.environment));
  expect(fromCanvas).toHaveLength(4 * world.hidden.length);
  expect(sent()).toEqual(fromCanvas);
  expect(Object.values(files).join()).not.toContain(FAKE_KEY);
});

it("keeps names and templates as text, and stands in for a step in words", { timeout: SLOW }, async () => {
  const literal = `\`$${"{oops}"}\` \\n */`;
  const design = chain(
    step("a", "rule", {
      name: '1st */ "rule"\nthrow 1',
      outputs: ["kit", "lines"],
      code: "const message = `a\nb`; // mine\nreturn { kit: new Date().toISOString(), lines: message };",
    }),
    step("words", "rule", { name: "判断", outputs: ["later"], onError: { finally: "edge" } }),
    step("ok", "human", { name: "same", inputs: ["the order"] }),
    step("say", "model", {
      name: "same",
      purpose: "write",
      outputs: ["reply"],
      template: `${literal} {{ kit }} {{ lines }}\n{{ error }} {{ approved }}{{ later }}`,
    }),
  );
  design.edges.push(edge("words", "ok", { id: "oops", kind: "error" }));
  const { files, practice } = await exported(design);
  const url = await served(files);
  expect(await (await post(url, practice)).json()).toEqual({
    reply: `${literal} 2030-01-02T03:04:05.000Z a\nb\n判断: It has outputs, but no code to work them out. true`,
  });
  expect((await post(url, practice, { Origin: url })).status).toBe(403);
});

it("fails where the canvas does, and minds no variable's name", { timeout: SLOW }, async () => {
  const rule = (id, code, outputs = []) => step(id, "rule", { code, outputs, onError: { finally: "edge" } });
  const note = (id) => rule(id, 'return { reply: (reply ?? "") + (error ? "failed " : "ran "), error: null };');
  const design = chain(
    ...[
      rule("misspelt", "return { large: amout > 100 };"),
      rule("no-object", "return true;"),
      rule("nothing", "const total = 1;", ["total"]),
      rule("thrown", 'throw "no stock";'),
      rule("quiet", "scratch = 1;"),
      rule("names", 'return { round: (round ?? 0) + 1, performance: "good", kit: "box", END: 2 };', ["round"]),
    ].flatMap((each) => [each, note(`after-${each.id}`)]),
    step("say", "model", {
      purpose: "write",
      outputs: ["reply"],
      template: "{{ reply }}{{ round }} {{ performance }} {{ kit }}",
    }),
  );
  design.edges.push(...design.edges.slice(1, -1).map((each) => ({ ...each, id: `${each.id}-e`, kind: "error" })));
  design.edges.find(({ to }) => to === "end").expression = "END === 2";
  const { files, walk, practice } = await exported(design);
  const { reply } = await (await walk(design)).waiting();
  expect(reply).toBe("failed failed failed failed ran ran 1 good box");
  expect(await (await post(await served(files), practice)).json()).toEqual({ reply });
});

it("starts from a blank canvas, and says what is missing", { timeout: SLOW }, async () => {
  const { files, practice } = await exported({ ...chain(), edges: [] });
  expect(await (await post(await served(files), practice)).text()).toContain("No branch fits");
});

it("holds no unheard fact and no hidden case, and refuses code that does not parse", async () => {
  const { files, save, on } = await exported(chain(step("read", "model", { purpose: "understand" })));
  const text = Object.values(files).join();
  const inIt = facts.filter(({ id, statement }) => text.includes(id) || text.includes(statement.slice(0, 40)));
  expect(inIt.map(({ id }) => id)).toEqual(["constraint.launch"]);
  expect(world.hidden.filter(({ message }) => text.includes(message))).toEqual([]);

  for (const code of ["return {", "}\nfunction other() {"]) {
    await save(chain(step("Broken", "rule", { code })));
    expect((await on("GET", "/project")).body.error).toMatchObject({ message: expect.stringContaining("“Broken”") });
  }
});
