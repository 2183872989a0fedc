import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { MIGRATIONS } from "../../src/database/migrate.ts";
import { openDatabase } from "../../src/database/open-database.ts";
import { pack } from "../../src/database/packed-json.ts";
import { until } from "../support/builder.ts";
import { startApp } from "../support/client.ts";
import { newHome } from "../support/command.ts";
import { APPROVE, pagesOf, wholePractice } from "../support/whole-practice.ts";

const exported = async (practice) => (await practice.call("GET", "/export")).bytes;
const imported = async (app, bytes) => app.practiceAt((await app.call("POST", "/practices/import", bytes)).body.id);

/** The waiting run goes on without repeating its write, and so does the interview. */
async function expectToGoOn(practice) {
  const events = await practice.listen({}, "/runs/3");
  await until(() => expect(events.filter(({ type }) => type === "question")).toHaveLength(2));
  await practice.call("POST", "/runs/3/answer", { key: events.at(-1).key, answer: APPROVE });
  await until(() => expect(events.at(-1)).toMatchObject({ type: "done", status: "finished" }));
  expect(events.flatMap(({ changes = [] }) => changes.map(({ row }) => row.note))).toEqual(["first", "second"]);
  expect((await practice.ask("Is there a deadline?")).body.reply.id).toBe("M9");
}

describe("a practice's file", () => {
  it("carries the whole practice to another machine, where it goes on", async () => {
    const original = await wholePractice(await startApp());
    const bytes = await exported(original);
    const { tables } = JSON.parse(bytes);
    expect(Object.keys(tables).filter((name) => tables[name].length === 0)).toEqual([]);

    const copy = await imported(await startApp(), bytes);
    const pages = await pagesOf(original);
    expect(pages.filter(({ status }) => status !== 200)).toEqual([]);
    expect(await pagesOf(copy)).toEqual(pages);
    expect(await exported(copy)).toEqual(bytes);
    await expectToGoOn(copy);
  });

  it("reads the same however it was saved again, and is refused by cause when it cannot be", async () => {
    const app = await startApp();
    const practice = await app.startPractice({ language: "zh" });
    await practice.ask("为什么现在要做？");
    const bytes = await exported(practice);
    const file = JSON.parse(bytes);
    const pretty = `\uFEFF${JSON.stringify(file, null, 2).replaceAll("\n", "\r\n")}`;
    for (const saved of [Buffer.from(pretty), Buffer.from(pretty, "utf16le")]) {
      expect(await exported(await imported(app, saved))).toEqual(bytes);
    }

    const withTables = (tables) => ({ ...file, tables: { ...file.tables, ...tables } });
    const [first] = file.tables.messages;
    const bomb = { type: "trial", events: pack("x".repeat(100_000_000)) };
    const refusals = [
      [Buffer.alloc(0), "not_a_practice"],
      [{ design: {} }, "not_a_practice"],
      [bytes.subarray(0, bytes.lastIndexOf("runs")), "practice_file_damaged"],
      [Buffer.concat([bytes.subarray(0, 300), Buffer.from([0xd6, 0xd0]), bytes.subarray(300)]), "file_not_utf8"],
      [{ ...file, format: 999 }, "practice_file_newer"],
      [withTables({ notes: undefined }), "practice_file_damaged"],
      [withTables({ messages: [first, first] }), "practice_file_damaged"],
      [withTables({ messages: [{ ...first, marks: "{" }] }), "practice_file_damaged"],
      [withTables({ practices: [{ ...file.tables.practices[0], scenario: "{}" }] }), "practice_file_damaged"],
      [withTables({ run_events: [{ run: 1, id: 1, event: JSON.stringify(bomb) }] }), "practice_file_damaged"],
      [Buffer.alloc(50_000_001), "practice_too_large"],
    ];
    for (const [body, code] of refusals)
      expect((await app.call("POST", "/practices/import", body)).body.error.code).toBe(code);
    expect((await app.call("GET", "/practices")).body).toHaveLength(3);
  });
});

const fixture = (format, name) => join("tests/fixtures", `format-${format}`, `${name}.gz`);

it.runIf(process.env.WRITE_FIXTURE)("writes the newest format's fixture, if it has none", async () => {
  const format = MIGRATIONS.length;
  expect(existsSync(fixture(format, "practice.json"))).toBe(false);
  const app = await startApp();
  const file = await exported(await wholePractice(app));
  app.app.close();
  mkdirSync(join(fixture(format, "any"), ".."), { recursive: true });
  writeFileSync(fixture(format, "practice.json"), gzipSync(file));
  writeFileSync(fixture(format, "practice.sqlite3"), gzipSync(readFileSync(join(app.home, "data/practice.sqlite3"))));
});

it.each(MIGRATIONS.map((_, index) => index + 1))("a database and a file of format %i open whole", async (format) => {
  const read = (name) => gunzipSync(readFileSync(fixture(format, name)));
  const app = await startApp();
  app.app.close();
  writeFileSync(join(app.home, "data/practice.sqlite3"), read("practice.sqlite3"));
  await app.restart();
  const stored = app.practiceAt((await app.call("GET", "/practices")).body[0].id);
  const fromFile = await imported(app, read("practice.json"));

  expect(JSON.parse(await exported(stored)).tables).toMatchObject(JSON.parse(read("practice.json")).tables);
  const pages = await pagesOf(stored);
  expect(pages.filter(({ status }) => status !== 200)).toEqual([]);
  expect(await pagesOf(fromFile)).toEqual(pages);
  for (const practice of [stored, fromFile]) await expectToGoOn(practice);
});

it("takes a backup before a migration, and a migration that fails changes nothing", () => {
  const home = newHome();
  const file = join(home, "practice.sqlite3");
  openDatabase(file).exec("INSERT INTO scenario_snapshots VALUES ('a', 'kept')").close();
  openDatabase(file).close();
  expect(existsSync(join(home, "backups"))).toBe(false);

  const stateOf = (path) => {
    const database = new Sqlite(path);
    const state = [
      database.pragma("user_version", { simple: true }),
      database.prepare("SELECT scenario FROM scenario_snapshots").pluck().get(),
    ];
    database.close();
    return state;
  };
  const change = "UPDATE scenario_snapshots SET scenario = 'changed'";
  expect(() => openDatabase(file, [...MIGRATIONS, change, "NOT SQL"])).toThrow(/syntax/);
  expect(stateOf(file)).toEqual([MIGRATIONS.length, "kept"]);
  openDatabase(file, [...MIGRATIONS, change]).close();
  expect(stateOf(file)).toEqual([MIGRATIONS.length + 1, "changed"]);
  expect(stateOf(join(home, "backups", readdirSync(join(home, "backups")).at(-1)))).toEqual([
    MIGRATIONS.length,
    "kept",
  ]);
});
