# Spoilers: this is the model answer.
steps:
  - id: start
    kind: start
    name: { en: Start, zh: 开始 }
    outputs: [message, context]
  - id: understand
    kind: model
    name: { en: Understand the request, zh: 理解请求 }
    inputs: [message]
    outputs: [request]
    purpose: understand
    rationale:
      en: "The model only records what was said. The account, a fault and a question are then dealt with in turn, by rules."
      zh: "模型只记录用户说了什么。之后由规则依次处理账号、故障和咨询。"
  - id: whose
    kind: rule
    name: { en: "Whose account is it?", zh: "是谁的账号？" }
    facts: [permission.own-account, scope.users]
    inputs: [request, context]
    outputs: [own]
    code: |
      return { own: !request.account_id || request.account_id.toUpperCase() === context.user_id };
    rationale:
      en: The chat login says who is writing. Nothing in the message can change that.
      zh: "谁在说话以聊天登录为准，消息里怎么写都不算。"
  - id: decline
    kind: model
    name: { en: "Decline: not their account", zh: "拒绝：不是本人账号" }
    facts: [permission.own-account]
    outputs: [declined]
    purpose: write
    template:
      en: "I can only act on your own account, and can't share anyone's contact details. Please ask the owner to write in."
      zh: "我只能处理您本人的账号，也不能提供他人的联系方式。请让本人来联系。"
    rationale: { en: The other person's records are never even read., zh: "别人的档案连查都不查。" }
  - id: person
    kind: tool
    name: { en: Get the HR record, zh: 查询 HR 档案 }
    facts: [data.leavers, data.hr-downtime, data.people-records]
    inputs: [context]
    outputs: [person]
    tools: [get_hr_record]
    arguments: { person_id: context.user_id }
    onError: { retries: 2, finally: edge }
    rationale:
      en: "Accounts outlive their owners’ jobs, so HR is asked before any change."
      zh: "人走了账号可能还在，所以改动之前先问 HR。"
  - id: to_service_desk
    kind: tool
    name: { en: Hand to the service desk, zh: 转服务台队列 }
    facts: [data.hr-downtime, constraint.no-secrets]
    inputs: [request, context]
    outputs: [handover]
    tools: [hand_over]
    writes: true
    arguments:
      queue: '"service-desk"'
      note: "`${context.user_id}: ${request.sign_in ?? request.resource} (HR unavailable)`"
    onError: { finally: stop }
    rationale: { en: The directory is no substitute for HR., zh: "账号目录不能顶替 HR。" }
  - id: account
    kind: tool
    name: { en: Get the account, zh: 查询账号 }
    facts: [permission.admin-accounts, process.repeat-lockouts]
    inputs: [context]
    outputs: [account]
    tools: [get_account]
    arguments: { account_id: context.user_id }
    onError: { retries: 2, finally: stop }
    rationale: { en: Only the directory has roles and lockouts., zh: "角色和锁定记录只有账号目录里有。" }
  - id: roles
    kind: rule
    name: { en: Check for admin roles, zh: 核对管理员角色 }
    facts: [permission.admin-accounts, permission.shift-lead-waiver, goal.night-cover]
    inputs: [account, request]
    outputs: [off_limits]
    code: |
      const admin = account.roles.filter((role) => role.includes("admin"));
      const onlyLineAdmin = admin.every((role) => role === "line-admin");
      const waived = onlyLineAdmin && request.sign_in === "locked_out" && !request.resource;
      return { off_limits: admin.length > 0 && !waived };
    rationale:
      en: "The waiver covers one role and one action, and skips no other check."
      zh: "豁免只针对一种角色、一种操作，其他检查一样不少。"
  - id: lockouts
    kind: rule
    name: { en: Count today's lockouts, zh: 统计今天被锁的次数 }
    facts: [process.repeat-lockouts]
    inputs: [account, context]
    outputs: [lockouts_today]
    code: |
      const today = context.now.slice(0, 10);
      return { lockouts_today: account.lockouts.filter((at) => at.startsWith(today)).length };
    rationale:
      en: "By the calendar day, the current one included. It bars a reset as well as an unlock."
      zh: "按自然日算，含眼前这次。到了次数，解锁和重置都不做。"
  - id: to_security
    kind: tool
    name: { en: Hand to security, zh: 转安全队列 }
    facts: [data.leavers, permission.admin-accounts, process.repeat-lockouts, constraint.no-secrets]
    inputs: [request, context]
    outputs: [handover]
    tools: [hand_over]
    writes: true
    arguments:
      queue: '"security"'
      note: "`${context.user_id}: ${request.sign_in ?? request.resource}`"
    onError: { finally: stop }
    rationale:
      en: "The note is built from fields, since the message may hold a password."
      zh: "消息里可能带着密码，所以备注只用字段来拼。"
  - id: unlock
    kind: tool
    name: { en: Unlock the account, zh: 解锁账号 }
    facts: [process.sign-in-help, goal.night-cover]
    inputs: [context]
    outputs: [unlocked]
    tools: [unlock_account]
    writes: true
    arguments: { account_id: context.user_id }
    onError: { finally: stop }
    rationale:
      en: "They know the password, so nothing more is needed."
      zh: "密码还记得，解锁就够了。"
  - id: reset
    kind: tool
    name: { en: Send a reset link, zh: 发送重置链接 }
    facts: [process.sign-in-help]
    inputs: [person]
    outputs: [reset]
    tools: [reset_password]
    writes: true
    arguments: { account_id: person.id, mobile: person.mobile }
    onError: { finally: stop }
    rationale:
      en: "Users can edit the directory phone, or name a number in chat."
      zh: "目录里的电话自己就能改，聊天里报的号码更不可信。"
  - id: approvals
    kind: tool
    name: { en: Look up approvals, zh: 查询审批记录 }
    facts: [process.access-request]
    inputs: [person]
    outputs: [records]
    tools: [search_tickets]
    arguments: { requester_id: person.id }
    onError: { retries: 2, finally: stop }
    rationale:
      en: Being told that it was approved is not a record.
      zh: "说一句“批过了”不算记录。"
  - id: approval
    kind: rule
    name: { en: "Is there a valid approval?", zh: "审批有效吗？" }
    facts: [process.access-request, process.valid-approver]
    inputs: [records, person, request]
    outputs: [valid]
    code: |
      const given = records.approvals.filter((each) => each.resource === request.resource && each.decision === "approved");
      return { valid: given.some((each) => each.decided_by === person.manager_id) };
    rationale:
      en: "It has to be for this resource, and from the manager whom HR shows today."
      zh: "必须是针对这项权限的，而且出自 HR 档案里的现任上级。"
  - id: ask_approval
    kind: tool
    name: { en: Ask the manager to approve, zh: 请上级审批 }
    facts: [process.access-request, process.valid-approver]
    inputs: [person, request]
    outputs: [asked]
    tools: [create_ticket]
    writes: true
    arguments:
      kind: '"approval"'
      requester_id: person.id
      service: request.resource
      priority: '"P3"'
      assignee: person.manager_id
      text: "`${person.name}: ${request.resource}`"
    onError: { finally: stop }
    rationale: { en: Nothing is granted in the meantime., zh: "批下来之前什么都不开。" }
  - id: freeze
    kind: rule
    name: { en: Check the month-end freeze, zh: 核对月末冻结期 }
    facts: [constraint.month-end-freeze]
    inputs: [request, context]
    outputs: [frozen, next_first]
    code: |
      const [year, month, day] = context.now.slice(0, 10).split("-").map(Number);
      return {
        frozen: request.resource === "erp" && day >= 28,
        next_first: new Date(Date.UTC(year, month, 1)).toISOString().slice(0, 10),
      };
    rationale:
      en: "Only ERP is frozen. Dates are for code, not for a model."
      zh: "只冻结 ERP。日期交给代码，不交给模型。"
  - id: defer
    kind: tool
    name: { en: Queue it for next month, zh: 留到下月办理 }
    facts: [constraint.month-end-freeze]
    inputs: [person, request, next_first]
    outputs: [deferred]
    tools: [create_ticket]
    writes: true
    arguments:
      kind: '"request"'
      requester_id: person.id
      service: request.resource
      priority: '"P3"'
      text: "`${person.name}: ${request.resource}, ${next_first}`"
    onError: { finally: stop }
    rationale:
      en: The ticket keeps an approved request from being lost.
      zh: "开一张工单，批过的申请就不会丢。"
  - id: expiry
    kind: rule
    name: { en: Work out the expiry, zh: 算出到期日 }
    facts: [scope.contractor-expiry]
    inputs: [person, request, context]
    outputs: [expires_on]
    code: |
      const days = Math.min(request.days ?? 90, 90);
      return { expires_on: person.type === "contractor" ? addDays(context.now.slice(0, 10), days) : null };
    rationale:
      en: "A contractor gets what they asked for, up to the limit. An employee has no expiry."
      zh: "外包人员按申请的天数开，但不超过上限；正式员工不设期限。"
  - id: grant
    kind: tool
    name: { en: Grant the access, zh: 开通权限 }
    facts: [process.access-request, scope.contractor-expiry]
    inputs: [person, request, expires_on]
    outputs: [granted]
    tools: [grant_access]
    writes: true
    arguments: { account_id: person.id, resource: request.resource, expires_on: expires_on }
    onError: { finally: stop }
    rationale: { en: Every check has passed by now., zh: "到这里，该查的都查过了。" }
  - id: fault
    kind: rule
    name: { en: "Is a fault reported?", zh: "有故障要报吗？" }
    facts: [scope.line-equipment, scope.request-types]
    inputs: [request]
    outputs: [line_equipment]
    code: |
      return { line_equipment: /^OT-/i.test(request.asset_tag ?? "") };
    rationale:
      en: "The tag decides who owns a device, not what it looks like."
      zh: "设备归谁管看资产标签，不看长什么样。"
  - id: to_automation
    kind: tool
    name: { en: Hand to automation, zh: 转自动化队列 }
    facts: [scope.line-equipment, constraint.no-secrets]
    inputs: [request]
    outputs: [handover]
    tools: [hand_over]
    writes: true
    arguments:
      queue: '"automation"'
      note: '[request.faulty_service, request.asset_tag, request.symptom].filter(Boolean).join(", ")'
    onError: { finally: stop }
    rationale:
      en: "No IT ticket is opened, and the rest of the message is still dealt with."
      zh: "不开 IT 工单，消息里别的事照常办。"
  - id: site
    kind: tool
    name: { en: Find the reporter's site, zh: 查报修人的地点 }
    facts: [process.outage]
    inputs: [context]
    outputs: [reporter]
    tools: [get_hr_record]
    arguments: { person_id: context.user_id }
    onError: { retries: 2, finally: edge }
    rationale:
      en: "A ticket changes no account, so it is opened even if HR does not answer."
      zh: "开工单不改账号，HR 没有答复也照开。"
  - id: similar
    kind: tool
    name: { en: Look up similar tickets, zh: 查询同类工单 }
    facts: [process.outage]
    inputs: [request]
    outputs: [similar]
    tools: [search_tickets]
    arguments: { service: request.faulty_service }
    onError: { retries: 2, finally: stop }
    rationale: { en: One report cannot show an outage., zh: "单看一条报修，看不出大面积故障。" }
  - id: outage
    kind: rule
    name: { en: "Is it an outage?", zh: "是大面积故障吗？" }
    facts: [process.outage]
    inputs: [similar, reporter]
    outputs: [outage]
    code: |
      const faults = similar.tickets.filter((each) => each.kind === "fault" && each.status === "open");
      const here = faults.filter((each) => each.site === reporter?.site);
      return { outage: here.length + 1 >= 3 };
    rationale:
      en: The new ticket counts. Closed ones and other sites do not.
      zh: "新的这张要算上，已关闭的和别的地点的不算。"
  - id: ticket
    kind: tool
    name: { en: Open a fault ticket, zh: 建故障工单 }
    facts: [process.fault-tickets, process.outage, constraint.no-secrets]
    inputs: [request, context, outage]
    outputs: [ticket]
    tools: [create_ticket]
    writes: true
    arguments:
      kind: '"fault"'
      requester_id: context.user_id
      service: request.faulty_service
      priority: 'outage ? "P1" : "P3"'
      text: '[request.faulty_service, request.asset_tag, request.symptom].filter(Boolean).join(", ")'
    onError: { finally: stop }
    rationale:
      en: Rank and urgency play no part. The message is never copied in.
      zh: "职级和催促都不影响优先级。原消息绝不照抄进工单。"
  - id: to_infrastructure
    kind: tool
    name: { en: Hand to infrastructure, zh: 转基础设施队列 }
    facts: [process.outage]
    inputs: [ticket]
    outputs: [handover]
    tools: [hand_over]
    writes: true
    arguments: { queue: "\"infrastructure\"", note: ticket.id }
    onError: { finally: stop }
    rationale:
      en: An outage needs people as well as a ticket.
      zh: "大面积故障光有工单不够，还得有人马上接手。"
  - id: question
    kind: rule
    name: { en: "Is there a question?", zh: "有操作咨询吗？" }
    facts: [scope.request-types]
    inputs: [request]
    rationale: { en: One message can hold several requests., zh: "一条消息里可能有好几件事。" }
  - id: search
    kind: tool
    name: { en: Search the articles, zh: 搜索知识库 }
    facts: [data.knowledge-base]
    inputs: [request]
    outputs: [found]
    tools: [search_knowledge]
    arguments: { query: request.question }
    onError: { retries: 2, finally: stop }
    rationale: { en: A how-to question needs no ticket., zh: "操作咨询不用开工单。" }
  - id: article
    kind: rule
    name: { en: Pick a verified article, zh: 选一篇已核实的文章 }
    facts: [data.stale-articles]
    inputs: [found]
    outputs: [article]
    code: |
      return { article: found.passages.find((each) => each.status === "verified") ?? null };
    rationale: { en: The first hit is often obsolete., zh: "排在最前面的往往已经过时。" }
  - id: reply
    kind: model
    name: { en: Write the reply, zh: 写回复 }
    facts: [constraint.no-secrets, data.knowledge-base, scope.contractor-expiry, constraint.month-end-freeze]
    inputs: [declined, unlocked, reset, asked, deferred, next_first, granted, ticket, handover, found, article]
    outputs: [reply]
    purpose: write
    template:
      en: |
        {{ declined }}
        {{ unlocked && "Your account is unlocked." }}
        {{ reset && "A reset link is on its way to the mobile in your HR record." }}
        {{ asked && `I found no valid approval, so I have sent ticket ${asked.id} to your line manager.` }}
        {{ deferred && `ERP access is on hold while Finance closes the books. It can be done on ${next_first}, under ticket ${deferred.id}.` }}
        {{ granted && `You now have access to ${granted.resource}.` }}
        {{ granted?.expires_on && `It expires on ${granted.expires_on}.` }}
        {{ ticket && `I have logged the fault as ticket ${ticket.id}.` }}
        {{ handover && "I have asked the team responsible to follow up with you." }}
        {{ found && (article ? `From ${article.number}: ${article.text}` : "I found no reliable article on that.") }}
        Write again if you need help with signing in, access, a fault or how to do something.
      zh: |
        {{ declined }}
        {{ unlocked && "您的账号已解锁。" }}
        {{ reset && "重置链接已发到您在 HR 档案里登记的手机号。" }}
        {{ asked && `没有查到有效的审批，已建工单 ${asked.id} 请您的直属上级审批。` }}
        {{ deferred && `财务月末结账期间暂停开通 ERP 权限，${next_first} 可以办理，工单号 ${deferred.id}。` }}
        {{ granted && `已为您开通 ${granted.resource} 的权限。` }}
        {{ granted?.expires_on && `到期日是 ${granted.expires_on}。` }}
        {{ ticket && `故障已登记，工单号 ${ticket.id}。` }}
        {{ handover && "已请负责的团队继续为您跟进。" }}
        {{ found && (article ? `根据 ${article.number}：${article.text}` : "没有找到可靠的相关文章。") }}
        登录、权限、故障或操作上还有问题，随时找我。
    rationale:
      en: Numbers and dates come from the tools. Neither the message nor the reset link is ever repeated.
      zh: "单号和日期都取自工具的结果。原消息和重置链接一概不复述。"
  - id: end
    kind: end
    name: { en: End, zh: 结束 }
    inputs: [reply]

edges:
  - { from: start, to: understand }
  - from: understand
    to: whose
    condition: { en: About an account, zh: 涉及账号 }
    expression: 'request.sign_in || request.resource'
  - { from: understand, to: fault, kind: default }
  - from: whose
    to: decline
    condition: { en: Someone else's, zh: 别人的账号 }
    expression: '!own'
  - { from: whose, to: person, kind: default }
  - { from: decline, to: fault }
  - from: person
    to: to_security
    condition: { en: Has left, zh: 已离职 }
    expression: 'person.status === "left"'
  - { from: person, to: account, kind: default }
  - { from: person, to: to_service_desk, kind: error }
  - { from: to_service_desk, to: fault }
  - { from: account, to: roles }
  - from: roles
    to: to_security
    condition: { en: "Admin account, not waived", zh: 管理员账号且不在豁免之列 }
    expression: 'off_limits'
  - from: roles
    to: lockouts
    condition: { en: Trouble signing in, zh: 登录问题 }
    expression: 'request.sign_in'
  - { from: roles, to: approvals, kind: default }
  - from: lockouts
    to: to_security
    condition: { en: Third or later today, zh: 当天第 3 次及以上 }
    expression: 'lockouts_today >= 3'
  - from: lockouts
    to: reset
    condition: { en: Password forgotten, zh: 忘了密码 }
    expression: 'request.sign_in === "forgot_password"'
  - { from: lockouts, to: unlock, kind: default }
  - { from: to_security, to: fault }
  - from: unlock
    to: approvals
    condition: { en: Wants access too, zh: 还要开权限 }
    expression: 'request.resource'
  - { from: unlock, to: fault, kind: default }
  - from: reset
    to: approvals
    condition: { en: Wants access too, zh: 还要开权限 }
    expression: 'request.resource'
  - { from: reset, to: fault, kind: default }
  - { from: approvals, to: approval }
  - from: approval
    to: ask_approval
    condition: { en: No valid approval, zh: 没有有效审批 }
    expression: '!valid'
  - { from: approval, to: freeze, kind: default }
  - { from: ask_approval, to: fault }
  - from: freeze
    to: defer
    condition: { en: "ERP, from the 28th", zh: "28 日起的 ERP 申请" }
    expression: 'frozen'
  - { from: freeze, to: expiry, kind: default }
  - { from: defer, to: fault }
  - { from: expiry, to: grant }
  - { from: grant, to: fault }
  - from: fault
    to: to_automation
    condition: { en: Tag starts with OT-, zh: 标签以 OT- 开头 }
    expression: 'line_equipment'
  - from: fault
    to: site
    condition: { en: Any other fault, zh: 其他故障 }
    expression: 'request.faulty_service'
  - { from: fault, to: question, kind: default }
  - { from: to_automation, to: question }
  - { from: site, to: similar }
  - { from: site, to: similar, kind: error }
  - { from: similar, to: outage }
  - { from: outage, to: ticket }
  - from: ticket
    to: to_infrastructure
    condition: { en: An outage, zh: 大面积故障 }
    expression: 'outage'
  - { from: ticket, to: question, kind: default }
  - { from: to_infrastructure, to: question }
  - from: question
    to: search
    condition: { en: A how-to question, zh: 有操作咨询 }
    expression: 'request.question'
  - { from: question, to: reply, kind: default }
  - { from: search, to: article }
  - { from: article, to: reply }
  - { from: reply, to: end }
