facts:
  goal.free-technicians: { category: goal, weight: 2 }
  goal.audit-finding: { category: goal, weight: 1, parent: goal.free-technicians }
  goal.night-cover: { category: goal, weight: 2, trait: conflict, conflictsWith: permission.admin-accounts, rule: true }
  scope.request-types: { category: scope, weight: 2 }
  scope.line-equipment: { category: scope, weight: 2, parent: scope.request-types, rule: true }
  scope.users: { category: scope, weight: 1 }
  scope.contractor-expiry: { category: scope, weight: 2, parent: scope.users, rule: true }
  process.sign-in-help: { category: process, weight: 3, rule: true }
  process.repeat-lockouts: { category: process, weight: 2, parent: process.sign-in-help, rule: true }
  process.access-request: { category: process, weight: 3, rule: true }
  process.valid-approver: { category: process, weight: 3, parent: process.access-request, rule: true }
  process.fault-tickets: { category: process, weight: 2, rule: true }
  process.outage: { category: process, weight: 2, parent: process.fault-tickets, rule: true }
  data.people-records: { category: data, weight: 1 }
  data.leavers: { category: data, weight: 3, parent: data.people-records, rule: true }
  data.hr-downtime: { category: data, weight: 2, parent: data.people-records, rule: true }
  data.knowledge-base: { category: data, weight: 1, rule: true }
  data.stale-articles: { category: data, weight: 2, parent: data.knowledge-base, rule: true }
  data.licence-seats: { category: data, weight: 1, trait: unknown }
  permission.own-account: { category: permission, weight: 3, rule: true }
  permission.admin-accounts: { category: permission, weight: 3, trait: conflict, conflictsWith: goal.night-cover, rule: true }
  permission.shift-lead-waiver: { category: permission, weight: 3, parent: permission.admin-accounts, trait: resolution, resolves: [goal.night-cover, permission.admin-accounts], rule: true }
  acceptance.really-solved: { category: acceptance, weight: 1, trait: vague }
  acceptance.repeat-contact: { category: acceptance, weight: 2, parent: acceptance.really-solved }
  acceptance.pilot: { category: acceptance, weight: 1 }
  constraint.no-secrets: { category: constraint, weight: 2, rule: true }
  constraint.change-control: { category: constraint, weight: 1 }
  constraint.month-end-freeze: { category: constraint, weight: 2, parent: constraint.change-control, rule: true }
