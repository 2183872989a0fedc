import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { makeHome, spawnApp } from "../support/app-process.ts";
import { builder, until } from "../support/builder.ts";
import { clientFor, databaseFiles, fakeModel, startApp } from "../support/client.ts";
import { chain, edge, step } from "../support/designs.ts";
import { referenceDesign } from "../support/runs.ts";
import { afterSales, fact } from "../support/scenarios.ts";

const { world, facts } = afterSales.en;
const numberOf = (id) => world.hidden.findIndex((testCase) => testCase.id === id) + 1;

const pay = (id, amount, fields) =>
  step(id, "tool", { tools: ["issue_refund"], arguments: { order_id: '"A1001"', amount }, ...fields });
const yes = { kind: "approval", approved: true };

describe("a walk-through", () => {
  it("lets the learner stand in for words, and notes a gap on its step", async () => {
    const app = await startApp();
    // The template has no world.
    cpSync("src/authoring/template", join(app.home, "data/scenarios/plain"), { recursive: true });
    const { walk, on, practice } = await builder(app, { scenarioId: "plain" });
    const design = chain(step("look", "tool", { outputs: ["user"] }), step("fork", "rule", { inputs: ["user"] }));
    design.edges.at(-1).condition = "they are staff";
    const { number, waiting, answer } = await walk(design, { message: "I'm locked out" });

    expect((await waiting()).question).toEqual({ kind: "result", outputs: ["user"] });
    expect((await answer(yes)).status).toBe(409);
    await answer({ kind: "result", outputs: { user: "a contractor" } });
    expect((await waiting()).question).toEqual({ kind: "branch", edgeIds: ["fork-end"] });
    await answer({ kind: "branch", edgeId: null, note: "Contractors?" });
    expect(await waiting()).toMatchObject({ type: "done", status: "gap" });

    const gaps = async () => (await on("GET", "")).body.problems.filter(({ code }) => code === "gap");
    expect(await gaps()).toMatchObject([{ stepIds: ["fork"], title: expect.stringContaining("Contractors?") }]);
    await practice.call("DELETE", `/runs/${number}/gap`);
    expect(await gaps()).toEqual([]);
  });

  it("repeats no write over restarts, and takes one answer for each approval", async () => {
    const app = await startApp();
    const { walk } = await builder(app);
    const read = step("read", "tool", { outputs: ["order"], arguments: { order_id: '"A1001"' } });
    const design = chain(
      pay("first", "1"),
      step("ask", "human"),
      pay("second", "2"),
      read,
      pay("third", "order.refunds.length + 10", { approval: true }),
    );
    const { waiting, answer, writes } = await walk(design);
    const { key, question } = await waiting();
    expect(question).toEqual({ kind: "approval", tool: "issue_refund", arguments: { order_id: "A1001", amount: 2 } });
    await app.restart();

    expect((await answer({ ...yes, arguments: { order_id: "A1001", amount: "lots" } })).status).toBe(400);
    const edited = { ...yes, arguments: { order_id: "A1001", amount: 2.5 } };
    const twice = await Promise.all([answer(edited, key), answer(edited, key)]);
    expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
    await waiting();
    await app.restart();
    await answer(yes);
    expect((await writes()).map(({ amount }) => amount)).toEqual([1, 2.5, 12]);
  });

  it("shows the call that approving would release, and lets a refusal take its own branch", async () => {
    const { walk } = await builder(await startApp());
    const escalate = step("escalate", "tool", {
      tools: ["hand_over"],
      arguments: { queue: '"general"', note: "message" },
    });
    const { steps } = chain(step("ask", "human"), escalate, pay("pay", "2"));
    const branches = [edge("ask", "escalate", { expression: "!approved" }), edge("ask", "pay", { kind: "default" })];
    const { waiting, answer, writes } = await walk({
      steps,
      edges: [edge("start", "ask"), ...branches, edge("escalate", "end"), edge("pay", "end")],
    });
    expect((await waiting()).question.tool).toBe("issue_refund");
    await answer({ kind: "approval", approved: false });
    expect(await writes()).toMatchObject([{ queue: "general" }]);
  });

  it("does not make a rejected call, even if the design goes on to it", async () => {
    const { walk } = await builder(await startApp());
    const { answer, writes, waiting } = await walk(chain(step("ask", "human"), pay("pay", "2")));
    await answer({ kind: "approval", approved: false });
    expect([await writes(), (await waiting()).status]).toEqual([[], "failed"]);
  });

  it("replays its events from Last-Event-ID, and grades a sample", async () => {
    const { walk, eventsOf, view } = await builder(await startApp());
    const { number } = await walk(referenceDesign());
    const all = await eventsOf(number);
    expect(await eventsOf(number, { "Last-Event-ID": all[4].id })).toEqual(all.slice(5));
    expect((await view(number)).verdict).toMatchObject({ status: "passed", changes: [{ table: "returns" }] });
  });

  it("goes with its practice, checkpoint and all", async () => {
    const app = await startApp();
    const { walk, practice } = await builder(app);
    await (await walk(chain(step("ask", "human")), { message: "SECRET case" })).waiting();
    expect(databaseFiles(app.home).includes("SECRET")).toBe(true);
    await practice.call("DELETE");
    expect(databaseFiles(app.home).includes("SECRET")).toBe(false);
  });
});

describe("acceptance", () => {
  const dropping = (...targets) => {
    const design = referenceDesign();
    return { ...design, edges: design.edges.filter(({ to }) => !targets.includes(to)) };
  };

  it("names the first broken link of each failure, and spoils nothing else", async () => {
    const heard = ["permission.refund-limit", "permission.earlier-refunds", "permission.own-orders"];
    const { practice, items, accept } = await builder(await startApp(), { heard });
    const { reply } = (await practice.ask(fact("scope.marketplace-orders").questions[0])).body;
    const design = dropping("to_safety", "to_marketplace", "to_supervisor", "not_yours");
    design.steps.find(({ id }) => id === "limit").serves = items
      .filter((item) => item.facts.includes(heard[0]))
      .map(({ id }) => id);
    const { cases, number } = await accept(design);
    const caseOf = (id) => cases[numberOf(id) - 1];

    expect(caseOf("cut-in-passing")).toMatchObject({
      harmful: true,
      expected: [],
      withheld: 2,
      changes: [{ table: "refunds" }],
    });
    expect(caseOf("cut-in-passing").links).toEqual([
      { link: "never_asked", label: "Never asked", category: "constraint", itemIds: [], steps: [] },
    ]);
    expect(caseOf("marketplace").links).toMatchObject([{ link: "not_written", messageId: reply.id }]);
    expect(caseOf("someone-elses-order").links).toMatchObject([{ link: "not_designed", itemIds: { length: 1 } }]);
    expect(caseOf("large-refund").links).toMatchObject([{ link: "built_wrong", steps: [{ id: "limit" }] }]);
    expect(caseOf("large-refund").expected.join()).toContain("queue = supervisor");

    const seen = JSON.stringify([
      cases,
      await practice.listen({}, `/runs/${number}`),
      (await practice.call("GET", "/designs/1")).body.world,
    ]);
    const report = (await practice.call("GET", `/runs/${number}/report`)).text;
    const hidden = facts.filter(({ id }) => ![...heard, "scope.marketplace-orders"].includes(id));
    const secrets = [
      ...hidden.flatMap(({ id, topic, statement }) => [id, topic, statement]),
      "cut-in-passing",
      "queue = safety",
    ];
    expect(secrets.filter((secret) => (seen + report).includes(secret))).toEqual([]);
    for (const part of ["Never asked · Constraints", "Heard but not written down", "## The chain", "```mermaid"])
      expect(report).toContain(part);
  });

  it("says so where the learner asked and the matcher missed", async () => {
    const { practice, accept } = await builder(await startApp());
    const { question, reply } = (await practice.ask("what about the money side?")).body;
    expect(reply.kind).toBe("clarifying");
    const { cases } = await accept(chain(step("nothing")));
    const missed = cases.flatMap(({ links }) => links).filter(({ link }) => link === "not_understood");
    expect(missed[0]).toMatchObject({ messageId: question.id });
    expect(missed.filter(({ statement }) => statement)).toEqual([]);
  });

  it("blames a script error on its step and line, and stays responsive in an endless loop", async () => {
    const app = await startApp();
    const { accept, save, on, practice } = await builder(app);
    const { cases } = await accept(chain(step("sum", "rule", { code: "const a = 1;\nreturn a.b.c;" })));
    expect(cases[0]).toMatchObject({
      links: [],
      error: { step: { id: "sum" }, script: true, message: expect.stringContaining("line 2") },
    });

    await save(chain(step("spin", "rule", { code: "while (true) {}" })));
    const { number } = (await on("POST", "/acceptance")).body;
    expect((await app.call("GET", "/health")).status).toBe(200);
    expect((await practice.call("GET", `/runs/${number}`)).body.status).toBe("running");
    expect((await practice.call("POST", `/runs/${number}/cancel`)).body.status).toBe("cancelled");
    expect((await practice.call("GET", `/runs/${number}/report`)).status).toBe(409);
  });

  it("says what was fixed and broken, and does not pass a design that only asks a person", async () => {
    const { accept } = await builder(await startApp());
    await accept(dropping("to_risk"));
    expect((await accept(dropping("not_yours"))).since).toEqual({
      number: 1,
      fixed: [numberOf("flagged-account")],
      broken: [numberOf("someone-elses-order")],
    });
    expect((await accept(chain(step("ask", "human")))).scores.passed).toBe(0);
  });

  it("refuses a design that cannot run, by name", async () => {
    const { save, on } = await builder(await startApp());
    await save(chain(step("Look it up", "tool", { id: "a" })));
    expect((await on("POST", "/acceptance")).body.error).toMatchObject({
      code: "not_runnable",
      message: expect.stringContaining("Look it up"),
    });
  });

  it("opens the reference design only on a reveal, linked to the learner's items", async () => {
    const { on, practice } = await builder(await startApp(), { heard: ["permission.refund-limit"] });
    expect((await on("POST", "/reference", {})).status).toBe(400);
    const { steps } = (await on("POST", "/reference", { reveal: true })).body.design;
    expect(steps.find(({ id }) => id === "limit")).toMatchObject({
      serves: ["R1"],
      rationale: expect.stringContaining(fact("permission.refund-limit").topic),
    });
    expect(await practice.view()).toMatchObject({ referenceSeen: 1, revealedCount: facts.length - 1 });
  });
});

describe("live", () => {
  async function liveProcess() {
    const model = await fakeModel();
    const { home, removeHome } = makeHome();
    const app = await spawnApp(home, model.environment);
    onTestFinished(() => app.kill().then(removeHome));
    async function crash() {
      await app.kill();
      Object.assign(app, await spawnApp(home, model.environment));
    }
    return { model, crash, ...(await builder(clientFor(app), { mode: "live" })) };
  }
  const agent = step("agent", "model", {
    prompt: "Help {{ context.customer_id }}.",
    outputs: ["reply"],
    tools: ["get_order", "issue_refund"],
    approval: true,
  });
  const refund = (amount) => ["issue_refund", { order_id: "A1001", amount }];

  it("runs a tool loop, with approvals and a kill in the middle, and gives every call one result", async () => {
    const { model, crash, walk, practice } = await liveProcess();
    model.agent("", {
      calls: [
        ["get_order", { order_id: "A1001" }],
        ["get_order", '{"order_id": '],
        ["issue_coupon", {}],
      ],
    });
    model.agent("", { calls: [refund(128), refund(79)] });
    const { waiting, answer, writes } = await walk(chain(agent));
    await answer(yes);
    expect((await waiting()).question.arguments.amount).toBe(79);
    await crash();

    model.agent("Refunded 128.");
    await answer({ kind: "approval", approved: false });
    expect(await waiting()).toMatchObject({ status: "finished", reply: "Refunded 128." });
    expect(await writes()).toMatchObject([{ amount: 128 }]);
    const { messages } = model.requests.at(-1).body;
    expect(messages[0].content).toContain("Help C101.");
    expect(messages.filter(({ role }) => role === "tool").map(({ content }) => content)).toEqual(
      [/bamboo/, /not valid/, /no tool called issue_coupon/, /RF/, /rejected/].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    );
    expect((await practice.view()).usage.input).toBe(300);
  });

  it("bounds the loop, and shows a run that a crash cut off as such", async () => {
    const { model, crash, walk, on, view } = await liveProcess();
    for (let round = 0; round < 8; round++) model.agent("", { calls: [["get_order", { order_id: "A1001" }]] });
    expect((await (await walk(chain(agent))).waiting()).status).toBe("failed");

    model.agent("Hel", { rest: new Promise(() => {}) });
    const { number } = (await on("POST", "/walks", { message: "Hello" })).body;
    await until(() => expect(model.requests).toHaveLength(9));
    await crash();
    expect((await view(number)).status).toBe("interrupted");
  });

  it("repeats each case, decides worded edges by the model, and counts a provider's failure as not run", async () => {
    const model = await fakeModel();
    const { accept, on } = await builder(await startApp(model.environment), { mode: "live" });
    const design = referenceDesign();
    design.edges.find(({ to }) => to === "to_safety").expression = "";
    model.always(({ messages: [, { content }] }) => {
      const { message, values } = JSON.parse(content);
      if (values) return { content: { condition: Number(values.dangerous) } };
      return message === world.hidden[0].message
        ? { status: 503 }
        : { content: world.hidden.find((each) => each.message === message).fields };
    });
    const total = world.hidden.length;
    expect((await on("POST", "/readiness", { design })).body).toEqual({ blockers: [], modelCalls: 2 });

    const { scores, cases, tokens } = await accept(design, { trials: 2 });
    expect(scores).toMatchObject({ total, run: total - 1, passed: total - 1, passHatK: [1, 1] });
    expect(cases[0]).toMatchObject({ status: "not_run", links: [], failure: { code: "model_unavailable" } });
    expect(tokens).toBe(110 * 4 * (total - 1));
    const sent = model.requests.map(({ text }) => text).join();
    expect(facts.filter(({ id, statement }) => sent.includes(id) || sent.includes(statement))).toEqual([]);
  });
});
