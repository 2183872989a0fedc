import Sqlite from "better-sqlite3";
import { vi } from "vitest";
import { startApp } from "./client.ts";

/** The app in this process, with its own connection to the database and the means to run out of room on it. */
export async function startAppOnSmallDisk(environment) {
  const pragma = vi.spyOn(Sqlite.prototype, "pragma");
  const app = await startApp(environment);
  const database = pragma.mock.contexts.at(-1);
  pragma.mockRestore();

  // A limit on pages only stops a write that needs a new one. A real disk can stop any, which these triggers do too.
  const plenty = { rows: Infinity, refusals: Infinity };
  let room = { ...plenty };
  database.function("take_room", () => {
    if (room.rows-- > 0 || room.refusals-- <= 0) return null;
    throw new Sqlite.SqliteError("database or disk is full", "SQLITE_FULL");
  });

  return {
    ...app,
    database,
    /** Lets this many rows be written, and refuses the next ones. */
    fillAfter(rows, refusals = Infinity) {
      for (const table of database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all()) {
        for (const change of ["INSERT", "UPDATE", "DELETE"]) {
          database.exec(
            `CREATE TEMP TRIGGER IF NOT EXISTS ${table}_${change} BEFORE ${change} ON ${table} BEGIN SELECT take_room(); END`,
          );
        }
      }
      room = { rows, refusals };
    },
    /** Returns whether the disk had filled up. */
    makeRoom() {
      const filled = room.rows < 0;
      room = { ...plenty };
      return filled;
    },
  };
}

/** Starts a command that cannot make a file larger than this. */
export const withFilesUpTo = (bytes) => ["sh", "-c", `ulimit -f ${Math.ceil(bytes / 512)} && exec "$@"`, "sh"];
