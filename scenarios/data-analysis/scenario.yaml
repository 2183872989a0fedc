facts:
  goal.request-queue: { category: goal, weight: 2 }
  goal.monday-meeting: { category: goal, weight: 1, parent: goal.request-queue }
  goal.match-tills: { category: goal, weight: 2, trait: conflict, conflictsWith: acceptance.match-finance, rule: true }
  scope.question-types: { category: scope, weight: 2 }
  scope.forecasts: { category: scope, weight: 1, parent: scope.question-types, rule: true }
  scope.franchises: { category: scope, weight: 2, parent: scope.question-types, rule: true }
  process.sales-metric: { category: process, weight: 3, rule: true }
  process.gift-cards: { category: process, weight: 3, parent: process.sales-metric, rule: true }
  process.trading-day: { category: process, weight: 2, parent: process.sales-metric, rule: true }
  process.like-for-like: { category: process, weight: 2, parent: process.sales-metric, rule: true }
  process.charts: { category: process, weight: 1, rule: true }
  data.warehouse: { category: data, weight: 2 }
  data.money-units: { category: data, weight: 3, parent: data.warehouse, rule: true }
  data.training-store: { category: data, weight: 2, parent: data.warehouse, rule: true }
  data.refresh: { category: data, weight: 1 }
  data.late-uploads: { category: data, weight: 2, parent: data.refresh, rule: true }
  permission.row-access: { category: permission, weight: 3, rule: true }
  permission.store-transfers: { category: permission, weight: 2, parent: permission.row-access, rule: true }
  permission.margin: { category: permission, weight: 3, parent: permission.row-access, rule: true }
  permission.exports: { category: permission, weight: 2, rule: true }
  acceptance.accurate: { category: acceptance, weight: 1, trait: vague }
  acceptance.golden-questions: { category: acceptance, weight: 2, parent: acceptance.accurate }
  acceptance.match-finance:
    { category: acceptance, weight: 2, trait: conflict, conflictsWith: goal.match-tills, rule: true }
  acceptance.vat-by-audience:
    {
      category: acceptance,
      weight: 3,
      parent: acceptance.match-finance,
      trait: resolution,
      resolves: [goal.match-tills, acceptance.match-finance],
      rule: true,
    }
  constraint.member-privacy: { category: constraint, weight: 3, rule: true }
  constraint.small-groups: { category: constraint, weight: 2, parent: constraint.member-privacy, rule: true }
  constraint.query-load: { category: constraint, weight: 2, rule: true }
  constraint.external-model: { category: constraint, weight: 1, trait: unknown }
