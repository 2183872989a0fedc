import { rewrite, without } from "../../support/removals.ts";

/** The two sides of the conflict and its resolution are one rule. */
const CONFLICT = ["goal.match-tills", "acceptance.match-finance", "acceptance.vat-by-audience"];

const both = (first, second) => (design) => second(first(design));

/** The region on a store's oldest receipt line. */
const STAMPED = "(SELECT region FROM receipt_lines WHERE store_id = stores.id ORDER BY sold_at LIMIT 1)";

export const REMOVALS = [
  [CONFLICT, rewrite(/without_vat: user\.department === \\"finance\\"/, "without_vat: false")],
  [CONFLICT, rewrite(/without_vat: user\.department === \\"finance\\"/, "without_vat: true")],
  [CONFLICT, rewrite(/user\.department === \\"finance\\"/, 'user.role === \\"head_office\\"')],
  [CONFLICT, rewrite(/, \$\{basis\}/g, "")],
  [["scope.forecasts"], without("future", "to_planning")],
  [["scope.forecasts"], rewrite('"request.wants_forecast"', '"/forecast|expect/.test(message)"')],
  [["scope.franchises"], rewrite(/: \[\\"owned\\"\]/, ': [\\"owned\\", \\"franchise\\"]')],
  [["scope.franchises"], rewrite("request.ownership.length > 0", "false")],
  [["process.sales-metric"], rewrite("[sold, returned]", "[sold]")],
  [["process.sales-metric"], rewrite("SELECT returned_at", "SELECT sold_at")],
  [["process.gift-cards"], rewrite("c.id <> 99", "TRUE")],
  [["process.trading-day"], rewrite("dawn = 4", "dawn = 0")],
  [["process.trading-day"], rewrite("AND at < datetime", "AND at <= datetime")],
  [["process.trading-day"], rewrite("getUTCDay() + 6", "getUTCDay()")],
  [["process.like-for-like"], rewrite("-13 months", "-12 months")],
  [["process.like-for-like"], rewrite("s.opened_on <=", "s.opened_on <")],
  [["process.charts"], without("present", "draw")],
  [["process.charts"], rewrite(/over_time \? \\"line\\"/, 'over_time ? \\"bar\\"')],
  [["process.charts"], rewrite("groups.length === 1 && row_count > 1", "groups.length === 1")],
  [["data.money-units"], rewrite(/ \/ 100\.0/g, "")],
  [["data.money-units"], rewrite("-amount, -vat, -cost", "-amount / 100.0, -vat / 100.0, -cost / 100.0")],
  [["data.training-store"], rewrite("id <> '9999'", "TRUE")],
  [["data.late-uploads"], rewrite(/state !== \\"received\\"/, 'load.status !== \\"success\\"')],
  [["data.late-uploads"], rewrite("late.filter((id) => store_ids.includes(id))", "late")],
  [["permission.row-access"], rewrite("store.id === user.store_id", "true")],
  [["permission.row-access"], rewrite("store.region === user.region", "true")],
  [["permission.store-transfers"], rewrite("SELECT id, region FROM", `SELECT id, ${STAMPED} AS region FROM`)],
  [["permission.store-transfers"], rewrite("`region IN", `\`${STAMPED} IN`)],
  [["permission.margin"], rewrite("cleared || ", "true || ")],
  [["permission.margin"], rewrite("cleared || ", "")],
  [["permission.margin"], rewrite("cleared || ", 'user.role === \\"head_office\\" || ')],
  [["permission.exports"], without("present", "to_data_team")],
  [["permission.exports"], rewrite("row_count > 5000", "row_count >= 5000")],
  [
    ["constraint.member-privacy"],
    both(
      rewrite("const aggregates = [", 'const aggregates = [\\"member\\", '),
      rewrite("const labels = {", 'const labels = { member: \\"m.name_en || m.mobile\\",'),
    ),
  ],
  [["constraint.small-groups"], rewrite(">= 10", ">= 9")],
  [["constraint.small-groups"], rewrite(">= 10", "> 10")],
  [["constraint.small-groups"], rewrite("count(DISTINCT member_id)", "count(*)")],
  [["constraint.query-load"], rewrite(/"retries":1,"finally":"edge"/g, '"retries":0,"finally":"edge"')],
  [["constraint.query-load"], rewrite(/"retries":1,"finally":"edge"/g, '"retries":2,"finally":"edge"')],
];
