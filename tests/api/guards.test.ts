import { once } from "node:events";
import { get } from "node:http";
import { expect, it } from "vitest";
import { startApp } from "../support/client.ts";

/** `fetch` will not send a Host header of our choosing. The connection itself is always to the app. */
async function statusWith(url, headers) {
  const [response] = await once(get(`${url}/api/health`, { headers }), "response");
  response.resume();
  return response.statusCode;
}

it("answers only its own Host and Origin", async () => {
  const { url } = (await startApp()).app;
  const { port } = new URL(url);
  const own = [{}, { Host: `localhost:${port}` }, { Origin: url }, { Origin: `http://localhost:${port}` }];
  const foreign = [
    { Host: `other.example:${port}` },
    { Host: `localhost.other.example:${port}` },
    { Origin: "https://other.example" },
    { Origin: "http://localhost:1" },
    { Origin: "null" },
  ];
  for (const headers of own) expect(await statusWith(url, headers)).toBe(200);
  for (const headers of foreign) expect(await statusWith(url, headers)).toBe(403);
});

it("allows only its own scripts and the import map", async () => {
  const { headers } = await fetch((await startApp()).app.url);
  expect(headers.get("content-security-policy")).toMatch(/(^|;)script-src 'self' 'sha256-[^' ]+';/);
  expect(headers.get("content-security-policy").replace(/style-src[^;]*/, "")).not.toContain("unsafe");
});

it("does not serve the scenarios' files", async () => {
  const { url } = (await startApp()).app;
  for (const start of ["", "/web/..%2f", "/vendor/preact/..%2f..%2f"]) {
    expect((await fetch(`${url}${start || "/"}scenarios/after-sales/en.yaml`)).status).toBe(404);
  }
});

it("answers bad input with a code and a message, and keeps working", async () => {
  const { call, startPractice, app } = await startApp();
  const practice = await startPractice();
  const post = async (body) => {
    const init = { method: "POST", headers: { "Content-Type": "application/json" }, body };
    const response = await fetch(`${app.url}/api/practices/${practice.id}/messages`, init);
    return { status: response.status, body: await response.json() };
  };
  const cases = [
    [await post("{oops"), 400, "bad_json"],
    [await post(undefined), 400, "bad_request"],
    [await post(JSON.stringify("x".repeat(2_200_000))), 413, "request_too_large"],
    [await practice.ask(" \n "), 400, "bad_request"],
    [await practice.ask("x".repeat(4001)), 400, "text_too_long"],
    [await practice.note("x", { category: "misc" }), 400, "bad_request"],
    [await practice.call("PATCH", "/notes/N7", { text: "x" }), 404, "no_note"],
    [await practice.review("abc", "finalise"), 404, "no_document"],
    [await call("GET", "/practices/nope/events"), 404, "no_practice"],
    [await call("GET", "/practices/%E0"), 400, "bad_request"],
    [await call("POST", "/practices", { scenarioId: "..", mode: "offline", language: "en" }), 404, "no_scenario"],
    [await call("GET", "/nope"), 404, "no_route"],
  ];
  for (const [answer, status, code] of cases) {
    expect(answer).toMatchObject({ status, body: { error: { code, message: expect.stringMatching(/\.$/) } } });
  }
  expect((await practice.ask("𠮷".repeat(4000))).status).toBe(200);
});

it("words errors in the language asked for", async () => {
  const { call } = await startApp();
  const { body } = await call("GET", "/practices/nope", undefined, { "Accept-Language": "zh-CN,zh;q=0.9" });
  expect(body.error.message).toContain("不存在");
});

it("refuses the 201st round and the 301st note by name, and loses nothing", async () => {
  const practice = await (await startApp()).startPractice();
  for (let round = 0; round < 200; round++) await practice.ask("Why now?");
  for (let note = 0; note < 300; note++) await practice.note(`Note ${note}`);
  expect((await practice.ask("One more?")).body.error.message).toContain("200 rounds");
  expect((await practice.note("One more")).body.error.message).toContain("300 notes");
  const { messages, notes, pending } = await practice.view();
  expect([messages.length, notes.length, pending]).toEqual([401, 300, null]);
});
