import { z } from "zod";
import { fingerprint } from "../text/fingerprint.ts";
import type { Database } from "./open-database.ts";

// A practice as plain rows. The tables are found from the schema, so a new one cannot be left out.

const Row = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));
type Row = z.infer<typeof Row>;

/** By table, without the practice's id. Its own row has the scenario's text in place of the snapshot's hash. */
export const Rows = z.object({ practices: z.tuple([Row]) }).catchall(z.array(Row));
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
    for (const { name } of ownTables(database))
      insert(name, z.array(Row).parse(tables[name]), { practice_id: practiceId });
  })();
}
