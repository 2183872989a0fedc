import Sqlite from "better-sqlite3";

const MOST_PASSAGES = 5;

/** Chinese has no spaces, and FTS5's trigrams miss two-character words, so each run becomes its pairs. @param {string} text */
function termsOf(text) {
  const words = text.normalize("NFKC").match(/\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu) ?? [];
  return words.flatMap((word) => {
    const characters = [...word];
    const paired = /\p{Script=Han}/u.test(word) && characters.length > 1;
    return paired ? characters.slice(1).map((character, index) => characters[index] + character) : word;
  });
}

const index = new Sqlite(":memory:").exec(
  "CREATE VIRTUAL TABLE passages USING fts5(title, body, tokenize = 'porter unicode61')",
);
const insert = index.prepare("INSERT INTO passages (rowid, title, body) VALUES (?, ?, ?)");
const search = index
  .prepare(`SELECT rowid FROM passages(?) ORDER BY bm25(passages, 3, 1), rowid LIMIT ${MOST_PASSAGES}`)
  .pluck();

/** The rows that best match a query, by BM25 over all their columns. A `title` counts three times. @param {Record<string, unknown>[]} rows @param {string} query */
export function rankPassages(rows, query) {
  // Quoted, so that nothing in a query is FTS5 syntax.
  const terms = [...new Set(termsOf(query))].slice(0, 200).map((term) => `"${term}"`);
  if (terms.length === 0) return [];
  return index.transaction(() => {
    index.exec("DELETE FROM passages");
    for (const [at, { title = "", ...rest }] of rows.entries()) {
      insert.run(at, termsOf(`${title}`).join(" "), termsOf(Object.values(rest).join(" ")).join(" "));
    }
    return search.all(terms.join(" OR ")).map((at) => rows[Number(at)]);
  })();
}
