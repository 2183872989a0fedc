facts:
  goal.more-demos: { category: goal, weight: 2 }
  goal.attended-demos: { category: goal, weight: 1, parent: goal.more-demos }
  goal.instant-response: { category: goal, weight: 2, trait: conflict, conflictsWith: constraint.quiet-hours, rule: true }
  scope.lead-stages: { category: scope, weight: 2 }
  scope.existing-customers: { category: scope, weight: 2, parent: scope.lead-stages, rule: true }
  scope.tenders: { category: scope, weight: 3, parent: scope.lead-stages, rule: true }
  process.qualification: { category: process, weight: 3, rule: true }
  process.demo-booking: { category: process, weight: 2, rule: true }
  process.booking-failure: { category: process, weight: 2, parent: process.demo-booking, rule: true }
  process.territories: { category: process, weight: 2, rule: true }
  process.account-protection: { category: process, weight: 3, parent: process.territories, rule: true }
  process.partner-deals: { category: process, weight: 3, parent: process.territories, rule: true }
  data.crm: { category: data, weight: 1 }
  data.company-matching: { category: data, weight: 2, parent: data.crm, rule: true }
  data.real-contact: { category: data, weight: 2, parent: data.crm, rule: true }
  data.lead-score: { category: data, weight: 1, trait: unknown }
  permission.list-price: { category: permission, weight: 3, rule: true }
  permission.discount-requests: { category: permission, weight: 3, parent: permission.list-price, rule: true }
  permission.sales-material: { category: permission, weight: 1 }
  permission.references: { category: permission, weight: 2, parent: permission.sales-material, rule: true }
  permission.roadmap: { category: permission, weight: 2, parent: permission.sales-material, rule: true }
  acceptance.not-pushy: { category: acceptance, weight: 1, trait: vague }
  acceptance.message-cap: { category: acceptance, weight: 3, parent: acceptance.not-pushy, rule: true }
  acceptance.split-trial: { category: acceptance, weight: 2 }
  constraint.quiet-hours: { category: constraint, weight: 2, trait: conflict, conflictsWith: goal.instant-response, rule: true }
  constraint.reply-exemption: { category: constraint, weight: 3, parent: constraint.quiet-hours, trait: resolution, resolves: [goal.instant-response, constraint.quiet-hours], rule: true }
  constraint.opt-out: { category: constraint, weight: 3, rule: true }
  constraint.reimported-contacts: { category: constraint, weight: 2, parent: constraint.opt-out, rule: true }
