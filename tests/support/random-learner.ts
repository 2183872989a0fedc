import fc from "fast-check";
import { expect } from "vitest";
import { builder, until } from "./builder.ts";
import { chain } from "./designs.ts";
import { APPROVE, handOver } from "./whole-practice.ts";

// Every write carries a word of its own, so that the end state shows which were kept, and how often.

const MODEL_FAULTS = [{ status: 500 }, { status: 429 }, { finish: "reset" }, { finish: "length" }, { content: " " }];
const WEIGHTS = {
  ...{ ask: 4, note: 2, editNote: 2, deleteNote: 1, generate: 2, addItem: 2, editItem: 2, removeItem: 1 },
  ...{ finalise: 1, continue: 1, save: 2, review: 2, stop: 1, mode: 1, walk: 1, approve: 3, again: 3 },
};

const action = fc.record({
  kind: fc.oneof(...Object.entries(WEIGHTS).map(([kind, weight]) => ({ arbitrary: fc.constant(kind), weight }))),
  pick: fc.nat(11),
  copies: fc.constantFrom(1, 1, 2, 3),
  // For the model calls that it leads to, in order.
  faults: fc.array(fc.option(fc.constantFrom(...MODEL_FAULTS), { freq: 2 }), { maxLength: 2 }),
});

/** The actions of one burst are all sent at once. */
export const burst = fc.noBias(fc.array(action, { minLength: 1, maxLength: 5 }));

const designNamed = (rationale) => chain({ ...handOver("first"), rationale }, handOver("second"));
const lastWord = (text) => text.match(/word\d+x/g)?.at(-1);
const pickFrom = (list, pick) => list[pick % list.length];

/** A good answer for whichever role the request is for. */
export function goodAnswer({ response_format }) {
  if (!response_format) return { content: "We have not decided that." };
  return { content: { facts: [], items: [], answer: "It is sound.", findings: [] } };
}

/** Acts on a new practice, and keeps a record of every request with what came back. */
export async function randomLearner(client, model, onModelCall = () => {}) {
  const built = await builder(client, { mode: "live" });
  const { practice } = built;
  const firstWalk = await built.walk(designNamed("At first"));
  const { key } = await firstWalk.waiting();
  const keys = [key, key.replace(/^1/, "2")];
  await practice.generate({ revise: true });

  const sent = [];
  const walks = [firstWalk.number];
  const acknowledged = (request) => request.answers.filter(({ status }) => status === 200).map(({ body }) => body);
  const ofKind = (...kinds) => sent.filter(({ kind }) => kinds.includes(kind));
  const mayHaveLanded = (request) => request.lost > 0 || acknowledged(request).length > 0;

  model.always((body) => {
    onModelCall();
    const input = body.messages.at(-1).content;
    const summarising = body.messages[0].content.includes('{"items"');
    const request = summarising ? ofKind("generate").at(-1) : sent.find(({ word }) => word === lastWord(input));
    if (request && !body.messages[0].content.includes('{"facts"')) request.calls++;
    return { ...goodAnswer(body), ...request?.faults.shift() };
  });

  /** The method, path and body of an action, given what the page last showed. */
  function requestFor({ kind, pick }, word, { notes, designs, draft }) {
    const note = pickFrom(notes, pick) ?? { id: "N1", revision: 1 };
    const item = `/documents/${draft.version}/items/${pickFrom(draft.items, pick)?.id}`;
    const { revision } = draft;
    const decide = ["POST", `/documents/${draft.version}/review`, { decision: kind, revision }];
    return {
      ask: ["POST", "/messages", { requestId: word, text: `What about ${word}?` }],
      note: ["POST", "/notes", { requestId: word, category: "goal", text: word }],
      editNote: ["PATCH", `/notes/${note.id}`, { text: word, revision: note.revision }],
      deleteNote: ["DELETE", `/notes/${note.id}`],
      generate: ["POST", "/documents", { revise: pick % 2 === 0 }],
      addItem: ["POST", `/documents/${draft.version}/items`, { category: "goal", text: word, revision }],
      editItem: ["PATCH", item, { text: word, revision }],
      removeItem: ["DELETE", `${item}?revision=${revision}`],
      finalise: decide,
      continue: decide,
      save: ["PUT", "/designs/1", { revision: designs[0].revision, design: designNamed(word) }],
      review: ["POST", "/designs/1/reviews", { requestId: word, text: `Is ${word} sound?` }],
      stop: ["POST", "/stop"],
      mode: ["PATCH", "", { mode: pick % 3 ? "live" : "offline" }],
      walk: ["POST", "/designs/1/walks", { message: word }],
      approve: ["POST", `/runs/${pickFrom(walks, pick >> 1)}/answer`, { key: keys[pick % 2], answer: APPROVE }],
    }[kind];
  }

  /** Returns whether an answer came. */
  async function send(request) {
    const answer = await practice.call(request.method, request.path, request.body).catch(() => undefined);
    if (!answer) {
      request.lost++;
      return false;
    }
    const { status, body } = answer;
    expect([200, 404, 409, 502], `${request.method} ${request.path}: ${answer.text}`).toContain(status);
    request.answers.push({ status, body });
    if (status === 200 && request.kind === "walk") walks.push(body.number);
    return true;
  }

  /** One entry for each copy to send. */
  async function prepare(actions) {
    const view = await practice.view();
    const draft = (await practice.call("GET", `/documents/${view.documents.length}`)).body;
    return actions.flatMap((each) => {
      if (each.kind === "again") return pickFrom(ofKind("ask", "note", "review", "save", "addItem"), each.pick) ?? [];
      const word = `word${sent.length}x`;
      const [method, path, body] = requestFor(each, word, { ...view, draft });
      sent.push({ ...each, faults: [...each.faults], word, method, path, body, answers: [], lost: 0, calls: 0 });
      return Array(each.copies).fill(sent.at(-1));
    });
  }

  /** Questions and reviews: stored once if answered, never if not, and paid for again only after a failure. */
  async function checkPaidFor(kind, stored, textOf) {
    for (const request of ofKind(kind)) {
      const answers = acknowledged(request);
      const found = stored.filter((entry) => lastWord(textOf(entry)) === request.word);
      expect(found, request.word).toEqual(answers.slice(0, 1));
      if (answers.length === 0) continue;
      const failures = request.answers.length - answers.length + request.lost;
      await send(request);
      expect(request.answers.at(-1)).toEqual({ status: 200, body: answers[0] });
      for (const answer of answers) expect(answer).toEqual(answers[0]);
      expect(request.calls, `model calls for ${request.word}`).toBeLessThanOrEqual(1 + failures);
    }
  }

  function checkNotes(notes) {
    const made = ofKind("note").flatMap((request) => {
      const ids = [...new Set(acknowledged(request).map(({ id }) => id))];
      expect(ids.length).toBeLessThanOrEqual(1);
      return ids.map((id) => ({ id, request }));
    });
    expect(new Set(made.map(({ id }) => id)).size).toBe(made.length);
    expect(made.map(({ id }) => id)).toEqual(expect.arrayContaining(notes.map(({ id }) => id)));

    for (const { id, request } of made) {
      const [edits, deletions] = ["editNote", "deleteNote"].map((kind) =>
        ofKind(kind).filter(({ path }) => path === `/notes/${id}`),
      );
      const note = notes.find((each) => each.id === id);
      const revisions = edits.flatMap(acknowledged).map(({ revision }) => revision);
      expect(new Set(edits.flatMap((edit) => acknowledged(edit).map(() => edit.body.revision))).size).toBe(
        revisions.length,
      );
      if (deletions.flatMap(acknowledged).length > 0) expect(note).toBeUndefined();
      if (!deletions.some(mayHaveLanded)) expect(note, id).toBeDefined();
      if (!note) continue;
      expect(note.revision).toBeGreaterThanOrEqual(Math.max(1, ...revisions));
      const authors = note.revision === 1 ? [request] : edits.filter(({ body }) => body.revision === note.revision - 1);
      expect(authors.filter(mayHaveLanded).map(({ word }) => word)).toContain(note.text);
    }
  }

  async function checkDocuments(heads) {
    const changes = ofKind("addItem", "editItem", "removeItem");
    for (const { version } of heads) {
      const final = (await practice.call("GET", `/documents/${version}`)).body;
      const own = changes.filter(({ path }) => path.startsWith(`/documents/${version}/`));
      const landed = own.flatMap(acknowledged);
      // Each change names the revision that it rests on, so it lands once at most, and alone.
      for (const request of own) expect(acknowledged(request).length).toBeLessThanOrEqual(1);
      expect(final.revision - 1).toBeGreaterThanOrEqual(landed.length);
      expect(final.revision - 1).toBeLessThanOrEqual(own.filter(mayHaveLanded).length);
      for (const request of own.filter(({ kind }) => kind !== "removeItem")) {
        for (const { items } of acknowledged(request)) expect(items.map(({ text }) => text)).toContain(request.word);
      }
      const seen = [...landed, ...ofKind("generate", "finalise", "continue").flatMap(acknowledged)];
      for (const { status, revision, items } of seen.filter((each) => each.version === version)) {
        if (status === "finalised") expect(final).toMatchObject({ status, revision });
        if (revision >= final.revision) expect(final).toMatchObject({ revision, items });
      }
    }
    for (const { version } of ofKind("generate").flatMap(acknowledged)) expect(heads[version - 1]).toBeDefined();
    for (const { status } of ofKind("finalise").flatMap(acknowledged)) expect(status).toBe("finalised");
  }

  async function checkDesigns(newest) {
    const words = [];
    for (let revision = 2; revision <= newest; revision++) {
      words[revision] = (await built.on("GET", `/revisions/${revision}`)).body.design.steps[1].rationale;
    }
    for (const request of ofKind("save")) {
      expect(words.filter((word) => word === request.word).length).toBeLessThanOrEqual(mayHaveLanded(request) ? 1 : 0);
      for (const { revision } of acknowledged(request)) expect(words[revision]).toBe(request.word);
    }
  }

  async function checkWalk(number) {
    const { status } = await built.settled(number);
    const approvals = keys.map((each) =>
      ofKind("approve").filter(({ path, body }) => path === `/runs/${number}/answer` && body.key === each),
    );
    for (const requests of approvals) expect(requests.flatMap(acknowledged).length).toBeLessThanOrEqual(1);
    const writes = async () =>
      (await built.eventsOf(number)).flatMap(({ changes = [] }) => changes.map(({ row }) => row.note));
    const written = await writes();
    expect(written).toEqual(["first", "second"].slice(0, written.length));
    expect(written.length).toBeLessThanOrEqual(approvals.filter((requests) => requests.some(mayHaveLanded)).length);
    if (status === "interrupted") return status;

    expect(written.length).toBeGreaterThanOrEqual(approvals.flat().flatMap(acknowledged).length);
    for (const each of keys.slice(written.length)) {
      expect((await practice.call("POST", `/runs/${number}/answer`, { key: each, answer: APPROVE })).status).toBe(200);
      await built.settled(number);
    }
    expect(await writes()).toEqual(["first", "second"]);
    return (await built.view(number)).status;
  }

  /** Compares what is stored with what was acknowledged, then goes on working. Returns how each walk ended. */
  async function verify() {
    await until(async () => expect((await practice.view()).running).toBeNull());
    const { messages, notes, documents, designs } = await practice.view();
    const rounds = messages.flatMap((question, at) => (at % 2 ? { question, reply: messages[at + 1] } : []));
    await checkPaidFor("ask", rounds, ({ question }) => question.text);
    await checkPaidFor("review", (await built.on("GET", "/reviews")).body.reviews, ({ question }) => question);
    checkNotes(notes);
    await checkDocuments(documents);
    await checkDesigns(designs[0].revision);
    const endings = [];
    for (const { number } of (await built.on("GET", "/runs")).body.runs) endings.push(await checkWalk(number));

    model.always(goodAnswer);
    expect((await practice.ask("Is there a deadline?")).body.reply.id).toBe(`M${messages.length + 2}`);
    const { version } = (await practice.generate()).body;
    expect((await practice.review(version, "finalise")).body.status).toBe("finalised");
    return endings;
  }

  return { prepare, send, verify };
}
