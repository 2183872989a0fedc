import { statSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { StartError } from "../errors/start-error.ts";
import { formatOf } from "./migrate.ts";

const newer = (file: string) =>
  new StartError({
    en: `${file} was written by a newer Agent Lab. Update the app; the file is untouched.`,
    zh: `${file} 是更新版本的智能体开发练习室写的。请先升级应用；文件没有被改动。`,
  });

const damaged = (file: string) =>
  new StartError({
    en: `${file} is damaged, or is not Agent Lab's; it is untouched. Move it and its -wal and -shm files away, then put a backup in its place or start afresh.`,
    zh: `${file} 已损坏，或者不是本应用的数据库；文件没有被改动。请把它连同 -wal 和 -shm 文件一起移走，再换上备份或重新开始。`,
  });

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

export const databaseExists = (file: string) => sizeOf(file) + sizeOf(`${file}-wal`) > 0;

/**
 * Gives `read` an existing database, if it is sound and of a known format. The connection is read-only, since closing any other
 * would write the log into a file that is to be left alone.
 */
export function inspectDatabase<T>(file: string, newestFormat: number, read: (database: Sqlite.Database) => T): T {
  // SQLite would take an emptied file for a new one, and delete the log that holds what is left.
  if (sizeOf(file) === 0) throw damaged(file);
  const database = new Sqlite(file, { readonly: true });
  try {
    const format = formatOf(database);
    if (format > newestFormat) throw newer(file);
    const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    const ours = format === 0 ? tables.length === 0 : tables.includes("practices");
    if (!ours || database.pragma("quick_check(1)", { simple: true }) !== "ok") throw damaged(file);
    return read(database);
  } catch (error) {
    throw error instanceof Sqlite.SqliteError && /^SQLITE_(?:CORRUPT|NOTADB)/.test(error.code) ? damaged(file) : error;
  } finally {
    database.close();
  }
}
