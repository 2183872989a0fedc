import Sqlite from "better-sqlite3";
import {
  allowed,
  answerMessages,
  bareCode,
  firstRows,
  messageOf,
  NOT_CODE,
  quoted,
  SqlFault,
  tablesOf,
} from "./sql-basics.js";

// The child process in which agents' own queries run. A warehouse is built once and never copied: a case's set-up is
// applied in a transaction, which is rolled back when another case comes.

/** @typedef {import("./sql-process.js").Row} Row */
/** @typedef {{ columns: string[], rows: Row[keyof Row][][], more: boolean }} Table */
/** @typedef {{ describe: number } | { select: string, now: string } | { result: string, values: Row }} Job */
/** @typedef {{ hash: string, build: string } | { hash: string, setup: string, job: Job }} Request */
/** @typedef {"notSelect" | "tooLarge"} Refusal */
/** @typedef {{ result?: unknown, refusal?: Refusal, error?: string, unknown?: true, broken?: string | import("./sql-basics.js").Localised }} Answer */

const MOST_ROWS = 10_000;
const MOST_CHARACTERS = 2_000_000;

/** @type {Map<string, { database: Sqlite.Database, setup?: string }>} */
const warehouses = new Map();

/** Each way to read the clock. Comments and other quoted text come too, so that an apostrophe in one starts no string. */
const CLOCK = new RegExp(
  String.raw`\bstrftime\s*\(\s*'[^']*'\s*\)|\b(?:date|time|datetime|julianday|unixepoch)\s*\(\s*\)|\bcurrent_(?:date|time|timestamp)\b|${NOT_CODE.source}`,
  "gis",
);

/** SQLite would read the computer's clock, and not the case's. @param {string} sql @param {string} now */
function atTime(sql, now) {
  const literal = quoted(now, "'");
  return sql.replace(CLOCK, (token) => {
    if (/^'now'$/i.test(token)) return literal;
    if (/^current_/i.test(token)) return `${token.slice(8).replace(/timestamp/i, "datetime")}(${literal})`;
    return /^\w/.test(token) ? `${token.slice(0, -1)}${token.includes("'") ? ", " : ""}${literal})` : token;
  });
}

/** As JSON can carry it without loss. @param {string | number | bigint | Buffer | null} cell */
function plainCell(cell) {
  if (Buffer.isBuffer(cell)) return cell.toString("hex");
  if (cell === null || typeof cell === "string") return cell;
  const exact = typeof cell === "bigint" ? Number.isSafeInteger(Number(cell)) : Number.isFinite(cell);
  return exact ? Number(cell) : String(cell);
}

/** Models often send a query as Markdown. @param {string} sql */
const unfenced = (sql) => /^\s*```\w*\s(.*)```\s*$/s.exec(sql)?.[1] ?? sql;

/** Two columns of one name would be one key in a row. @param {string[]} names */
const distinct = (names) => names.map((name, index) => (names.indexOf(name) === index ? name : `${name}:${index + 1}`));

/** @param {Sqlite.Database} database @param {string} sql @returns {Answer} */
function select(database, sql) {
  // A pragma can also be called as a table, under a quoted name too.
  if (!/^\s*(?:select|with|values)\b/i.test(bareCode(sql)) || /pragma_/i.test(sql)) return { refusal: "notSelect" };
  const statement = database.prepare(sql);
  if (!statement.readonly) return { refusal: "notSelect" };
  const columns = distinct(statement.columns().map(({ name }) => name));
  /** @type {Table} */
  const table = { columns, rows: [], more: false };
  let characters = 0;
  for (const row of /** @type {Iterable<Parameters<typeof plainCell>[0][]>} */ (
    statement.raw().safeIntegers().iterate()
  )) {
    table.more = table.rows.length === MOST_ROWS;
    if (table.more) break;
    characters += row.reduce((/** @type {number} */ sum, cell) => sum + (Object(cell).length ?? 8), 0);
    if (characters > MOST_CHARACTERS) return { refusal: "tooLarge" };
    table.rows.push(row.map(plainCell));
  }
  return { result: table };
}

/** @param {Sqlite.Database} database @param {Job} job @returns {Answer} */
function perform(database, job) {
  if ("result" in job) {
    const statement = database.prepare(allowed(job.result));
    if (!statement.readonly) throw new SqlFault({ en: "a warehouse is read-only", zh: "数据仓库是只读的" });
    return { result: JSON.parse(String(statement.pluck().get(job.values) ?? "null")) };
  }
  if ("describe" in job) {
    const tables = tablesOf(database).map((name) => {
      const columns = database.prepare(`SELECT * FROM ${quoted(name)}`).columns();
      return {
        name,
        columns: columns.map((column) => ({ name: column.name, type: column.type })),
        sample: firstRows(database, name, job.describe),
      };
    });
    return { result: { tables } };
  }
  try {
    const sql = unfenced(job.select);
    return select(database, job.now ? atTime(sql, job.now) : sql);
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** @param {Request} request @returns {Answer} */
function answer(request) {
  const warehouse = warehouses.get(request.hash);
  if ("build" in request) {
    if (warehouse) return {};
    const database = new Sqlite(":memory:").exec("PRAGMA temp_store = MEMORY").exec(allowed(request.build));
    warehouses.set(request.hash, { database });
    return {};
  }
  if (!warehouse) return { unknown: true };
  const { database } = warehouse;
  if (warehouse.setup !== request.setup || !database.inTransaction) {
    if (/\b(?:commit|rollback)\b/i.test(bareCode(request.setup)))
      throw new SqlFault({ en: "a set-up cannot end a transaction", zh: "案例的准备语句不能结束事务" });
    warehouse.setup = undefined;
    database.exec(database.inTransaction ? "ROLLBACK; BEGIN" : "BEGIN").exec(allowed(request.setup));
    warehouse.setup = request.setup;
  }
  return perform(database, request.job);
}

answerMessages(answer);
