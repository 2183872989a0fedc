import { describe, expect, it, vi } from "vitest";
import { databaseFiles, startApp, startLivePractice, streamedText } from "../support/client.ts";
import { afterSales, fact, questionFor } from "../support/scenarios.ts";

const limit = fact("permission.refund-limit");

describe("a practice", () => {
  it("lists the five scenarios in each language", async () => {
    const { call } = await startApp();
    const [zh, en] = await Promise.all(["zh", "en"].map((code) => call("GET", `/scenarios?language=${code}`)));
    expect(en.body.map(({ id }) => id)).toEqual([
      "after-sales",
      "data-analysis",
      "equipment-repair",
      "it-helpdesk",
      "sales-follow-up",
    ]);
    expect(zh.body.map(({ opening }) => /\p{Script=Han}/u.test(opening))).toEqual(Array(5).fill(true));
  });

  it("opens with M1, and answers offline with the fact's own words", async () => {
    const practice = await (await startApp()).startPractice();
    const { body } = await practice.ask(questionFor(limit.id));
    expect(body.question).toMatchObject({ id: "M2", role: "learner" });
    expect(body.reply).toMatchObject({ id: "M3", role: "stakeholder", mode: "offline" });
    expect(body.reply.text).toContain(limit.statement);
    expect(await practice.view()).toMatchObject({
      messages: [{ id: "M1", text: afterSales.en.opening }, body.question, body.reply],
      pending: null,
    });
  });

  it("records the path that the last action really took", async () => {
    const { practice, model } = await startLivePractice();
    model.chooser("", { status: 500 });
    await practice.ask("Hello?");
    expect((await practice.view()).lastPath).toEqual([
      "main/load_practice",
      "main/await_user",
      "interview/record_question",
      "interview/choose_facts",
      "interview/record_failure",
      "main/interview",
      "main/await_user",
    ]);
  });

  it("keeps the database, log included, under 1 MB after 50 rounds", async () => {
    const { startPractice, home } = await startApp();
    const practice = await startPractice();
    for (let round = 0; round < 50; round++) await practice.ask(afterSales.en.facts[round % 28].questions[1]);
    expect((await practice.generate()).status).toBe(200);
    expect((await practice.view()).messages).toHaveLength(101);
    expect(databaseFiles(home).length).toBeLessThan(1_000_000);
  });

  it("is deleted whole, and leaves the others alone", async () => {
    const { startPractice, home, call } = await startApp();
    const [doomed, kept] = [await startPractice(), await startPractice()];
    for (const [practice, word] of [
      [doomed, "zebracorn"],
      [kept, "narwhalfish"],
    ]) {
      await practice.ask(`Why ${word}?`);
      await practice.note(word);
      await practice.generate();
    }
    const before = await kept.view();

    expect((await doomed.call("DELETE")).status).toBe(200);
    expect((await doomed.call("GET")).status).toBe(404);
    const bytes = databaseFiles(home);
    expect(["zebracorn", doomed.id, "narwhalfish"].map((text) => bytes.includes(text))).toEqual([false, false, true]);
    expect(await kept.view()).toEqual(before);
    expect((await call("GET", "/practices")).body.map(({ id }) => id)).toEqual([kept.id]);
    expect((await kept.review(1, "finalise")).body.status).toBe("finalised");
  });
});

describe("a live reply", () => {
  it("streams, and counts its tokens", async () => {
    const { practice, model } = await startLivePractice();
    const events = await practice.listen();
    const { id, statement } = fact("constraint.launch");
    model.round([id], statement);
    const { body } = await practice.ask("When is it due?");
    await vi.waitFor(() => expect(events.at(-1).type).toBe("done"));
    expect(events.filter(({ type }) => type === "text").length).toBeGreaterThan(5);
    expect([streamedText(events), body.reply.text]).toEqual([statement, statement]);
    expect((await practice.view()).usage).toEqual({ input: 200, output: 20 });
  });

  it("is picked up by a late listener, and resumed from Last-Event-ID", async () => {
    const { practice, model } = await startLivePractice();
    const finish = model.stalledRound([], "First half,");
    const first = await practice.listen();
    const asked = practice.ask("Hello?");
    await vi.waitFor(() => expect(streamedText(first)).toBe("First half,"), 10_000);
    const late = await practice.listen();
    const resumed = await practice.listen({ "Last-Event-ID": first.at(-1).id });
    finish(" second half.");
    await asked;
    await vi.waitFor(() =>
      expect([late, resumed].map(streamedText)).toEqual(["First half, second half.", " second half."]),
    );
  });

  it("can be stopped: the call is aborted, and half a reply is not kept", async () => {
    const { practice, model } = await startLivePractice();
    model.stalledRound([], "Well,");
    const asked = practice.ask("Hello?", "q");
    await vi.waitFor(() => expect(model.requests).toHaveLength(2), 10_000);
    await practice.call("POST", "/stop");
    expect((await asked).body.error.code).toBe("stopped");
    await vi.waitFor(() => expect(model.requests[1].response.closed).toBe(true));
    expect(await practice.view()).toMatchObject({
      messages: [{ id: "M1" }],
      pending: { requestId: "q", text: "Hello?" },
    });
  });

  it("is aborted when its practice is deleted", async () => {
    const { practice, model, home } = await startLivePractice();
    model.stalledRound([], "Well,");
    const asked = practice.ask("Hello?");
    await vi.waitFor(() => expect(model.requests).toHaveLength(2), 10_000);
    expect((await practice.call("DELETE")).status).toBe(200);
    expect((await asked).status).toBe(409);
    expect(databaseFiles(home).includes(practice.id)).toBe(false);
  });

  it("does not lose the notes that are written while it streams", async () => {
    const { practice, model } = await startLivePractice();
    const finish = model.stalledRound([], "Well,");
    const asked = practice.ask("Hello?");
    await vi.waitFor(() => expect(model.requests).toHaveLength(2), 10_000);
    const noted = ["one", "two", "three"].map((text) => practice.note(text));
    finish(" hello.");
    expect((await Promise.all([asked, ...noted])).map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    expect((await practice.view()).notes.map(({ text }) => text).sort()).toEqual(["one", "three", "two"]);
  });
});

describe("a repeated requestId", () => {
  it("joins a running call and replays a success, with one message and one pair of calls", async () => {
    const { practice, model, restart } = await startLivePractice();
    const finish = model.stalledRound([], "Well,");
    const [first, second] = [practice.ask("Hello?", "q"), practice.ask("Hello?", "q")];
    await vi.waitFor(() => expect(model.requests).toHaveLength(2), 10_000);
    expect((await practice.ask("Other text", "q")).status).toBe(409);
    finish(" hello.");
    const { body } = await first;
    expect((await second).body).toEqual(body);
    await restart();
    expect((await practice.ask("Hello?", "q")).body).toEqual(body);
    expect((await practice.ask("Other text", "q")).status).toBe(409);
    expect((await practice.view()).messages).toHaveLength(3);
    expect(model.requests).toHaveLength(2);
  });

  it("retries a failure without paying for the chooser again", async () => {
    const { practice, model } = await startLivePractice();
    model.round([limit.id], "", { status: 429 });
    model.stakeholder(limit.statement);
    expect((await practice.ask("How much?", "q")).status).toBe(502);
    expect((await practice.ask("How much?", "q")).body.reply.id).toBe("M3");
    expect(model.requests[2].text).toContain(limit.statement);
  });

  it("makes one note, even after that note was edited or deleted", async () => {
    const practice = await (await startApp()).startPractice();
    const same = () => practice.note("Once", { requestId: "n" });
    expect((await Promise.all([same(), same()])).map(({ body }) => body.id)).toEqual(["N1", "N1"]);
    expect((await practice.note("Twice", { requestId: "n" })).status).toBe(409);
    await practice.call("PATCH", "/notes/N1", { text: "Edited" });
    expect((await same()).body.text).toBe("Edited");
    await practice.call("DELETE", "/notes/N1");
    await same();
    expect((await practice.view()).notes).toEqual([]);
  });
});

describe("a failed question", () => {
  async function failed() {
    const started = await startLivePractice();
    started.model.chooser("", { status: 503 });
    await started.practice.ask("Is anyone there?", "q");
    return started;
  }

  it("stays, with its cause, through notes and a restart", async () => {
    const { practice, restart } = await failed();
    expect((await practice.note("Still works")).status).toBe(200);
    await restart();
    expect((await practice.view()).pending).toMatchObject({ requestId: "q", error: { code: "model_unavailable" } });
  });

  it("can be dropped", async () => {
    const { practice } = await failed();
    await practice.call("DELETE", "/pending");
    expect(await practice.view()).toMatchObject({ messages: [{ id: "M1" }], pending: null });
  });

  it("can be edited, by asking with a new requestId", async () => {
    const { practice, model } = await failed();
    model.round([], "Yes.");
    expect((await practice.ask("Hello?")).body.question).toMatchObject({ id: "M2", text: "Hello?" });
    expect((await practice.view()).pending).toBeNull();
  });

  it("is answered offline only once the learner switches, and is labelled so", async () => {
    const { practice } = await failed();
    await practice.call("PATCH", "", { mode: "offline" });
    expect((await practice.ask("Is anyone there?", "q")).body.reply.mode).toBe("offline");
  });
});

describe("notes", () => {
  it("refuse an edit from a forgotten tab, and never reuse a number", async () => {
    const practice = await (await startApp()).startPractice();
    const { body: note } = await practice.note("First");
    await practice.call("PATCH", "/notes/N1", { ...note, text: "Newer", category: "data" });
    expect((await practice.call("PATCH", "/notes/N1", { ...note, text: "Older" })).status).toBe(409);
    expect((await practice.view()).notes).toMatchObject([{ text: "Newer", category: "data" }]);
    await practice.call("DELETE", "/notes/N1");
    expect((await practice.note("Second")).body.id).toBe("N2");
  });

  it("quote only what a message really says", async () => {
    const practice = await (await startApp()).startPractice();
    expect((await practice.note("x", { quote: { source: "M1", quote: "kitchenware" } })).status).toBe(200);
    expect((await practice.note("x", { quote: { source: "M1", quote: "furniture" } })).status).toBe(400);
  });
});
