import { rewrite, without } from "../../support/removals.ts";

/** The two sides of the conflict and its resolution are one rule. */
const CONFLICT = ["goal.instant-response", "constraint.quiet-hours", "constraint.reply-exemption"];

export const REMOVALS = [
  [CONFLICT, rewrite(',"send_at":"send_at"', "")],
  [CONFLICT, rewrite("clock >= ", "clock > ")],
  [CONFLICT, rewrite("addDays(today, 1)", "today")],
  [CONFLICT, rewrite(/clock < \\"09:00\\"/, "false")],
  [["scope.existing-customers"], without("claims", "to_accounts")],
  [["scope.existing-customers"], rewrite("holds(ends_on)", "true")],
  [["scope.tenders"], without("screen", "to_bid_desk")],
  [["process.qualification"], without("size", "find_trial")],
  [["process.qualification"], rewrite("seats < 20", "seats <= 20")],
  [["process.demo-booking"], rewrite('\\"demo_booked\\"', '\\"qualified\\"')],
  [["process.demo-booking"], rewrite(/The meeting code is \$\{demo\.code\}\./, "")],
  [["process.booking-failure"], rewrite('"retries":1', '"retries":0')],
  [["process.booking-failure"], rewrite('"retries":1', '"retries":2')],
  [["process.territories"], rewrite("lead.warehouse_province", "lead.head_office_province")],
  [["process.account-protection"], rewrite("owner: kept ?", "owner: false ?")],
  [["process.account-protection"], rewrite("<= 60", "< 60")],
  [["process.account-protection"], rewrite("<= 60", "<= 61")],
  [["process.partner-deals"], without("claims", "to_channel")],
  [["process.partner-deals"], rewrite("holds(expires_on)", "true")],
  [["data.company-matching"], rewrite("lead.credit_code", "lead.company")],
  [["data.real-contact"], rewrite(".find(isContact)", ".at(0)")],
  [["permission.list-price"], rewrite("seats * 1800", "seats * 1500")],
  [["permission.discount-requests"], without("haggled", "to_manager")],
  [["permission.references"], rewrite(".filter(isPublic)", "")],
  [["permission.roadmap"], rewrite(/sheet: best.*? \? best\.text : null/, "sheet: best?.text")],
  [["acceptance.message-cap"], without("count", "dormant")],
  [["acceptance.message-cap"], rewrite("unanswered >= 3", "unanswered >= 2")],
  [["acceptance.message-cap"], rewrite("sinceReply.length", "directions.length")],
  [["constraint.opt-out"], without("understand", "do_not_contact")],
  [["constraint.opt-out"], without("same_mobile", "do_not_contact")],
  [["constraint.reimported-contacts"], rewrite("same_mobile.leads.some", "[lead].some")],
  [["constraint.reimported-contacts"], rewrite("lead.mobile", "lead.credit_code")],
];
