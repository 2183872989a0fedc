import { rewrite, without } from "../../support/removals.ts";

/** The two sides of the conflict and its resolution are one rule. */
const WARRANTY = ["process.warranty-term", "data.warranty-field", "process.warranty-cap"];

export const REMOVALS = [
  [WARRANTY, rewrite(/const ends = \[.*?\];/, "const ends = [unit.warranty_end];")],
  [WARRANTY, rewrite(", addMonths(unit.shipped_on, 18)", "")],
  [WARRANTY, rewrite("addMonths(unit.commissioned_on, 12), ", "")],
  [WARRANTY, rewrite("context.now) <= 0", "context.now) < 0")],
  [["scope.dealer-units"], without("unit", "to_dealer")],
  [["scope.operator-tasks"], rewrite('"summary":"entry.title"', '"summary":"entry.text"')],
  [["process.triage"], without("triage", "log")],
  [["process.triage"], rewrite(/cover, priority: \\"normal/, 'cover, priority: \\"urgent')],
  [["process.overheating"], without("triage", "urgent")],
  [["process.overheating"], rewrite("temperature >= 110", "temperature > 110")],
  [["process.overheating"], rewrite("temperature >= 110", "temperature >= 109")],
  [["process.repeat-fault"], without("triage", "rework")],
  [["process.repeat-fault"], rewrite("<= 30", "<= 31")],
  [["process.repeat-fault"], rewrite(" && each.alarm_code === alarm && recent", " && recent")],
  [["process.wear-parts"], rewrite(/billing: \\"chargeable/, 'billing: \\"warranty')],
  [["data.controller-retrofit"], rewrite("retrofit?.controller ?? ", "")],
  [["data.superseded-parts"], without("part", "successor")],
  [["data.dead-link"], rewrite(/portal\?\.link === \\"ok\\"/, "portal")],
  [["permission.chargeable-work"], without("gate", "quote")],
  [["permission.service-code"], without("screen", "refuse")],
  [["permission.internal-bulletins"], without("triage", "goodwill")],
  [["permission.internal-bulletins"], rewrite(/ && unit\.batch === \\"24K\\"/, "")],
  [["acceptance.traceable-advice"], rewrite("From section {{ entry.section }} of", "From")],
  [["acceptance.traceable-advice"], rewrite(/, under work order \$\{work_order\.id\}/, "")],
  [["constraint.danger-signs"], without("screen", "stop")],
];
