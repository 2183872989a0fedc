import MarkdownIt from "markdown-it";
import { describe, expect, it, vi } from "vitest";
import { databaseFiles, fakeModel, startApp } from "../support/client.ts";
import { chain, edge, finalise, step, THREE_FACTS } from "../support/designs.ts";
import { afterSales, fact } from "../support/scenarios.ts";

async function withRequirements(environment) {
  const app = await startApp(environment);
  const practice = await app.startPractice();
  await finalise(practice, ...THREE_FACTS);
  const on = (method, path = "", body = undefined) => practice.call(method, `/designs/1${path}`, body);
  return {
    app,
    practice,
    on,
    save: (design, revision = 0) => on("PUT", "", { revision, design }),
    review: (text, fields) => on("POST", "/reviews", { requestId: text, text, ...fields }),
    reviews: async () => (await on("GET", "/reviews")).body,
  };
}

async function live() {
  const model = await fakeModel();
  const started = await withRequirements(model.environment);
  await started.practice.call("PATCH", "", { mode: "live" });
  await started.save(chain(step("limit", "rule", { serves: ["R2"] })));
  return { ...started, model };
}

describe("a design", () => {
  it("needs a finalised version, and begins with a start and an end", async () => {
    const { on, practice, save } = await withRequirements();
    const { revision, design } = (await on("GET")).body;
    expect([revision, design.steps.map(({ kind }) => kind)]).toEqual([0, ["start", "end"]]);
    expect((await save(design)).body).toMatchObject({ revision: 1, design });

    await practice.note("More");
    await practice.generate();
    const statuses = [await practice.call("GET", "/designs/2"), await practice.call("GET", "/designs/9")];
    expect(statuses.map(({ status }) => status)).toEqual([409, 404]);
  });

  it("refuses a stale save, and keeps every revision over a restart", async () => {
    const { on, save, app } = await withRequirements();
    const [first, second] = await Promise.all([save(chain(step("mine"))), save(chain(step("theirs")))]);
    expect([first.status, second.status].sort()).toEqual([200, 409]);
    await save(chain(step("later")), 1);
    await app.restart();
    expect((await on("GET")).body.history.map(({ revision }) => revision)).toEqual([2, 1]);
    expect((await on("GET", "/revisions/1")).body.design).toEqual(first.body.design ?? second.body.design);
    expect((await on("GET", "/revisions/3")).status).toBe(404);
  });

  it("is refused, with the reason, when it is not one", async () => {
    const { on, save } = await withRequirements();
    const sound = chain(step("a"));
    for (const [design, reason] of [
      [null, /expected object/],
      [{ ...sound, edges: [edge("a", "ghost")] }, /no step "ghost"/],
      [{ ...sound, edges: [edge("end", "a")] }, /follow an end/],
      [chain(step("a"), step("a")), /"a" is used twice/],
      [chain(step("a", "wizard")), /steps\.1\.kind \(a\)/],
      [chain(step("a", "rule", { name: "长".repeat(201) })), /200 characters/],
      [chain(step("a", "rule", { serves: ["R99"] })), /R99/],
      [chain(...Array.from({ length: 299 }, (_, index) => step(`s${index}`))), /300 steps/],
    ]) {
      expect(await save(design)).toMatchObject({
        status: 400,
        body: { error: { message: expect.stringMatching(reason) } },
      });
    }
    expect((await on("GET")).body.revision).toBe(0);
  });

  it("is copied forward or imported with the links whose items are unchanged", async () => {
    const { practice, save, on } = await withRequirements();
    await save({
      ...chain(step("a", "rule", { serves: ["R1", "R2"] })),
      metOutside: [{ itemId: "R3", reason: "Plan" }],
    });
    await practice.ask("Why do you need this now?");
    await practice.generate();
    await practice.call("PATCH", "/documents/2/items/R2", { text: "Ask logistics about claims." });
    await practice.review(2, "finalise");
    expect((await practice.call("GET", "/designs/2")).body.revision).toBe(0);

    const copy = (await practice.call("POST", "/designs/2/copy-of/1", {})).body;
    expect(copy).toMatchObject({
      design: { steps: [{}, { serves: ["R3"] }, {}], metOutside: [{ itemId: "R4" }] },
      dropped: [fact("data.carrier-claims").statement],
    });
    expect((await practice.call("POST", "/designs/2/import", { text: (await on("GET")).text })).body).toEqual(copy);
  });

  it.each([
    ['{"steps": [', "file_not_json"],
    ["", "file_not_json"],
    ['{"name": "\uFFFD"}', "file_not_utf8"],
    ["[]", "bad_design"],
    ['{"nodes": [], "connections": {}}', "bad_design"],
  ])("is not imported from %j", async (text, code) => {
    expect((await (await withRequirements()).on("POST", "/import", { text })).body.error.code).toBe(code);
  });

  it("goes with its practice, and so do its reviews and decisions", async () => {
    const { app, practice, save, review, on } = await withRequirements();
    await save(chain(step("SECRET-step")));
    await review("SECRET question");
    await on("PUT", "/reviews/1/findings/1", { decision: "defer", reason: "SECRET reason" });
    expect(databaseFiles(app.home).includes("SECRET")).toBe(true);
    await practice.call("DELETE");
    expect(databaseFiles(app.home).includes("SECRET")).toBe(false);
  });
});

describe("an offline review", () => {
  const design = chain(step("read", "tool", { onError: null }), step("pay", "tool", { tools: ["issue_refund"] }));

  it("goes through the graph, reports checks and checklist, and changes nothing", async () => {
    const { save, review, on, practice } = await withRequirements();
    const saved = (await save(design)).body;
    expect((await review("Good?")).body).toMatchObject({
      number: 1,
      revision: 1,
      mode: "offline",
      answer: expect.stringContaining("only fields and connections"),
      findings: [
        { source: "check", severity: "high", itemIds: ["R2", "R3"] },
        { source: "checklist", steps: [{ id: "pay" }] },
        { source: "check", steps: [{ id: "read" }] },
      ],
    });
    expect((await on("GET")).body).toEqual(saved);
    expect((await practice.view()).lastPath.join(" ")).toContain(
      "design_review/structure_checks design_review/tech_lead",
    );
  });

  it("can be about one step, and stays tied to the revision that it saw", async () => {
    const { save, review, reviews } = await withRequirements();
    await save(design);
    await review("This one?", { stepId: "pay" });
    await save(chain(), 1);
    expect((await review("Gone?", { stepId: "pay" })).body.error.code).toBe("no_step");
    expect(await reviews()).toMatchObject({
      reviews: [{ revision: 1, step: { name: "pay" }, findings: [{ source: "checklist" }] }],
      pending: null,
    });
  });

  it("takes a decision only with a reason, and records a change of mind", async () => {
    const { review, on, reviews } = await withRequirements();
    await review("Good?");
    const decide = (decision, reason, finding = 1) => on("PUT", `/reviews/1/findings/${finding}`, { decision, reason });
    expect([(await decide("accept", " ")).status, (await decide("accept", "Yes", 99)).status]).toEqual([400, 404]);
    for (const decision of ["defer", "defer", "accept"]) await decide(decision, "Because");
    expect((await reviews()).decisions.map(({ decision }) => decision)).toEqual(["defer", "accept"]);
  });
});

describe("a live review", () => {
  const finding = (fields) => ({ severity: "High", title: "Boundary", why: "Why.", suggestion: "Do.", ...fields });

  it("gets the design, requirements, checks and decisions, and nothing of the scenario", async () => {
    const { model, review, on } = await live();
    model.techLead({ answer: "Yes.", findings: [finding({ steps: ["limit"] })] });
    model.techLead({ answer: "Still." });
    await review("First?");
    await on("PUT", "/reviews/1/findings/1", { decision: "reject", reason: "It is inclusive." });
    await review("Second?", { stepId: "limit" });

    const sent = model.requests.map(({ body }) => JSON.parse(body.messages[1].content));
    expect(sent[0].checks).toMatchObject([{ itemIds: ["R3"] }]);
    expect(sent[1]).toMatchObject({
      requirements: [{ id: "R1", status: "open" }, { id: "R2" }, { id: "R3" }],
      design: { steps: [{}, { id: "limit", serves: ["R2"] }, {}] },
      earlierDecisions: [{ finding: "Boundary", decision: "reject", reason: "It is inclusive." }],
      aboutStep: "limit",
      question: "Second?",
    });
    const { text } = model.requests[1];
    const leaked = afterSales.en.facts.filter(({ id, topic, statement }) =>
      [id, topic, statement].some((part) => text.includes(part)),
    );
    expect(leaked.map(({ id }) => id)).toEqual(THREE_FACTS);
  });

  it("keeps only the steps and requirements that exist", async () => {
    const { model, review } = await live();
    const findings = [
      finding({ steps: ["limit", "ghost"], requirements: ["R2", "R77"] }),
      finding({ steps: ["ghost"] }),
    ];
    model.techLead({ answer: "No.", findings });
    expect((await review("Sound?")).body.findings.filter(({ source }) => source === "model")).toEqual([
      { ...finding(), severity: "high", source: "model", steps: [{ id: "limit", name: "limit" }], itemIds: ["R2"] },
    ]);
  });

  it.each([
    ["model_bad_key", "", { status: 401 }],
    ["model_cut_short", '{"answer": "Ha', { finish: "length" }],
    ["model_unreadable", { findings: [] }, {}],
  ])("after %s keeps the question over a restart, and pays once for the retry", async (code, content, options) => {
    const { model, review, reviews, app } = await live();
    model.techLead(content, options);
    expect((await review("Sound?")).status).toBe(502);
    await app.restart();
    expect(await reviews()).toMatchObject({ reviews: [], pending: { text: "Sound?", error: { code } } });

    model.techLead({ answer: "Yes." });
    const answers = [...(await Promise.all([review("Sound?"), review("Sound?")])), await review("Sound?")];
    expect(answers.map(({ body }) => body.number)).toEqual([1, 1, 1]);
    expect((await review("Other", { requestId: "Sound?" })).status).toBe(409);
    expect((await reviews()).pending).toBeNull();
  });

  it("does not hold up a save, and can be stopped and dropped", async () => {
    const { model, review, reviews, practice, on, save } = await live();
    model.techLead("{", { rest: new Promise(() => {}) });
    const stalled = review("Slow?");
    await vi.waitFor(() => expect(model.requests).toHaveLength(1));
    expect((await save(chain(), 1)).status).toBe(200);
    expect((await reviews()).pending).toMatchObject({ revision: 1, error: null });
    await practice.call("POST", "/stop", {});
    expect((await stalled).body.error.code).toBe("stopped");
    expect((await on("DELETE", "/reviews/pending")).body).toMatchObject({ reviews: [], pending: null });
  });
});

it("exports users' text as text, with every part of the record", async () => {
  const { save, review, on } = await withRequirements();
  const nasty = "a | b `c` <i>d</i> [e](f) ```";
  const design = chain(step("a", "rule", { name: nasty, rationale: `# one\n- ${nasty}`, serves: ["R2"] }));
  design.edges[1].condition = `${nasty}\n|`;
  await save({ ...design, metOutside: [{ itemId: "R3", reason: nasty }] });
  await review(nasty);
  await on("PUT", "/reviews/1/findings/1", { decision: "defer", reason: nasty });
  await save(design, 1);
  await review("Again");

  const tokens = new MarkdownIt({ html: true }).parse((await on("GET", "/export")).text, {});
  const textOf = ({ children }) => children.map(({ content }) => content).join("");
  const after = (tag) =>
    tokens.filter((_, index) => tokens[index - 1]?.tag === tag && tokens[index - 1].nesting === 1).map(textOf);
  expect(after("h2")).toEqual(["Flow", "Steps", "Edges", "Requirements and their steps", "Decision record", "Reviews"]);
  expect(after("h3")).toEqual([
    "1. start",
    `2. ${nasty}`,
    "3. end",
    "Review 1, of revision 1",
    "Review 2, of revision 2",
  ]);
  expect(after("td")).toEqual(expect.arrayContaining([`2. ${nasty}`, `${nasty} |`, nasty, "Deferred"]));
  expect(tokens.filter(({ type }) => type === "fence").map(({ info }) => info)).toEqual(["mermaid"]);
  const inline = tokens.flatMap(({ children }) => children ?? []).map(({ type }) => type);
  expect(inline.filter((type) => /html|link|code/.test(type))).toEqual([]);
});
