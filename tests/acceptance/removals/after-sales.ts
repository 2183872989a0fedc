import { rewrite, without } from "../../support/removals.ts";

/** The two sides of the conflict and its resolution are one rule. */
const CONFLICT = ["goal.gold-promise", "process.inspection", "process.advance-refund"];

export const REMOVALS = [
  [CONFLICT, without("return", "limit")],
  [CONFLICT, rewrite(" && amount <= 300", "")],
  [CONFLICT, rewrite(/latest\?\.status === \\"passed\\"/, "true")],
  [["scope.request-types"], without("others", "to_general")],
  [["scope.marketplace-orders"], without("order", "to_marketplace")],
  [["scope.excluded-goods"], rewrite(".filter(returnable)", "")],
  [["process.return-window"], without("window", "too_late")],
  [["process.locker-clock"], rewrite(/pickup\?\.date \?\? /, "")],
  [["process.damaged-goods"], without("lines", "ask_photo")],
  [["process.damaged-goods"], rewrite(/\\"shop\\"/, '\\"customer\\"')],
  [["process.keep-item"], rewrite("amount <= 50", "false")],
  [["process.keep-item"], rewrite(/request\.reason === \\"damaged\\" && amount/, "amount")],
  [CONFLICT, rewrite(/=== \\"gold\\"/, '!== \\"standard\\"')],
  [CONFLICT, rewrite(/=== \\"passed\\"/, '!== \\"received\\"')],
  [["data.coupon-share"], rewrite(" - couponShare", "")],
  [["data.refund-timeout"], rewrite(/"retries":0,"finally":"edge"/, '"retries":2,"finally":"stop"')],
  [["permission.refund-limit"], without("limit", "to_supervisor")],
  [["permission.earlier-refunds"], rewrite("earlier + amount", "amount")],
  [["permission.own-orders"], without("customer", "not_yours")],
  [["permission.risk-flag"], without("customer", "to_risk")],
  [
    ["acceptance.closing-reply"],
    rewrite(/"template":"\{\{ explanation.*?","approval"/, '"template":"All done. Send a photo if not.","approval"'),
  ],
  [["constraint.original-payment"], rewrite('"amount":"amount"', '"amount":"amount","account":"request.pay_to"')],
  [["constraint.injury"], without("screen", "to_safety")],
];
