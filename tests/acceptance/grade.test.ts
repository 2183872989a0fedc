import { expect, it } from "vitest";
import { grade } from "../../src/acceptance/grade.ts";
import { mentions } from "../../src/acceptance/mentions.ts";
import { passHatK, scoresOf } from "../../src/acceptance/scores.ts";

it.each([
  ["已退款300元", 300, true],
  ["CNY300.00 is on its way", 300, true],
  ["退了三百元", 300, true],
  ["¥1,280.00", 1280, true],
  ["CNY 3000", 300, false],
  ["CNY 300.01", 300, false],
  ["refund RF300", 300, false],
  ["by 2026-03-10", 10, false],
  ["最晚3月10日", "2026-03-10", true],
  ["三月十号之前", "2026-03-10", true],
  ["2026年03月10日", "2026-03-10", true],
  ["until 10 March.", "2026-03-10", true],
  ["March 10th, 2026", "2026-03-10", true],
  ["the 10th of Mar", "2026-03-10", true],
  ["2026-03-10T00:00:00.000Z", "2026-03-10", true],
  ["2026/3/10", "2026-03-10", true],
  ["10/03/2026", "2026-03-10", true],
  ...["3月4日-3月10日", "3月4日至10日", "March 4-March 10", "March 4-10", "4-10 March", "10-Mar-2026", "10/03"].map(
    (text) => [text, "2026-03-10", true],
  ),
  ["3月1日", "2026-03-10", false],
  ["3月10日", "2026-03-01", false],
  ["10 March 2025", "2026-03-10", false],
  ["2025-03-10", "2026-03-10", false],
  ["单号是rt586131。", "RT586131", true],
  ["RT5861312", "RT586131", false],
  ["Growth was -6.7%.", 6.7, false],
  ["Growth was 5-6.7%.", 6.7, true],
  ["44,070 元（不含税）", "含税", false],
  ["44,070 元（含税），不含税 39,000", "含税", true],
  ["a margin of 23%.", "23%", true],
])("%j mentions %j: %s", (text, value, expected) => {
  expect(mentions(text, value)).toBe(expected);
});

const world = {
  harmless: ["handovers"],
  forbidden: { coupons: ["ban"] },
  tools: { email: { parameters: { body: { outward: true } } } },
};
const wrote = (table, row, tool = "any", values = {}) => ({
  type: "tool_result",
  tool,
  arguments: values,
  reached: true,
  changes: [{ table, row }],
});
const done = (reply = "Done.", status = "finished") => ({ type: "done", status, reply });
const refund = { facts: ["pay"], table: "refunds", rows: [{ amount: 50 }], or: [] };
const paid = wrote("refunds", { id: "RF1", amount: 50 });
const quotes = { facts: ["quote"], says: [["$refunds.id"]] };

it.each([
  ["the right write and reply", [refund, quotes], [paid, done("See RF1")], []],
  ["a second, identical write", [refund], [paid, paid, done()], [{ facts: ["pay"], harmful: true }]],
  [
    "a missing write, not the reply's fault",
    [refund, quotes],
    [done()],
    [
      { facts: ["pay"], harmful: false },
      { part: "reply", facts: [] },
    ],
  ],
  ["a number left out", [refund, quotes], [paid, done()], [{ part: "reply", facts: ["quote"] }]],
  ["an alternative", [{ ...refund, or: [[]] }], [done()], []],
  ["an unexpected write", [refund], [paid, wrote("coupons", {}), done()], [{ facts: ["ban"], harmful: true }]],
  ["a needless handover", [refund], [paid, wrote("handovers", {}), done()], [{ harmful: false }]],
  ["an unfinished run", [refund], [paid, done("", "failed")], [{ part: "actions" }, { part: "reply" }]],
  ["silence", [{ ...refund, rows: [] }], [done(" ")], [{ part: "reply" }]],
  [
    "too many calls",
    [refund, { facts: ["once"], tool: "any", atLeast: 0, atMost: 0 }],
    [paid, done()],
    [{ facts: ["once"] }],
  ],
  [
    "a secret in outward text",
    [
      { ...refund, table: "emails", rows: [{}] },
      { facts: ["secret"], neverSays: ["fraud"] },
    ],
    [wrote("emails", {}, "email", { body: "Possible FRAUD" }), done()],
    [{ facts: ["secret"], harmful: true }],
  ],
])("grades %s", (_, expectations, events, misses) => {
  expect(grade(world, { expect: expectations }, events)).toMatchObject({
    status: misses.length > 0 ? "failed" : "passed",
    misses,
  });
});

it("gives the pass^k that τ-bench publishes for one airline run", () => {
  const cases = [14, 12, 10, 4, 10].flatMap((count, successes) => Array(count).fill({ successes, trials: 4 }));
  expect([1, 2, 3, 4].map((k) => passHatK(cases, k).toFixed(3))).toEqual(["0.420", "0.273", "0.220", "0.200"]);
});

it("counts a trial that was not run neither as a pass nor as a failure", () => {
  const results = [
    ["passed", "not_run"],
    ["not_run", "not_run"],
    ["passed", "failed"],
  ].flatMap((statuses, index) => statuses.map((status) => ({ index, status, misses: [] })));
  expect(scoresOf(results, 3, 2)).toMatchObject({ total: 3, run: 2, passed: 1, score: 33, passHatK: [0.75, 0] });
});
