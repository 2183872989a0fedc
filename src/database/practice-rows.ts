import { z } from "zod";
import { fingerprint } from "../text/fingerprint.ts";
import type { Database } from "./open-database.ts";

// A practice as plain rows. The tables are found from the schema, so a new one cannot be left out.

type Row = Record<string, string | number | null>;

const isCell = (cell: unknown) => cell === null || typeof cell === "string" || typeof cell === "number";
const isRow = (row: unknown) => typeof row === "object" && row !== null && Object.values(row).every(isCell);
// By hand, to stop at the first bad row: a schema would describe every one, and run out of memory.
const Table = z.custom<Row[]>((rows) => Array.isArray(rows) && rows.every(isRow));

/** By table, without the practice's id. Its own row has the scenario's text in place of the snapshot's hash. */
export const Rows = z.object({ practices: z.tuple([z.custom<Row>(isRow)]) }).catchall(Table);
export type Rows = { practices: [Row] } & Record<string, Row[]>;

const ownTables = (database: Database) =>
  database
    .prepare<[], { name: string; withoutRowid: number }>(
      `SELECT tables.name, wr AS withoutRowid FROM pragma_table_list AS tables, pragma_table_info(tables.name) AS columns
       WHERE columns.name = 'practice_id' ORDER BY tables.name`,
    )
    .all();

export function rowsOfPractice(database: Database, practiceId: string): Rows {
  const select = (sql: string) => database.prepare<[string], Row>(sql).all(practiceId);
  const [{ id, hash, snapshot, ...practice } = {}] = select(
    "SELECT * FROM practices JOIN scenario_snapshots ON hash = snapshot WHERE id = ?",
  );
  const tables = ownTables(database).map(({ name, withoutRowid }) => {
    // In some tables the order of insertion is part of the record.
    const rows = select(`SELECT * FROM ${name} WHERE practice_id = ? ${withoutRowid ? "" : "ORDER BY rowid"}`);
    return [name, rows.map(({ practice_id, ...row }) => row)];
  });
  return { practices: [practice], ...Object.fromEntries(tables) };
}

/** All or nothing. It throws unless the tables and their columns are exactly this database's. */
export function insertRows(database: Database, { practices, ...tables }: Rows, practiceId: string): void {
  function insert(table: string, rows: Row[], shared: Row): void {
    const columns = database.prepare(`SELECT * FROM ${table}`).columns();
    const statement = database.prepare(`INSERT INTO ${table} VALUES (${columns.map(({ name }) => `@${name}`)})`);
    for (const row of rows) statement.run({ ...row, ...shared });
  }

  database.transaction(() => {
    const [{ scenario, ...practice }] = practices;
    // Worked out here, so that a file cannot put its scenario in the place of another practice's.
    const snapshot = fingerprint(JSON.parse(String(scenario)));
    database.prepare("INSERT OR IGNORE INTO scenario_snapshots VALUES (?, ?)").run(snapshot, scenario);
    insert("practices", [practice], { id: practiceId, snapshot });
    for (const { name } of ownTables(database)) insert(name, Table.parse(tables[name]), { practice_id: practiceId });
  })();
}
