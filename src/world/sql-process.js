import Sqlite from "better-sqlite3";
import { rankPassages } from "./rank-passages.js";
import { allowed, answerMessages, firstRows, quoted, SqlFault, tablesOf } from "./sql-basics.js";

// The child process in which a scenario's own SQL runs. It is JavaScript so that Node can start it as it is.

/** @typedef {Record<string, string | number | null>} Row */
/** @typedef {{ table: string, change: "added" | "updated" | "removed", row: Row }} Change */
/** @typedef {{ tool: import("../scenario/world-schema.ts").Tool, values: Row }} Call */
/** @typedef {{ hash: string, schema: string, rows: Record<string, unknown[][]>, setup: string, calls: Call[] }} Recipe */
/** @typedef {{ id: number, recipe?: Recipe, call?: Call, select?: string, shown?: number, closed: number[] }} Request */
/** @typedef {{ result?: unknown, error?: string, changes?: Change[], unknown?: true, broken?: string | import("./sql-basics.js").Localised }} Answer */

const MOST_RESULT_BYTES = 200_000;

/** @type {Map<string, Buffer>} */
const images = new Map();
/** @type {Map<number, Sqlite.Database>} */
const copies = new Map();

/** Triggers note each change, so that the grader needs no second look at the tables. @param {Sqlite.Database} database */
function watch(database) {
  const events = [
    ["INSERT", "added", "new"],
    ["UPDATE", "updated", "new"],
    ["DELETE", "removed", "old"],
  ];
  for (const table of tablesOf(database)) {
    const columns = database.prepare(`SELECT * FROM ${quoted(table)}`).columns();
    for (const [event, change, side] of events) {
      const row = columns.map(({ name }) => `${quoted(name, "'")}, ${side}.${quoted(name)}`);
      database.exec(`CREATE TRIGGER ${quoted(`noted ${table} ${change}`)} AFTER ${event} ON ${quoted(table)}
        BEGIN SELECT note_change(${quoted(table, "'")}, '${change}', ${row}); END`);
    }
  }
}

/** @type {Change[]} */
let changes = [];

/** @param {Buffer | string} source */
function connect(source) {
  const database = new Sqlite(source);
  database.pragma("temp_store = MEMORY");
  return database.function("note_change", { varargs: true }, (table, change, ...namesAndValues) => {
    const cells = namesAndValues.flatMap((name, index) => (index % 2 ? [] : [[name, namesAndValues[index + 1]]]));
    return changes.push({ table, change, row: Object.fromEntries(cells) });
  });
}

/** @param {Recipe} recipe */
function imageOf({ schema, rows }) {
  const database = connect(":memory:").exec(allowed(schema));
  for (const [table, entries] of Object.entries(rows)) {
    for (const row of entries) database.prepare(`INSERT INTO ${quoted(table)} VALUES (${row.map(() => "?")})`).run(row);
  }
  watch(database);
  const image = database.serialize();
  database.close();
  return image;
}

/** @param {Sqlite.Database} database @param {Call} call @returns {Answer} */
function perform(database, { tool, values }) {
  const prepared = (/** @type {string} */ sql) => database.prepare(allowed(sql));
  changes = [];
  return database.transaction(() => {
    const unmet = tool.requires.find(({ sql }) => !prepared(sql).get(values));
    if (unmet) return { error: unmet.error };
    for (const sql of tool.writes) prepared(sql).run(values);
    const query = prepared(tool.result);
    const json =
      tool.kind === "search"
        ? JSON.stringify({ passages: rankPassages(/** @type {Row[]} */ (query.all(values)), `${values.query}`) })
        : String(query.pluck().get(values) ?? "null");
    if (json.length > MOST_RESULT_BYTES) throw new SqlFault({ en: "the result is too large", zh: "结果太大" });
    return { result: JSON.parse(json), changes };
  })();
}

/** @param {Recipe} recipe */
function build(recipe) {
  const image = images.get(recipe.hash) ?? imageOf(recipe);
  images.set(recipe.hash, image);
  const database = connect(image).exec(allowed(recipe.setup));
  for (const call of recipe.calls) perform(database, call);
  return database;
}

/** @param {Request} request @returns {Answer} */
function answer({ id, recipe, call, select, shown = 0, closed }) {
  for (const old of closed) {
    copies.get(old)?.close();
    copies.delete(old);
  }
  if (recipe) copies.set(id, build(recipe));
  const database = copies.get(id);
  if (!database) return { unknown: true };
  if (call) return perform(database, call);
  if (select) return { result: database.prepare(allowed(select)).all().slice(0, shown) };
  return { result: Object.fromEntries(tablesOf(database).map((table) => [table, firstRows(database, table, shown)])) };
}

answerMessages(answer);
