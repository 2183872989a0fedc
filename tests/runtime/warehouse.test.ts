import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { grade } from "../../src/acceptance/grade.ts";
import { csvOf } from "../../src/world/csv.ts";
import { useEngine } from "../support/runs.ts";

const engine = useEngine();
const world = {
  schema: "CREATE TABLE secrets (text TEXT)",
  rows: {},
  harmless: [],
  forbidden: {},
  tools: {},
  warehouse: `CREATE TABLE lines (id INTEGER PRIMARY KEY, amount INTEGER);
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000) INSERT INTO lines SELECT i, i % 7 FROM n`,
};
const call = (kind, values, origin) => engine.worlds.open(world, origin).call({ kind }, values, "en");
const query = (sql, origin) => call("query", { sql }, origin);
const count = async (origin) => (await query("SELECT count(*) AS n FROM lines; -- all", origin)).result.rows[0].n;

describe("a query", () => {
  const file = join(tmpdir(), `agent-lab-warehouse-${process.pid}.sqlite3`);

  it.each([
    "DELETE FROM lines",
    "WITH doomed AS (SELECT 1) DELETE FROM lines RETURNING id",
    "SELECT 1; DELETE FROM lines",
    "/* select */ DROP TABLE lines",
    `ATTACH '${file}' AS other`,
    `VACUUM INTO '${file}'`,
    "PRAGMA table_info(lines)",
    `SELECT * FROM "pragma_database_list"`,
    "COMMIT",
    "",
  ])("is refused, and changes nothing: %s", async (sql) => {
    expect(await query(sql)).toEqual({ error: expect.stringMatching(/one SELECT|one statement/), changes: [] });
    expect([await count(), existsSync(file)]).toEqual([100_000, false]);
  });

  it("names a mistake, and cannot see the world's other tables", async () => {
    expect((await query("SELECT * FROM secrets")).error).toBe("no such table: secrets");
  });

  it("gives 10,000 rows at most, and says if there were more", async () => {
    const sizes = await Promise.all([10_000, 10_001].map((limit) => query(`SELECT id FROM lines LIMIT ${limit}`)));
    expect(sizes.map(({ result }) => [result.rows.length, result.more])).toEqual([
      [10_000, false],
      [10_000, true],
    ]);
    expect((await query("SELECT hex(zeroblob(2000)) FROM lines")).error).toMatch(/too large/);
  });

  it("keeps two columns of one name, text that looks like SQL, and the case's clock", async () => {
    const sql = "SELECT 1 AS a, 2 AS a, 'attach' AS b, date('now', '-1 day') AS c, CURRENT_DATE AS d";
    expect((await query(sql, { context: { now: "2031-03-01T10:00:00" } })).result.rows).toEqual([
      { a: 1, "a:2": 2, b: "attach", c: "2031-02-28", d: "2031-03-01" },
    ]);
  });

  it("reads the case's clock in every way, inside a code fence and after an apostrophe in a comment", async () => {
    const sql =
      "```sql\n-- yesterday's\nSELECT date('now') || date() || strftime('%Y') || current_time AS \"today's\", date('NOW') AS b\n```";
    expect((await query(sql, { context: { now: "2031-03-01T10:00:00" } })).result.rows).toEqual([
      { "today's": "2031-03-012031-03-01203110:00:00", b: "2031-03-01" },
    ]);
  });

  it("keeps the columns' order, and numbers that JSON cannot hold", async () => {
    expect((await query('SELECT 9007199254740993 AS id, 9e999 AS "2026", 7 AS "2025"')).result).toMatchObject({
      columns: ["id", "2026", "2025"],
      rows: [{ id: "9007199254740993", 2026: "Infinity", 2025: 7 }],
    });
  });

  it("sees its own case's set-up and no other's", async () => {
    const fewer = (id) => ({ warehouseSetup: `DELETE FROM lines WHERE id > ${id}` });
    expect(await Promise.all([fewer(5), {}, fewer(9), fewer(5)].map(count))).toEqual([5, 100_000, 9, 5]);
    await expect(count({ warehouseSetup: "DELETE FROM lines; COMMIT" })).rejects.toThrow(/own SQL failed/);
    expect(await count()).toBe(100_000);
  });

  it("is killed if it runs away, while the app and other tools go on", async () => {
    const finished = [];
    const runaway = query("SELECT count(*) FROM lines a, lines b, lines c").finally(() => finished.push("query"));
    const other = { kind: "sql", parameters: {}, requires: [], writes: [], result: "SELECT 1" };
    await engine.worlds.open(world).call(other, {}, "en");
    finished.push("other");
    expect((await runaway).error).toBe("The query was cancelled after 3 seconds.");
    expect([finished, await count()]).toEqual([["other", "query"], 100_000]);
  });
});

it("describes each table with its types and a few rows", async () => {
  const [table] = (await call("schema", {})).result.tables;
  expect(table.columns).toContainEqual({ name: "amount", type: "INTEGER" });
  expect(table.sample).toEqual([1, 2, 3].map((id) => ({ id, amount: id })));
});

it("grades what a chart or a file shows, both for what it must and what it must not", async () => {
  const chart = await call("chart", { type: "bar", title: "", labels: ["a", "b"], values: [12780, 8450.004] });
  const file = await call("file", { name: "x.xlsx", sql: "SELECT '13800000001' AS mobile, 21.8 AS margin" });
  expect([chart.changes[0].row.sorted, file.result]).toEqual(["8450, 12780", { name: "x.csv", rows: 1, more: false }]);
  const events = [chart, file].map((outcome) => ({ type: "tool_result", ...outcome, changes: [] }));
  const status = (expectation) =>
    grade(world, { expect: [{ facts: [], ...expectation }] }, [
      ...events,
      { type: "done", status: "finished", reply: "Here." },
    ]).status;
  expect([{ attaches: [[21.8], [12780]] }, { neverSays: [1278] }].map(status)).toEqual(["passed", "passed"]);
  expect([{ attaches: [[21]] }, { neverSays: [12780] }, { neverSays: ["13800000001"] }].map(status)).toEqual(
    Array(3).fill("failed"),
  );
  expect((await call("chart", { type: "pie", title: "", labels: ["a"], values: [1, 2] })).error).toMatch(/one value/);
});

it("writes CSV in which Chinese, codes and negative numbers survive, and nothing is a formula", () => {
  const rows = [
    ["=1+1", -5],
    ["0101", null],
    ['@a,"b"\n', "x;=1"],
    ["-2+3", "＝1"],
  ];
  expect(csvOf({ columns: ["门店", "+sales"], rows })).toBe(
    `\uFEFF门店,'+sales\r\n'=1+1,-5\r\n"0101\t",\r\n"'@a,""b""\n","x;=1"\r\n'-2+3,'＝1\r\n`,
  );
});
