import { readdirSync, readFileSync } from "node:fs";
import type Sqlite from "better-sqlite3";
import { packagePath } from "../package-path.ts";

const FOLDER = packagePath("src/database/migrations");

/** Each migration's SQL, in order. A database's format is the number of them that it has had. */
export const MIGRATIONS = readdirSync(FOLDER)
  .filter((name) => /^\d+-.*\.sql$/.test(name))
  .sort()
  .map((name) => readFileSync(`${FOLDER}/${name}`, "utf8"));

export const formatOf = (database: Sqlite.Database) => Number(database.pragma("user_version", { simple: true }));

/** All or nothing, so that a failure leaves a format that the earlier release still opens. */
export function migrate(database: Sqlite.Database, migrations = MIGRATIONS): void {
  const due = migrations.slice(formatOf(database));
  if (due.length === 0) return;
  database.transaction(() => {
    for (const sql of due) database.exec(sql);
    database.pragma(`user_version = ${migrations.length}`);
  })();
}
