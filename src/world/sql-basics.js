// What the two child processes that run SQL have in common.

/** The SQL without its strings, quoted names and comments. @param {string} sql */
export const bareCode = (sql) => sql.replace(/'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|--[^\n]*|\/\*.*?(?:\*\/|$)/gs, " ");

/** These reach files or the connection's own settings, some of them as soon as they are prepared. @param {string} sql */
export function allowed(sql) {
  const [refused] = /\b(?:attach|vacuum|pragma)\b/i.exec(bareCode(sql)) ?? [];
  if (refused) throw new Error(`${refused.toUpperCase()} is not allowed`);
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
  process.on("message", (request) => {
    try {
      process.send?.(answer(/** @type {Request} */ (request)));
    } catch (error) {
      process.send?.({ broken: messageOf(error) });
    }
  });
  process.send?.("ready");
}
