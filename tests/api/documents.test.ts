import { describe, expect, it } from "vitest";
import { startApp, startLivePractice } from "../support/client.ts";
import { fact, questionFor } from "../support/scenarios.ts";

async function interviewed(factIds, language = "en") {
  const started = await startApp();
  const practice = await started.startPractice({ language });
  for (const id of factIds) await practice.ask(questionFor(id, language));
  return { ...started, practice };
}

const outline = ({ body }) => body.items.map(({ status, facts }) => [status, ...facts.toSorted()]);

describe.each(["en", "zh"])("offline, in %s", (language) => {
  it("leaves a vague wish and an unknown open, and shows a conflict with both sides until it is resolved", async () => {
    const heard = ["goal.fast", "goal.gold-promise", "process.inspection", "data.carrier-claims"];
    const { practice } = await interviewed(heard, language);
    expect(outline(await practice.generate())).toEqual([
      ["open", "goal.fast"],
      ["conflict", "goal.gold-promise", "process.inspection"],
      ["open", "data.carrier-claims"],
    ]);
    for (const id of ["goal.reply-time", "process.advance-refund"]) await practice.ask(questionFor(id, language));
    const second = await practice.generate();
    expect(outline(second)).toEqual([
      ["confirmed", "goal.fast", "goal.reply-time"],
      ["confirmed", "goal.gold-promise", "process.advance-refund", "process.inspection"],
      ["open", "data.carrier-claims"],
    ]);
    expect(second.body.items[1].text).toBe(fact("process.advance-refund", language).statement);
  });
});

describe("versions", () => {
  it("need one finished round", async () => {
    const { practice } = await interviewed([]);
    await practice.note("Only a note");
    expect((await practice.generate()).body.error.code).toBe("no_round_yet");
  });

  it("are reused, with no model call, while the input is unchanged", async () => {
    const { practice, model } = await startLivePractice();
    model.round([], "Hello.");
    model.summariser({ items: [] });
    await practice.ask("Hello?");
    const both = await Promise.all([practice.generate(), practice.generate()]);
    await practice.review(1, "continue");
    expect([...both, await practice.generate()].map(({ body }) => body.version)).toEqual([1, 1, 1]);
  });

  it("go stale on a new note, which is not taken as the review's answer", async () => {
    const { practice } = await interviewed(["goal.backlog"]);
    await practice.generate();
    expect((await practice.note("finalise")).body.id).toBe("N1");
    expect((await practice.view()).documents).toMatchObject([{ version: 1, status: "draft", stale: true }]);
    const refused = await practice.review(1, "finalise");
    expect([refused.status, refused.body.error.code]).toEqual([409, "document_stale"]);
    expect((await practice.generate()).body).toMatchObject({ version: 2, stale: false });
  });

  it("can be finalised after continuing, and after a restart", async () => {
    const { practice, restart } = await interviewed(["goal.backlog"]);
    await practice.generate();
    await practice.review(1, "continue");
    await restart();
    expect((await practice.review(1, "finalise")).body.status).toBe("finalised");
    expect((await practice.view()).lastPath.slice(-3)).toEqual(["main/human_review", "main/finalise", "main/__end__"]);
  });

  it("never change once finalised, though the practice goes on", async () => {
    const { practice } = await interviewed(["goal.backlog"]);
    await practice.note("As it was");
    await practice.generate();
    const { body: final } = await practice.review(1, "finalise");
    const { text: exported } = await practice.call("GET", "/documents/1/export");

    expect((await practice.call("PATCH", "/documents/1/items/R1", { text: "Other" })).status).toBe(409);
    expect((await practice.review(1, "continue")).body).toEqual(final);
    expect((await practice.call("PATCH", "/notes/N1", { text: "Changed since" })).status).toBe(200);
    expect((await practice.ask(questionFor("goal.fast"))).status).toBe(200);
    expect((await practice.call("GET", "/documents/1")).body).toEqual({ ...final, stale: true });
    expect(final.sources.notes[0].text).toBe("As it was");
    expect((await practice.call("GET", "/documents/1/export")).text).toBe(exported);
  });

  it("can be revised as a new draft once finalised", async () => {
    const { practice } = await interviewed(["goal.backlog"]);
    await practice.generate();
    const { body: final } = await practice.review(1, "finalise");
    expect((await practice.generate()).body.version).toBe(1);
    expect((await practice.generate({ revise: true })).body).toMatchObject({
      version: 2,
      status: "draft",
      items: final.items,
    });
  });

  it("can be compared", async () => {
    const { practice } = await interviewed(["goal.backlog", "goal.fast", "constraint.launch"]);
    await practice.generate();
    for (const id of ["goal.reply-time", "permission.refund-limit"]) await practice.ask(questionFor(id));
    await practice.generate();
    await practice.call("DELETE", "/documents/2/items/R4");
    const { body } = await practice.call("GET", "/documents/2/compare/1");
    expect(body.unchanged).toBe(1);
    expect(body.differences.map(({ change, item }) => `${change} ${item.category}`)).toEqual([
      "changed goal",
      "added permission",
      "removed constraint",
    ]);
  });
});

describe("in review", () => {
  it("each change is checked again", async () => {
    const { practice } = await interviewed(["permission.refund-limit"]);
    await practice.generate();
    const edit = async (change) => (await practice.call("PATCH", "/documents/1/items/R1", change)).body.items[0];
    expect(await edit({ text: "Refund up to 2,000." })).toMatchObject({
      status: "open",
      reasons: [{ code: "figure_not_quoted" }],
    });
    expect(await edit({ text: "Refund up to 1000.00.", category: "process" })).toMatchObject({
      status: "confirmed",
      category: "process",
      facts: ["permission.refund-limit"],
    });
    const added = await practice.call("POST", "/documents/1/items", { category: "data", text: "Unsupported" });
    expect(added.body.items[1]).toMatchObject({ id: "R2", status: "open", reasons: [{ code: "no_stakeholder" }] });
    expect((await practice.call("GET", "/documents/1/export")).text).toContain("Refund up to 1000.00.");
  });

  it("a forgotten tab can neither overwrite nor finalise", async () => {
    const { practice } = await interviewed(["goal.backlog"]);
    await practice.generate();
    await practice.call("PATCH", "/documents/1/items/R1", { text: "Newer", revision: 1 });
    const refusals = [
      await practice.call("PATCH", "/documents/1/items/R1", { text: "Older", revision: 1 }),
      await practice.call("DELETE", "/documents/1/items/R1?revision=1"),
      await practice.call("POST", "/documents/1/review", { decision: "finalise", revision: 1 }),
    ];
    expect(refusals.map(({ body }) => body.error.code)).toEqual(Array(3).fill("edited_elsewhere"));
  });

  it("only the newest version can be edited, and an edited note replaces its item", async () => {
    const { practice } = await interviewed(["goal.backlog"]);
    await practice.note("Old wording");
    await practice.generate();
    await practice.call("PATCH", "/documents/1/items/R2", { category: "data" });
    await practice.call("PATCH", "/notes/N1", { text: "New wording" });
    expect((await practice.generate()).body.items.slice(1)).toMatchObject([{ text: "New wording" }]);
    expect((await practice.call("DELETE", "/documents/1/items/R1")).body.error.code).toBe("document_superseded");
  });

  it("edits and removals carry over to the next version", async () => {
    const { practice } = await interviewed(["goal.backlog", "permission.refund-limit"]);
    await practice.generate();
    await practice.call("PATCH", "/documents/1/items/R1", { text: "Finish 60% of chats unaided." });
    await practice.call("DELETE", "/documents/1/items/R2");
    await practice.ask(questionFor("constraint.launch"));
    const { body } = await practice.generate();
    expect(body.items.map(({ text }) => text)).toEqual([
      "Finish 60% of chats unaided.",
      fact("constraint.launch").statement,
    ]);
  });
});

it("checks a model's items whatever it claims", async () => {
  const { practice, model } = await startLivePractice();
  const limit = fact("permission.refund-limit");
  model.round([limit.id], `${limit.statement} We pay within 48 hours.`);
  const confirmed = (text, source, quote) => ({
    category: "permission",
    status: "confirmed",
    text,
    evidence: [{ source, quote }],
  });
  model.summariser({
    items: [
      confirmed("Limit: 一千.", "M3", limit.statement),
      confirmed("Pay within 48 hours.", "M3", "We pay within 48 hours."),
      confirmed("Limit is per day.", "M9", "per day"),
    ],
  });
  await practice.ask("Do you pay within 48 hours?");
  const { items } = (await practice.generate()).body;
  expect(items.map(({ status, reasons }) => [status, reasons[0]?.code])).toEqual([
    ["confirmed", undefined],
    ["open", "figure_unsupported"],
    ["open", "no_source"],
  ]);
});
