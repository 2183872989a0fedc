import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import type Sqlite from "better-sqlite3";
import { StartError } from "../errors/start-error.ts";

/** Copies one moment of a database, even while the app writes to it. The copy has its name only once it is whole. */
export function backUp(database: Sqlite.Database, file: string): void {
  if (existsSync(file)) {
    throw new StartError({
      en: `${file} already exists. Name a new file; nothing was written.`,
      zh: `${file} 已经存在。请换一个新的文件名；没有写入任何内容。`,
    });
  }
  mkdirSync(dirname(file), { recursive: true });
  const partial = `${file}.${process.pid}.partial`;
  try {
    database.prepare("VACUUM INTO ?").run(partial);
    const descriptor = openSync(partial, "r+");
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}
