import { readdirSync, readFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { StartError } from "../errors/start-error.ts";
import { packagePath } from "../package-path.ts";

export type Database = Sqlite.Database;

const MIGRATIONS = "src/database/migrations";

/** Opens the learner's database and brings it up to date. `user_version` counts the migrations applied. */
export function openDatabase(file: string): Database {
  const database = new Sqlite(file);
  const migrations = readdirSync(packagePath(MIGRATIONS))
    .filter((name) => /^\d+-.*\.sql$/.test(name))
    .sort();
  const applied = Number(database.pragma("user_version", { simple: true }));
  if (applied > migrations.length) {
    database.close();
    throw new StartError(`${file} was written by a newer Agent Lab. Update the app; the file is untouched.`);
  }

  database.pragma("journal_mode = WAL");
  database.pragma("synchronous = FULL");
  database.pragma("foreign_keys = ON");
  database.pragma("secure_delete = ON");
  // By default the log grows to 4 MB, many times the size of the data.
  database.pragma("wal_autocheckpoint = 64");

  for (const [index, name] of migrations.entries()) {
    if (index < applied) continue;
    database.transaction(() => {
      database.exec(readFileSync(packagePath(MIGRATIONS, name), "utf8"));
      database.pragma(`user_version = ${index + 1}`);
    })();
  }
  return database;
}
