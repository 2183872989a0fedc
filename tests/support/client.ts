import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { serve } from "../../src/serve.ts";
import { makeHome } from "./app-process.ts";
import { startFakeModel } from "./fake-model.ts";

/** Calls the API at `app.url`, which changes when the app restarts. */
export function clientFor(app) {
  async function call(method, path, body, headers) {
    const init = {
      method,
      headers: { "Content-Type": "application/json", ...app.headers, ...headers },
      body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    };
    const response = await fetch(`${app.url}/api${path}`, init);
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = bytes.toString();
    const isJson = response.headers.get("content-type").includes("json");
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      text,
      body: isJson ? JSON.parse(text) : undefined,
    };
  }

  async function startPractice(options) {
    const { body } = await call("POST", "/practices", {
      scenarioId: "after-sales",
      mode: "offline",
      language: "en",
      ...options,
    });
    return practiceAt(body.id);
  }

  function practiceAt(id) {
    const path = `/practices/${id}`;
    const on = (method, rest = "", input = undefined) => call(method, path + rest, input);
    return {
      id,
      call: on,
      view: async () => (await on("GET")).body,
      ask: (text, requestId = randomUUID()) => on("POST", "/messages", { requestId, text }),
      note: (text, fields) => on("POST", "/notes", { requestId: randomUUID(), category: "goal", text, ...fields }),
      generate: (input = {}) => on("POST", "/documents", input),
      review: (version, decision) => on("POST", `/documents/${version}/review`, { decision }),
      listen: (headers, under = "") => listen(`${app.url}/api${path}${under}/events`, headers),
    };
  }

  return { call, startPractice, practiceAt };
}

/** Collects a practice's events into the array that it returns. */
async function listen(url, headers) {
  const response = await fetch(url, { headers });
  const events = [];
  const collect = async () => {
    let buffer = "";
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      const blocks = (buffer + text).split("\n\n");
      buffer = blocks.pop();
      for (const [, id, data] of blocks.map((block) => /^id: (.*)\ndata: (.*)$/.exec(block)).filter(Boolean)) {
        events.push({ id, ...JSON.parse(data) });
      }
    }
  };
  // The stream ends abruptly when the test closes the app.
  collect().catch(() => {});
  return events;
}

export const streamedText = (events) =>
  events.reduce((all, { type, text }) => (type === "text" ? all + text : all), "");

/** The database and its write-ahead log, as bytes. */
export function databaseFiles(home) {
  const names = readdirSync(join(home, "data")).filter((name) => name.startsWith("practice.sqlite3"));
  return Buffer.concat(names.map((name) => readFileSync(join(home, "data", name))));
}

/** The app in this process, on a new home, for the length of one test. */
export async function startApp(environment = {}) {
  const { home, removeHome } = makeHome();
  const start = () => serve(home, { PORT: "0", ...environment });
  const app = await start();
  onTestFinished(() => {
    app.close();
    removeHome();
  });
  async function restart() {
    app.close();
    Object.assign(app, await start());
  }
  return { app, home, restart, ...clientFor(app) };
}

export async function fakeModel(options) {
  const model = await startFakeModel(options);
  onTestFinished(() => model.close());
  return model;
}

export async function startLivePractice(environment, options) {
  const model = await fakeModel();
  const started = await startApp({ ...model.environment, ...environment });
  return { ...started, model, practice: await started.startPractice({ mode: "live", ...options }) };
}
