import express from "express";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { startApp } from "../support/client.ts";
import { chain } from "../support/designs.ts";
import { check, LONG, PATIENT } from "../support/seeds.ts";
import { pagesOf, wholePractice } from "../support/whole-practice.ts";

const routesIn = ({ stack = [] }) =>
  stack.flatMap(({ route, handle }) =>
    route ? Object.keys(route.methods).map((method) => [method.toUpperCase(), route.path]) : routesIn(handle),
  );

/** Every route of the API, read from the app itself so that a new one cannot be missed. */
async function appWithRoutes() {
  const listen = vi.spyOn(express.application, "listen");
  const app = await startApp();
  const routes = routesIn(listen.mock.contexts[0].router)
    .filter(([, path]) => typeof path === "string")
    .flatMap(([method, path]) =>
      [...new Set([path.replace(/\{.*\}/, ""), path.replace(/[{}]/g, "")])].map((each) => [method, each]),
    );
  listen.mockRestore();
  expect(routes.length).toBeGreaterThan(55);

  const practice = await wholePractice(app);
  const known = { id: practice.id, noteId: "N1", itemId: "R1", messageId: "M3", key: "1.0.0" };
  function addressOf(path, wrong = {}) {
    const run = /cases|report/.test(path) ? { number: 2 } : {};
    const draft = path.includes("/documents/") ? { version: 2 } : {};
    return path.replace(/:(\w+)/g, (_, name) => ({ ...known, ...run, ...draft, ...wrong })[name] ?? 1);
  }

  async function send(method, address, body, type = "application/json") {
    const response = await fetch(`${app.app.url}/api${address}`, { method, body, headers: { "Content-Type": type } });
    const isError = !response.ok && response.headers.get("content-type").includes("json");
    const { error } = isError ? await response.json() : { error: await response.body.cancel() };
    return { status: response.status, refused: response.status < 500 && Boolean(error?.code && error.message) };
  }
  return { app, practice, routes, addressOf, send };
}

/** It satisfies every route at once, so that a refusal is for the one thing that a test spoils. */
const GOOD_BODY = {
  ...{ scenarioId: "after-sales", mode: "offline", language: "en", requestId: "new", text: "Text", category: "goal" },
  ...{ decision: "continue", reason: "Why", step: 1, all: true, reveal: true, design: chain(), stepId: "start" },
  ...{ revision: 3, message: "Help", key: "1.0.0", answer: { kind: "approval", approved: true } },
};
function goodBodyFor(path) {
  if (path.includes("/findings/")) return { ...GOOD_BODY, decision: "accept" };
  if (path.endsWith("/mcp")) return { sampleId: "none" };
  return /documents|notes/.test(path) ? { ...GOOD_BODY, revision: 1 } : GOOD_BODY;
}

const takesBody = ([method]) => method !== "GET" && method !== "DELETE";
const NEED_NO_BODY = /\/(?:stop|cancel|documents|acceptance|copy-of\/:earlier)$/;

it("refuses an unknown or malformed id in every place of every route, and changes nothing", PATIENT, async () => {
  const { practice, routes, addressOf, send } = await appWithRoutes();
  const before = await pagesOf(practice);
  const ids = ["999", "1.5", "__proto__", "%E0", "-1", "1e99", "NaN", "length", "%00", "%27", "退", "9".repeat(400)];
  const accepted = [];
  for (const [method, path] of routes) {
    const body = takesBody([method]) ? JSON.stringify(goodBodyFor(path)) : undefined;
    for (const [, name] of path.matchAll(/:(\w+)/g)) {
      for (const id of LONG ? ids : ids.slice(0, 4)) {
        const { status, refused } = await send(method, addressOf(path, { [name]: id }), body);
        if (!refused) accepted.push(`${status} for ${method} ${path} with ${name} ${id.slice(0, 9)}`);
      }
    }
  }
  expect(accepted).toEqual([]);
  const work = (pages) => [pages[0].body.notes, pages[0].body.documents, pages.slice(1)];
  expect(work(await pagesOf(practice))).toEqual(work(before));
});

it("refuses malformed JSON and a missing body on every route that takes one", PATIENT, async () => {
  const { routes, addressOf, send } = await appWithRoutes();
  const accepted = [];
  for (const [method, path] of routes.filter(takesBody)) {
    const malformed = ["{oops", '{"text": "cut', "null", "7", Buffer.from([0xff, 0xfe, 0])].map((body) => [body]);
    const missing = [[undefined], [""], ["[]"], [JSON.stringify(goodBodyFor(path)), "text/plain"]];
    // An edit with no fields is an edit of nothing.
    const isEdit = method === "PATCH" && /Id$/.test(path);
    for (const [body, type] of [...malformed, ...(NEED_NO_BODY.test(path) ? [] : missing)]) {
      const { status, refused } = await send(method, addressOf(path), body, type);
      if (!refused && !(isEdit && !body && status === 200)) accepted.push(`${status} for ${method} ${path}: ${body}`);
    }
  }
  expect(accepted).toEqual([]);
});

it("never fails of its own when a field has the wrong type", PATIENT, async () => {
  const { practice, routes, addressOf, send } = await appWithRoutes();
  const optional = ["quote", "evidence", "status", "revise", "hint", "context", "fields", "user", "conversation"];
  const wrongs = [null, -1e300, "\ud800\0", [[]], { toString: 1, valueOf: 1 }];
  const fields = fc.constantFrom(...Object.keys(GOOD_BODY), ...optional, "trials", "sampleId");
  const spoiled = fc.tuple(fc.constantFrom(...routes.filter(takesBody)), fields, fc.constantFrom(...wrongs));
  const property = fc.asyncProperty(fc.noBias(spoiled), async ([[method, path], field, wrong]) => {
    const body = JSON.stringify({ ...goodBodyFor(path), [field]: wrong });
    expect((await send(method, addressOf(path), body)).status).toBeLessThan(500);
  });
  await check(property, { runs: 150, longRuns: 4000, endOnFailure: true });
  expect((await practice.note("Still working")).status).toBe(200);
});
