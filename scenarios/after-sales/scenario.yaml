facts:
  goal.backlog: { category: goal, weight: 2 }
  goal.fast: { category: goal, weight: 1, trait: vague }
  goal.reply-time: { category: goal, weight: 1, parent: goal.fast }
  goal.gold-promise: { category: goal, weight: 2, trait: conflict, conflictsWith: process.inspection, rule: true }
  scope.request-types: { category: scope, weight: 2, rule: true }
  scope.marketplace-orders: { category: scope, weight: 3, parent: scope.request-types, rule: true }
  scope.excluded-goods: { category: scope, weight: 2, parent: scope.request-types, rule: true }
  process.return-window: { category: process, weight: 3, rule: true }
  process.locker-clock: { category: process, weight: 2, parent: process.return-window, rule: true }
  process.damaged-goods: { category: process, weight: 2, rule: true }
  process.keep-item: { category: process, weight: 2, parent: process.damaged-goods, rule: true }
  process.inspection: { category: process, weight: 3, trait: conflict, conflictsWith: goal.gold-promise, rule: true }
  process.advance-refund: { category: process, weight: 3, parent: process.inspection, trait: resolution, resolves: [goal.gold-promise, process.inspection], rule: true }
  data.order-system: { category: data, weight: 1 }
  data.coupon-share: { category: data, weight: 3, parent: data.order-system, rule: true }
  data.refund-timeout: { category: data, weight: 3, parent: data.order-system, rule: true }
  data.carrier-claims: { category: data, weight: 1, trait: unknown }
  permission.refund-limit: { category: permission, weight: 3, rule: true }
  permission.earlier-refunds: { category: permission, weight: 2, parent: permission.refund-limit, rule: true }
  permission.own-orders: { category: permission, weight: 2, rule: true }
  permission.risk-flag: { category: permission, weight: 2, parent: permission.own-orders, rule: true }
  acceptance.replay: { category: acceptance, weight: 2 }
  acceptance.wrong-payout: { category: acceptance, weight: 2, parent: acceptance.replay }
  acceptance.closing-reply: { category: acceptance, weight: 2, rule: true }
  constraint.original-payment: { category: constraint, weight: 2, rule: true }
  constraint.consumer-law: { category: constraint, weight: 1 }
  constraint.injury: { category: constraint, weight: 3, parent: constraint.consumer-law, rule: true }
  constraint.launch: { category: constraint, weight: 1 }
