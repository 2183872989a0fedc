import { spawnSync } from "node:child_process";
import { expect, it, vi } from "vitest";
import { runCommand } from "../support/app-process.ts";
import { clientFor, databaseFiles, fakeModel, streamedText } from "../support/client.ts";
import { newHome, oneLine, running } from "../support/command.ts";
import { FAKE_KEY } from "../support/fake-model.ts";

it("loses nothing to kill -9 in mid-reply", async () => {
  const [home, model] = [newHome(), await fakeModel()];
  const app = await running(home, model.environment);
  const practice = await clientFor(app).startPractice({ mode: "live" });
  model.round([], "First reply.");
  model.summariser({ items: [] });
  await practice.ask("First?");
  await practice.note("A note");
  await practice.generate();
  const { messages, notes, documents } = await practice.view();

  model.stalledRound([], "Half a");
  const events = await practice.listen();
  const cutOff = practice.ask("Second?", "q").catch(() => "cut off");
  await vi.waitFor(() => expect(streamedText(events)).toBe("Half a"), 10_000);
  await app.kill();
  expect(await cutOff).toBe("cut off");

  Object.assign(app, await running(home, model.environment));
  const pending = { requestId: "q", text: "Second?", error: { code: "interrupted" } };
  expect(await practice.view()).toMatchObject({ messages, notes, documents, pending });
  expect((await practice.note("After the crash")).body.id).toBe("N2");
  model.stakeholder("Second reply.");
  expect((await practice.ask("Second?", "q")).body.reply).toMatchObject({ id: "M5", text: "Second reply." });
});

it("keeps the key out of the database, the log and every response", async () => {
  const [home, model] = [newHome(), await fakeModel()];
  const app = await running(home, model.environment);
  const { startPractice, call } = clientFor(app);
  const practice = await startPractice({ mode: "live" });
  const events = await practice.listen();
  model.round([], "Hello.");
  model.chooser("", { status: 401 });
  const answers = [
    await practice.ask("One?"),
    await practice.ask("Two?"),
    await practice.view(),
    await call("GET", "/health"),
  ];
  expect(answers[1].body.error.code).toBe("model_bad_key");
  expect(JSON.stringify([answers, events, app.output]) + databaseFiles(home)).not.toContain(FAKE_KEY);
});

it("ignores OPENAI_*, LANGCHAIN_* and LANGSMITH_*", async () => {
  // With no key of its own, this server refuses any Authorization header; the other one expects no call at all.
  const [model, tracer] = [await fakeModel({ key: "" }), await fakeModel()];
  const app = await running(newHome(), {
    ...model.environment,
    OPENAI_API_KEY: "sk-someone-elses",
    OPENAI_ORG_ID: "org-someone-elses",
    LANGCHAIN_TRACING_V2: "true",
    LANGCHAIN_CALLBACKS_BACKGROUND: "false",
    LANGSMITH_API_KEY: "ls-key",
    LANGSMITH_ENDPOINT: tracer.baseUrl,
  });
  const practice = await clientFor(app).startPractice({ mode: "live" });
  model.round([], "Hello.");
  expect((await practice.ask("Hello?")).status).toBe(200);
  expect(JSON.stringify(model.requests.map(({ response }) => response.req.headers))).not.toContain("someone-elses");
  expect(tracer.connections()).toBe(0);
});

it("says in one line that the data is in use, or that the port is", async () => {
  const home = newHome();
  const { port } = new URL((await running(home)).url);
  expect(await runCommand(home).exited).toEqual(oneLine("already running"));
  expect(await runCommand(newHome(), { PORT: port }).exited).toEqual(oneLine(`Port ${port} is already in use`));
  expect(await runCommand(newHome(), { PORT: "http" }).exited).toEqual(oneLine("PORT"));
});

it("says in one line that Node is too old", () => {
  const pretend =
    'Object.defineProperty(process.versions, "node", { value: "20.9.0" }); require("./scripts/start.cjs")';
  const { status, stdout, stderr } = spawnSync(process.execPath, ["-e", pretend], {
    encoding: "utf8",
    timeout: 10_000,
  });
  expect({ status, stdout, stderr }).toEqual(oneLine("needs Node.js 20.19 or newer"));
});
