import { join } from "node:path";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { expect, it } from "vitest";
import { builder, until } from "../support/builder.ts";
import { databaseFiles, fakeModel, startApp } from "../support/client.ts";
import { chain, step } from "../support/designs.ts";
import { check, PATIENT } from "../support/seeds.ts";
import { APPROVE, handOver, wholePractice } from "../support/whole-practice.ts";

const SECRET = "zebra-secret";
/** Long enough to spill over several pages. */
const LONG_SECRET = `${SECRET} 退款退款退款退款退款退款 `.repeat(150);

/** The id is in every row and checkpoint, so it stands for whatever a list of texts would miss. */
function expectNoTrace({ home }, ...practices) {
  const files = databaseFiles(home);
  const traces = [SECRET, "Is it sound?", "Unanswered?", "中文、emoji", ...practices.map(({ id }) => id)];
  expect(traces.filter((text) => files.includes(text))).toEqual([]);
}

async function withSecrets(app) {
  const practice = await wholePractice(app);
  await practice.note(LONG_SECRET);
  await practice.call("PATCH", "/notes/N2", { text: SECRET });
  await practice.generate();
  await practice.call("POST", "/designs/1/walks", { message: LONG_SECRET });
  await until(async () => expect((await practice.call("GET", "/runs/4")).body.status).toBe("waiting"));
  expect(databaseFiles(app.home).includes(SECRET)).toBe(true);
  return practice;
}

it("leaves nothing of a practice that has everything, nor of its imported copy", PATIENT, async () => {
  const app = await startApp();
  const bystander = await app.startPractice();
  const practice = await withSecrets(app);
  await bystander.note("Still here");
  const { bytes } = await practice.call("GET", "/export");
  await practice.call("DELETE");
  expectNoTrace(app, practice);

  const copy = app.practiceAt((await app.call("POST", "/practices/import", bytes)).body.id);
  const events = await copy.listen({}, "/runs/4");
  await until(() => expect(events.at(-1)?.type).toBe("question"));
  expect((await copy.call("POST", "/runs/4/answer", { key: events.at(-1).key, answer: APPROVE })).status).toBe(200);
  await until(() => expect(events.filter(({ type }) => type === "question")).toHaveLength(2));
  await copy.call("DELETE");
  expectNoTrace(app, copy);
  expect((await bystander.view()).notes).toHaveLength(1);
});

it("leaves nothing when runs and model calls are under way, or start meanwhile", PATIENT, async () => {
  const model = await fakeModel();
  model.always(() => ({ content: SECRET, rest: new Promise(() => {}) }));
  const app = await startApp(model.environment);
  const agent = step("agent", "model", { prompt: SECRET, outputs: ["reply"] });
  const REQUESTS = {
    question: ["POST", "/messages", { requestId: "q", text: SECRET }],
    review: ["POST", "/designs/1/reviews", { requestId: "r", text: SECRET }],
    document: ["POST", "/documents", {}],
    acceptance: ["POST", "/designs/1/acceptance", {}],
    walk: ["POST", "/designs/1/walks", { message: SECRET }],
    chat: ["POST", "/designs/1/chats", { message: SECRET }],
    note: ["POST", "/notes", { requestId: "n", category: "goal", text: SECRET }],
    deletion: ["DELETE", ""],
  };
  const names = Object.keys(REQUESTS);
  const stalled = fc.subarray(names.slice(0, 4), { minLength: 1 });
  const racing = fc.array(fc.constantFrom(...names, "walk"), { minLength: 6, maxLength: 10 });

  const deleted = [];
  const property = fc.asyncProperty(stalled, racing, fc.nat(5), async (before, around, place) => {
    const { practice, save } = await builder(app, { mode: "live" });
    await save(chain(handOver("first"), agent));
    const send = (name) => practice.call(...REQUESTS[name]);
    const calls = model.requests.length;
    const early = before.map(send);
    await until(() => expect(model.requests.length).toBeGreaterThan(calls));
    const answers = await Promise.all([...early, ...around.toSpliced(place, 0, "deletion").map(send)]);
    for (const { status, text } of answers) expect([200, 404, 409], text).toContain(status);
    deleted.push(practice);
    // Every model call is hung up on, and nothing that was winding down writes afterwards.
    await until(() => expect(model.requests.filter(({ response }) => !response.destroyed)).toHaveLength(0));
    expectNoTrace(app, ...deleted);
  });
  await check(property, { runs: 10, endOnFailure: true });
  await app.restart();
  expectNoTrace(app, ...deleted);
});

it("clears the log later, if a backup was reading it at the time", PATIENT, async () => {
  const app = await startApp();
  const practice = await app.startPractice();
  await practice.note(SECRET);
  const reader = new Sqlite(join(app.home, "data", "practice.sqlite3"), { readonly: true });
  reader.exec("BEGIN; SELECT * FROM notes");
  expect((await practice.call("DELETE")).status).toBe(200);
  reader.close();
  await until(() => expectNoTrace(app, practice));
});
