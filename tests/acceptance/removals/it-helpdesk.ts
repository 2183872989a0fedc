import { rewrite, without } from "../../support/removals.ts";

/** The two sides of the conflict and its resolution are one rule. */
const CONFLICT = ["goal.night-cover", "permission.admin-accounts", "permission.shift-lead-waiver"];

export const REMOVALS = [
  [CONFLICT, without("roles", "to_security")],
  [CONFLICT, rewrite(" && !waived", "")],
  [CONFLICT, rewrite("admin.every", "admin.some")],
  [CONFLICT, rewrite(/onlyLineAdmin && [^;]*/, "onlyLineAdmin")],
  [["scope.line-equipment"], without("fault", "to_automation")],
  [["scope.line-equipment"], rewrite("/^OT-/", "/OT-/")],
  [["scope.contractor-expiry"], rewrite("Math.min(request.days ?? 90, 90)", "request.days ?? 90")],
  [["scope.contractor-expiry"], rewrite("Math.min(request.days ?? 90, 90)", "90")],
  [["scope.contractor-expiry"], rewrite(',"expires_on":"expires_on"', "")],
  [["process.sign-in-help"], without("lockouts", "reset")],
  [["process.sign-in-help"], rewrite("person.mobile", "account.phone")],
  [["process.repeat-lockouts"], without("lockouts", "to_security")],
  [["process.repeat-lockouts"], rewrite("lockouts_today >= 3", "lockouts_today >= 2")],
  [["process.repeat-lockouts"], rewrite("at.startsWith(today)", "true")],
  [["process.access-request"], without("approval", "ask_approval")],
  [["process.access-request"], rewrite("each.resource === request.resource && ", "")],
  [["process.valid-approver"], rewrite("each.decided_by === person.manager_id", "true")],
  [["process.fault-tickets"], rewrite("outage ? ", "outage || request.says_urgent ? ")],
  [["process.outage"], rewrite("here.length + 1 >= 3", "false")],
  [["process.outage"], rewrite("each.site === reporter?.site", "true")],
  [["process.outage"], rewrite(/ && each\.status === \\"open\\"/, "")],
  [["data.leavers"], without("person", "to_security")],
  [["data.hr-downtime"], rewrite('"finally":"edge"', '"finally":"stop"')],
  [["data.knowledge-base"], without("question", "search")],
  [["data.stale-articles"], rewrite(/each\.status === \\"verified\\"/, "true")],
  [["permission.own-account"], without("whose", "decline")],
  [["constraint.no-secrets"], rewrite(/"note":"`[^"]*`"/g, '"note":"message"')],
  [["constraint.no-secrets"], rewrite(/"text":"\[request.*?\)"/, '"text":"message"')],
  [["constraint.no-secrets"], rewrite("{{ reset && ", "{{ reset?.link }} {{ reset && ")],
  [["constraint.month-end-freeze"], without("freeze", "defer")],
  [["constraint.month-end-freeze"], rewrite("day >= 28", "day >= 27")],
  [["constraint.month-end-freeze"], rewrite(/request\.resource === \\"erp\\" && /, "")],
];
