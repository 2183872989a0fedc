import { randomUUID } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { rowsOfPractice } from "../../src/database/practice-rows.ts";
import { runCommand, spawnApp } from "../support/app-process.ts";
import { builder } from "../support/builder.ts";
import { clientFor, fakeModel, startApp } from "../support/client.ts";
import { newHome, oneLine, running } from "../support/command.ts";
import { chain, step } from "../support/designs.ts";
import { goodAnswer } from "../support/random-learner.ts";
import { LONG, PATIENT } from "../support/seeds.ts";
import { startAppOnSmallDisk, withFilesUpTo } from "../support/small-disk.ts";
import { APPROVE, handOver, pagesOf, wholePractice } from "../support/whole-practice.ts";

const DISK_FULL = { status: 507, body: { error: { code: "disk_full" } } };
const TWO_WRITES = chain(handOver("first"), handOver("second"));

/** The learner's work, less what a failed attempt may leave: its question, and where the graph stood. */
function workIn({ database }, { id }) {
  const { practices, pending_questions, question_requests, documents, design_reviews, ...rest } = rowsOfPractice(
    database,
    id,
  );
  return {
    ...rest,
    documents: documents.map(({ in_review, ...document }) => document),
    reviews: design_reviews.filter(({ number }) => number),
  };
}

/** Tries `attempt` with the disk filling at its first write, then its second, until it has room for all. */
async function atEachWrite(attempt, stride = 1) {
  for (const refusals of [Infinity, 1]) {
    let rows = 0;
    while (await attempt(rows, refusals)) {
      rows += stride;
      expect(rows).toBeLessThan(150);
    }
    expect(rows).toBeGreaterThan(0);
  }
}

const newDraft = async (practice) => {
  await practice.note("Something new");
  return (await practice.generate()).body.version;
};

// Each prepares with room to spare, and returns the request. Then come the things that it adds one to.
const ACTIONS = {
  "a question": [
    () => ["POST", "/messages", { requestId: randomUUID(), text: "Why now?" }],
    ({ messages }) => messages.length / 2,
  ],
  "a note, during a review": [
    async ({ practice }) => {
      await practice.generate({ revise: true });
      return ["POST", "/notes", { requestId: randomUUID(), category: "goal", text: "A note" }];
    },
    ({ notes }) => notes.length,
  ],
  "a document": [
    async ({ practice }) => {
      await practice.note("Something new");
      return ["POST", "/documents", {}];
    },
    ({ documents }) => documents.length,
  ],
  "an item": [
    async ({ practice }) => {
      const { version } = (await practice.generate({ revise: true })).body;
      await practice.review(version, "continue");
      return ["POST", `/documents/${version}/items`, { category: "goal", text: "An item" }];
    },
    ({ documents }) => documents.at(-1).revision,
  ],
  finalising: [
    async ({ practice }) => ["POST", `/documents/${await newDraft(practice)}/review`, { decision: "finalise" }],
    ({ documents }) => documents.filter(({ finalised_at }) => finalised_at).length,
  ],
  "a design": [
    async ({ on }) => ["PUT", "/designs/1", { revision: (await on("GET", "")).body.revision, design: TWO_WRITES }],
    ({ designs }) => designs.length,
  ],
  "a review": [
    () => ["POST", "/designs/1/reviews", { requestId: randomUUID(), text: "Is it sound?" }],
    ({ reviews }) => reviews.length,
  ],
};

describe("at whichever write the disk fills", PATIENT, () => {
  it.each(Object.keys(ACTIONS))("%s is either saved, or refused and saved once on a retry", async (name) => {
    const [prepare, count] = ACTIONS[name];
    const model = await fakeModel();
    model.always(goodAnswer);
    const app = await startAppOnSmallDisk(model.environment);
    const built = await builder(app, { mode: LONG || name === "a question" ? "live" : "offline" });
    const { practice } = built;
    await atEachWrite(async (rows, refusals) => {
      const request = await prepare(built);
      const before = workIn(app, practice);
      app.fillAfter(rows, refusals);
      const answer = await practice.call(...request);
      const filled = app.makeRoom();
      if (answer.status !== 200) {
        expect(answer, `after ${rows} rows`).toMatchObject(DISK_FULL);
        expect(workIn(app, practice), `after ${rows} rows`).toEqual(before);
        expect((await practice.call(...request)).status).toBe(200);
      }
      // The next action starts from whatever checkpoint was left, and prunes the rest.
      expect((await practice.call("DELETE", "/pending")).status).toBe(200);
      expect(count(workIn(app, practice)), `after ${rows} rows`).toBe(count(before) + 1);
      return filled;
    });
  });

  it("a walk-through waits, finishes or says why it could not, and repeats no write", async () => {
    const app = await startAppOnSmallDisk();
    const { practice, on, save, settled, eventsOf } = await builder(app);
    await save(chain(handOver("only")));
    await atEachWrite(async (rows, refusals) => {
      let filled = false;
      async function withRetry(request) {
        const answer = await request();
        if (answer.status === 200) return answer;
        expect(answer).toMatchObject(DISK_FULL);
        filled = app.makeRoom();
        return request();
      }
      app.fillAfter(rows, refusals);
      const { number } = (await withRetry(() => on("POST", "/walks", { message: "Help" }))).body;
      if ((await settled(number)).status === "waiting") {
        const { key } = (await eventsOf(number)).at(-1);
        await withRetry(() => practice.call("POST", `/runs/${number}/answer`, { key, answer: APPROVE }));
      }
      const events = await eventsOf(number);
      const writes = events.flatMap(({ changes = [] }) => changes).length;
      if (events.at(-1).status === "finished") expect(writes).toBe(1);
      else expect(JSON.stringify(events.at(-1)), `after ${rows} rows`).toMatch(/not_run.*disk is full/);
      return app.makeRoom() || filled;
    });
    expect((await on("GET", "/runs")).body.runs.filter(({ status }) => status === "running")).toEqual([]);
  });

  it("an acceptance run ends, and does not stand in the way of the next", async () => {
    const app = await startAppOnSmallDisk();
    const { on, save, settled, eventsOf } = await builder(app);
    await save(chain(handOver("only")));
    const streams = [];
    await atEachWrite(
      async (rows, refusals) => {
        app.fillAfter(rows, refusals);
        const answer = await on("POST", "/acceptance");
        if (answer.status !== 200) expect(answer).toMatchObject(DISK_FULL);
        else {
          const { status } = await settled(answer.body.number);
          streams.push(await eventsOf(answer.body.number));
          if (status !== "finished") expect(JSON.stringify(streams.at(-1).at(-1))).toMatch(/not_run.*disk is full/);
        }
        return app.makeRoom();
      },
      LONG ? 1 : 13,
    );
    // The cases that were under way when a run ended add nothing to it.
    for (const events of streams) expect(events.findIndex(({ type }) => type === "done")).toBe(events.length - 1);
  });

  it("an import or a deletion happens whole or not at all", async () => {
    const app = await startAppOnSmallDisk();
    const practice = await wholePractice(app);
    const { bytes } = await practice.call("GET", "/export");
    const everything = () => ({
      practices: app.database.prepare("SELECT id FROM practices").all(),
      checkpoints: app.database.prepare("SELECT thread_id FROM checkpoints").all(),
      work: workIn(app, practice),
    });
    for (const request of [() => app.call("POST", "/practices/import", bytes), () => practice.call("DELETE")]) {
      const before = everything();
      for (let rows = 0; ; rows += LONG ? 1 : 17) {
        app.fillAfter(rows);
        const answer = await request();
        if (!app.makeRoom()) {
          expect([rows > 0, answer.status]).toEqual([true, 200]);
          break;
        }
        expect(answer).toMatchObject(DISK_FULL);
        expect(everything()).toEqual(before);
      }
    }
  });
});

it("says so when SQLite itself has no page left, and goes on once it has", PATIENT, async () => {
  const app = await startAppOnSmallDisk();
  const { practice, save } = await builder(app);
  const long = "退".repeat(4000);
  await practice.note(long);
  const { bytes } = await practice.call("GET", "/export");
  const requests = [
    () => practice.note(long),
    () => practice.ask(long),
    () => practice.generate(),
    () => save(chain(step("a", "rule", { rationale: long }))),
    () => practice.call("POST", "/designs/1/walks", { message: long }),
    () => app.call("POST", "/practices/import", bytes),
  ];
  for (const request of requests) {
    const before = workIn(app, practice);
    app.database.exec("VACUUM; PRAGMA max_page_count = 1");
    expect(await request()).toMatchObject(DISK_FULL);
    expect(workIn(app, practice)).toEqual(before);
    app.database.pragma("max_page_count = 1000000");
    expect((await request()).status).toBe(200);
  }
  expect(app.database.pragma("integrity_check", { simple: true })).toBe("ok");
});

describe.skipIf(process.platform === "win32")("when the system lets no file grow", PATIENT, () => {
  it("the real process stays up, reports every failed commit, and has lost nothing afterwards", async () => {
    const home = newHome();
    const app = { ...(await running(home)) };
    const client = clientFor(app);
    const { practice, on, save, settled } = await builder(client);
    await save(TWO_WRITES);
    const { bytes } = await practice.call("GET", "/export");
    const waiting = (await on("POST", "/walks", { message: "Help" })).body.number;
    await settled(waiting);
    // Deleting empties the log, so that the limit is met while writing to it.
    await (await client.startPractice()).call("DELETE");
    await app.kill();

    Object.assign(app, await spawnApp(home, {}, undefined, withFilesUpTo(100_000)));
    onTestFinished(app.kill);
    let notes = 0;
    while ((await practice.note(`Note ${notes}`)).status === 200) expect(++notes).toBeLessThan(100);
    for (let flips = 0; (await practice.call("PATCH", "", { mode: flips % 2 ? "offline" : "live" })).status === 200; )
      expect(++flips).toBeLessThan(100);
    const answers = [
      await practice.ask("Why now?"),
      await practice.generate({ revise: true }),
      await save(TWO_WRITES),
      await on("POST", "/walks", { message: "Help" }),
      await on("POST", "/acceptance"),
      await client.call("POST", "/practices/import", bytes),
      await practice.call("DELETE"),
    ];
    // The last flip that fitted may have left it live, with no model set.
    for (const { body } of answers) expect(["disk_full", "model_not_configured"]).toContain(body.error?.code);
    expect(answers.at(-1).status).toBe(507);
    await app.kill();

    Object.assign(app, await running(home));
    await practice.call("PATCH", "", { mode: "offline" });
    expect((await practice.view()).notes).toHaveLength(notes);
    expect((await settled(waiting)).status).toBe("waiting");
    expect((await practice.ask("Why now?")).status).toBe(200);
  });

  it("the app says in one line why it cannot start, and starts once there is room", async () => {
    const { app, home, startPractice } = await startApp();
    const { id } = await startPractice();
    app.close();
    expect(await runCommand(home, {}, [], undefined, withFilesUpTo(1000)).exited).toEqual(oneLine("disk is full"));
    expect(
      (
        await clientFor(await running(home))
          .practiceAt(id)
          .view()
      ).id,
    ).toBe(id);
  });

  it("`backup` fails in one line, leaves no part of a file, and works once there is room", async () => {
    const app = await startApp();
    const practice = await wholePractice(app);
    const pages = await pagesOf(practice);
    const folder = newHome();
    const backUp = (launcher) => runCommand(app.home, {}, ["backup", join(folder, "copy")], undefined, launcher).exited;
    expect(await backUp(withFilesUpTo(50_000))).toEqual(oneLine("disk is full"));
    expect(readdirSync(folder)).toEqual([]);
    expect(await pagesOf(practice)).toEqual(pages);
    expect([(await backUp()).status, readdirSync(folder)]).toEqual([0, ["copy"]]);
  });
});
