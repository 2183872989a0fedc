facts:
  goal.wasted-visits: { category: goal, weight: 2 }
  goal.first-visit-fix: { category: goal, weight: 1, parent: goal.wasted-visits }
  goal.retiring-experts: { category: goal, weight: 1 }
  scope.products: { category: scope, weight: 2 }
  scope.dealer-units: { category: scope, weight: 2, parent: scope.products, rule: true }
  scope.operator-tasks: { category: scope, weight: 2, rule: true }
  process.triage: { category: process, weight: 3, rule: true }
  process.overheating: { category: process, weight: 3, parent: process.triage, rule: true }
  process.repeat-fault: { category: process, weight: 2, parent: process.triage, rule: true }
  process.warranty-term:
    { category: process, weight: 3, trait: conflict, conflictsWith: data.warranty-field, rule: true }
  process.warranty-cap:
    {
      category: process,
      weight: 3,
      parent: process.warranty-term,
      trait: resolution,
      resolves: [process.warranty-term, data.warranty-field],
      rule: true,
    }
  process.wear-parts: { category: process, weight: 2, parent: process.warranty-term, rule: true }
  data.warranty-field: { category: data, weight: 2, trait: conflict, conflictsWith: process.warranty-term, rule: true }
  data.manuals: { category: data, weight: 1 }
  data.controller-retrofit: { category: data, weight: 3, parent: data.manuals, rule: true }
  data.superseded-parts: { category: data, weight: 2, parent: data.manuals, rule: true }
  data.telemetry: { category: data, weight: 1 }
  data.dead-link: { category: data, weight: 2, parent: data.telemetry, rule: true }
  permission.chargeable-work: { category: permission, weight: 3, rule: true }
  permission.service-code: { category: permission, weight: 3, rule: true }
  permission.internal-bulletins: { category: permission, weight: 2, parent: permission.service-code, rule: true }
  acceptance.trustworthy: { category: acceptance, weight: 1, trait: vague }
  acceptance.blind-test: { category: acceptance, weight: 2, parent: acceptance.trustworthy }
  acceptance.traceable-advice: { category: acceptance, weight: 1, rule: true }
  constraint.danger-signs: { category: constraint, weight: 3, rule: true }
  constraint.site-conditions: { category: constraint, weight: 1 }
  constraint.legacy-erp: { category: constraint, weight: 1, trait: unknown }
  constraint.season: { category: constraint, weight: 1, parent: constraint.site-conditions }
