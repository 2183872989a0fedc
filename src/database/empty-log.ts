import type Sqlite from "better-sqlite3";

const RETRY_MS = 1000;

function tryToEmpty(database: Sqlite.Database): boolean {
  const patience = database.pragma("busy_timeout", { simple: true });
  // Waiting for a reader would hold up the whole app.
  database.pragma("busy_timeout = 0");
  try {
    return database.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) === 0;
  } catch {
    return false;
  } finally {
    database.pragma(`busy_timeout = ${patience}`);
  }
}

/** Deleted text stays in the files until the write-ahead log is emptied. A backup or a full disk can put that off. */
export function emptyLog(database: Sqlite.Database): void {
  if (database.open && !tryToEmpty(database)) setTimeout(emptyLog, RETRY_MS, database).unref();
}
