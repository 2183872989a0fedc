import { resolve } from "node:path";
import { backUp } from "../database/back-up.ts";
import { databaseExists, inspectDatabase } from "../database/inspect-database.ts";
import { MIGRATIONS } from "../database/migrate.ts";
import { StartError } from "../errors/start-error.ts";
import { pathsIn } from "../settings/home.ts";
import { terminalLanguage } from "../text/language.ts";

export function backUpHome(home: string, target: string): void {
  const [{ database }, file] = [pathsIn(home), resolve(target)];
  if (!databaseExists(database)) {
    throw new StartError({
      en: `There is nothing to back up: ${database} does not exist. Check AGENT_LAB_HOME.`,
      zh: `没有可备份的内容：${database} 不存在。请检查 AGENT_LAB_HOME。`,
    });
  }
  if (/[\\/]$/.test(target)) {
    throw new StartError({
      en: `${target} names a folder. Name a file, such as ${target}practices.sqlite3`,
      zh: `${target} 是文件夹。请写出文件名，例如 ${target}practices.sqlite3`,
    });
  }
  inspectDatabase(database, MIGRATIONS.length, (found) => backUp(found, file));
  console.log({ en: `Every practice is backed up in ${file}`, zh: `所有练习都已备份到 ${file}` }[terminalLanguage()]);
}
