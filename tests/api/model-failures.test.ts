import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { fakeModel, startApp, startLivePractice } from "../support/client.ts";
import { FAKE_KEY } from "../support/fake-model.ts";

const FAILURES = [
  ["a bad key", "", { status: 401 }, "model_bad_key"],
  ["no balance", "", { status: 402 }, "model_no_balance"],
  ["a rate limit", "", { status: 429 }, "model_rate_limit"],
  ["a refused format", "", { status: 400 }, "model_refused"],
  ["refused parameters", "", { status: 422 }, "model_refused"],
  ["an unknown model", "", { status: 404 }, "model_not_found"],
  ["a server error", "", { status: 500 }, "model_unavailable"],
  ["an overloaded server", "", { status: 503 }, "model_unavailable"],
  ["a redirect", "", { status: 307, headers: { Location: "/v1/chat/completions" } }, "model_refused"],
  ["a stream that ends with no finish reason", "Half a", { finish: "none" }, "model_cut_short"],
  ["a connection that is reset", "Half a", { finish: "reset" }, "model_cut_short"],
  ["the length limit", "Half a", { finish: "length" }, "model_cut_short"],
  ["too few resources", "Half a", { finish: "insufficient_system_resource" }, "model_cut_short"],
  ["the content filter", "Half a", { finish: "content_filter" }, "model_filtered"],
  ["a reply of spaces", "   ", {}, "model_unreadable"],
  ["a reply that is all reasoning", "<think>Hmm", {}, "model_unreadable"],
  ["a stream that is not JSON", "", { raw: "data: {oops\n\n" }, "model_unreadable"],
  ["a web page", "", { raw: "<html>Sign in</html>" }, "model_unreadable"],
];

it.each(FAILURES)("after %s, one attempt is made and the question stays", async (_name, content, options, code) => {
  const { practice, model } = await startLivePractice();
  model.round([], content, options);
  const answer = await practice.ask("Hello?", "q");
  expect([answer.status, answer.body.error.code]).toEqual([502, code]);
  expect(answer.text).not.toContain(FAKE_KEY);
  expect(model.requests).toHaveLength(2);
  expect(await practice.view()).toMatchObject({
    messages: [{ id: "M1" }],
    pending: { requestId: "q", text: "Hello?", error: answer.body.error },
  });
});

it("times out a stream that stalls with its socket open", async () => {
  const { practice, model } = await startLivePractice({ AGENT_LAB_TIMEOUT_SECONDS: "1.5" });
  model.stalledRound([], "Half a");
  const answer = await practice.ask("Hello?");
  expect([answer.status, answer.body.error.code]).toEqual([504, "model_timeout"]);
  expect((await practice.view()).messages).toHaveLength(1);
});

it.each(["   ", "I pick the first", '{"facts": "all"}'])(
  "does not guess when the chooser answers %j",
  async (content) => {
    const { practice, model } = await startLivePractice();
    model.chooser(content);
    expect((await practice.ask("Hello?")).body.error.code).toBe("model_unreadable");
  },
);

it("says which server it could not reach", async () => {
  const { practice, model } = await startLivePractice();
  model.close();
  const { error } = (await practice.ask("Hello?")).body;
  expect(error).toEqual({ code: "model_unreachable", message: expect.stringContaining(new URL(model.baseUrl).host) });
});

it("makes no document when the summariser fails, and works again afterwards", async () => {
  const { practice, model } = await startLivePractice();
  model.round([], "Hello.");
  model.summariser('{"items": [{"category": "goal"', { finish: "length" });
  model.summariser({ items: [] });
  await practice.ask("Hello?");
  expect((await practice.generate()).body.error.code).toBe("model_cut_short");
  expect((await practice.view()).documents).toEqual([]);
  expect((await practice.generate()).body).toMatchObject({ version: 1, mode: "live" });
});

it("names the file when there is no key, and uses settings put there without a restart", async () => {
  const { startPractice, call, home } = await startApp();
  const practice = await startPractice({ mode: "live" });
  expect((await call("GET", "/health")).body.model.configured).toBe(false);
  expect((await practice.ask("Hello?", "q")).body.error.message).toContain(join(home, ".env"));

  const model = await fakeModel();
  model.round([], "Hello.");
  const lines = Object.entries(model.environment).map((entry) => entry.join("="));
  writeFileSync(join(home, ".env"), lines.join("\n"));
  expect((await call("GET", "/health")).body.model.configured).toBe(true);
  expect((await practice.ask("Hello?", "q")).body.reply.text).toBe("Hello.");
});
