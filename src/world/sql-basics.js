// What the two child processes that run SQL have in common.

/** @typedef {import("../text/language.ts").Localised} Localised */

/** A fault in a scenario's SQL that we word, where SQLite words the others. */
export class SqlFault extends Error {
  /** @param {Localised} reason */
  constructor(reason) {
    super(reason.en);
    this.reason = reason;
  }
}

/** Strings, quoted names and comments. */
export const NOT_CODE = /'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|--[^\n]*|\/\*.*?(?:\*\/|$)/gs;

export const bareCode = (/** @type {string} */ sql) => sql.replace(NOT_CODE, " ");

/** These reach files or the connection's own settings, some of them as soon as they are prepared. @param {string} sql */
export function allowed(sql) {
  const refused = /\b(?:attach|vacuum|pragma)\b/i.exec(bareCode(sql))?.[0].toUpperCase();
  if (refused) throw new SqlFault({ en: `${refused} is not allowed`, zh: `不允许使用 ${refused}` });
  return sql;
}

export const quoted = (/** @type {string} */ name, mark = '"') => mark + name.replaceAll(mark, mark + mark) + mark;

/** @param {import("better-sqlite3").Database} database */
export const tablesOf = (database) =>
  /** @type {string[]} */ (
    database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'").pluck().all()
  );

/** @param {import("better-sqlite3").Database} database @param {string} table @param {number} count */
export const firstRows = (database, table, count) =>
  database.prepare(`SELECT * FROM ${quoted(table)} LIMIT ${count}`).all();

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Whatever `answer` throws is the scenario's own fault. @template Request @param {(request: Request) => object} answer */
export function answerMessages(answer) {
  // A send fails only if the app was killed, which is no reason to print a stack in its terminal.
  process.on("error", () => process.exit());
  process.on("message", (request) => {
    try {
      process.send?.(answer(/** @type {Request} */ (request)));
    } catch (error) {
      process.send?.({ broken: error instanceof SqlFault ? error.reason : messageOf(error) });
    }
  });
  process.send?.("ready");
}
