import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { backUp } from "./back-up.ts";
import { emptyLog } from "./empty-log.ts";
import { databaseExists, inspectDatabase } from "./inspect-database.ts";
import { formatOf, MIGRATIONS, migrate } from "./migrate.ts";

export type Database = Sqlite.Database;

/** Opens the learner's database and brings it up to date, after a backup. A newer or damaged one is refused. */
export function openDatabase(file: string, migrations = MIGRATIONS): Database {
  if (databaseExists(file)) {
    inspectDatabase(file, migrations.length, (found) => {
      const format = formatOf(found);
      const name = `format-${format}-${new Date().toISOString().replace(/\W/g, "")}.sqlite3`;
      if (format > 0 && format < migrations.length) backUp(found, join(dirname(file), "backups", name));
    });
  }

  const database = new Sqlite(file);
  database.pragma("journal_mode = WAL");
  database.pragma("synchronous = FULL");
  database.pragma("foreign_keys = ON");
  database.pragma("secure_delete = ON");
  // By default the log grows to 4 MB, many times the size of the data.
  database.pragma("wal_autocheckpoint = 64");
  migrate(database, migrations);
  // The last process may have died between deleting a practice and doing this.
  emptyLog(database);
  return database;
}
