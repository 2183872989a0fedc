import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { StartError } from "../errors/start-error.ts";

/** Returns the unlock function. The system releases SQLite's lock when a process dies, so it is never left stale. */
export function lockFolder(folder: string): () => void {
  const lock = new Sqlite(join(folder, "serve.lock"), { timeout: 0 });
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if (!(error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY")) throw error;
    throw new StartError({
      en: `Agent Lab is already running on ${folder}. Use that one, or set another AGENT_LAB_HOME.`,
      zh: `应用已经在 ${folder} 上运行。请直接使用它，或另设一个 AGENT_LAB_HOME。`,
    });
  }
  return () => lock.close();
}
