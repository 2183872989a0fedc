import { randomUUID } from "node:crypto";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import Sqlite from "better-sqlite3";
import { z } from "zod";
import { MIGRATIONS, migrate } from "../database/migrate.ts";
import type { Database } from "../database/open-database.ts";
import { unpack } from "../database/packed-json.ts";
import { insertRows, Rows, rowsOfPractice } from "../database/practice-rows.ts";
import { viewDebrief } from "../debrief/debrief.ts";
import { AppError } from "../errors/app-error.ts";
import { shapeFault } from "../text/json-shape.ts";
import { viewDesign, viewReviews } from "./design-view.ts";
import { designMarkdown, requirementsMarkdown } from "./markdown-exports.ts";
import { viewPractice } from "./practice-view.ts";
import { openRecords, type Records } from "./records.ts";
import { endInterruptedRuns } from "./run-manager.ts";
import { viewRun } from "./run-view.ts";

// A practice's file is its rows, in the format of the database that they came from. An import loads them into a scratch
// database of that format, so the same migrations bring a file and a database up to date.

export const MOST_FILE_BYTES = 50_000_000;

// More than a real file of that size holds. The largest cells are events with a query's rows in them.
const MOST_VALUES = { file: 2_500_000, event: 1_000_000, cell: 250_000 };

const MOST_RUN_BYTES = 100_000_000;

const KIND = "agent-lab-practice";
const Head = z.object({ kind: z.literal(KIND), format: z.int().positive(), tables: z.unknown() });

export function exportPractice(database: Database, practiceId: string): Buffer {
  const tables = rowsOfPractice(database, practiceId);
  // Escaped, so that a bare U+FFFD in a file can only come from saving it in another encoding.
  const file = Buffer.from(
    JSON.stringify({ kind: KIND, format: MIGRATIONS.length, tables }).replaceAll("\uFFFD", "\\ufffd"),
  );
  if (file.length > MOST_FILE_BYTES) throw new AppError("practice_too_large");
  return file;
}

function readHead(bytes: Buffer) {
  const text = legacyHookDecode(bytes);
  const looksLikeOurs = text.slice(0, 200).includes(KIND);
  if (looksLikeOurs && text.includes("\uFFFD")) throw new AppError("file_not_utf8");
  const unreadable = new AppError(looksLikeOurs ? "practice_file_damaged" : "not_a_practice");
  if (shapeFault(text, { values: MOST_VALUES.file, depth: 100 })) throw unreadable;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw unreadable;
  }
  const { data } = Head.safeParse(json);
  if (!data) throw new AppError("not_a_practice");
  if (data.format > MIGRATIONS.length) throw new AppError("practice_file_newer");
  return data;
}

/** Throws if any page of the practice could not be shown, which is cheaper to find now than after it is stored. */
function showEverything(records: Records, practiceId: string): void {
  const { scenario } = records.practices.get(practiceId);
  viewDebrief(records, practiceId, scenario, "en");
  for (const { version, status } of viewPractice(records, practiceId, undefined, "en").documents) {
    const key = { practiceId, version };
    requirementsMarkdown(records, key);
    if (status !== "finalised") continue;
    viewDesign(records, key, "en");
    designMarkdown(records, key, viewReviews(records, key, undefined, "en"));
  }
  for (const run of records.runs.list(practiceId)) viewRun(records, run, "en");
}

/** Many cells are JSON themselves, and are parsed whenever they are read. */
function withModestCells(rows: Rows): Rows {
  for (const row of Object.values(rows).flat()) {
    for (const [column, cell] of Object.entries(row)) {
      const values = column === "event" ? MOST_VALUES.event : MOST_VALUES.cell;
      if (/^\s*[[{]/.test(`${cell}`) && shapeFault(`${cell}`, { values })) throw new Error(`${column} is too large.`);
    }
  }
  const unpacked = new Map<unknown, number>();
  for (const { run, event } of rows.run_events ?? []) {
    const { type, events } = JSON.parse(`${event}`);
    const trace = type === "trial" ? unpack(events, MOST_RUN_BYTES - (unpacked.get(run) ?? 0)) : "";
    unpacked.set(run, (unpacked.get(run) ?? 0) + trace.length);
    if (trace.length > MOST_VALUES.event && shapeFault(trace, { values: MOST_VALUES.event }))
      throw new Error("A trace is too large.");
  }
  return rows;
}

function checkedRows({ format, tables }: z.infer<typeof Head>, practiceId: string): Rows {
  const scratch = new Sqlite(":memory:");
  try {
    migrate(scratch, MIGRATIONS.slice(0, format));
    insertRows(scratch, withModestCells(Rows.parse(tables)), practiceId);
    migrate(scratch);
    const records = openRecords(scratch);
    endInterruptedRuns(records);
    showEverything(records, practiceId);
    return rowsOfPractice(scratch, practiceId);
  } catch {
    throw new AppError("practice_file_damaged");
  } finally {
    scratch.close();
  }
}

/** Always as a new practice, so that nothing here can be overwritten. Returns its id. */
export function importPractice(database: Database, bytes: Buffer): string {
  const practiceId = randomUUID();
  insertRows(database, checkedRows(readHead(bytes), practiceId), practiceId);
  return practiceId;
}
