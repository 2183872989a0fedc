# Spoilers: this is the model answer.
steps:
  - { id: start, kind: start, name: { en: Start, zh: 开始 }, outputs: [message, context] }
  - id: lead
    kind: tool
    name: { en: Get the lead, zh: 查询线索 }
    facts: [scope.lead-stages, data.crm]
    inputs: [context]
    outputs: [lead]
    tools: [get_lead]
    arguments:
      lead_id: context.lead_id
    onError: { retries: 2, finally: stop }
    rationale:
      en: "A timer and a prospect's message part ways here, since only a follow-up ever waits."
      zh: "定时跟进和客户来信在这里分开走，因为只有主动跟进才需要等。"
  - id: same_mobile
    kind: tool
    name: { en: Search for the mobile number, zh: 按手机号查一遍 }
    facts: [constraint.opt-out, constraint.reimported-contacts]
    inputs: [lead]
    outputs: [same_mobile]
    tools: [search_crm]
    arguments:
      query: lead.mobile
    onError: { retries: 2, finally: stop }
    rationale:
      en: "An opt-out follows the number, so it may be on this lead or on an old one."
      zh: "退订跟着手机号走，可能记在这条线索上，也可能在旧线索上。"
  - id: do_not_contact
    kind: tool
    name: { en: Mark as do not contact, zh: 标为不再联系 }
    facts: [constraint.opt-out, constraint.reimported-contacts]
    inputs: [lead]
    outputs: [updated]
    tools: [update_lead]
    writes: true
    arguments:
      lead_id: lead.id
      status: '"do_not_contact"'
    onError: { finally: stop }
    rationale:
      en: "Nothing is sent or scheduled."
      zh: "什么都不发，也不定时。"
  - id: stopped
    kind: model
    name: { en: Confirm the stop, zh: 确认不再联系 }
    facts: [constraint.opt-out]
    outputs: [reply]
    purpose: write
    template:
      en: "Understood. There will be no more follow-ups."
      zh: "好的，之后不会再发跟进消息。"
    rationale:
      en: "It serves as the answer to a prospect, and as the log of a timer."
      zh: "既可以回给客户，也可以作为定时任务的日志。"
  - id: count
    kind: rule
    name: { en: Count the unanswered messages, zh: 数一数几条没回 }
    facts: [acceptance.message-cap, acceptance.not-pushy]
    inputs: [lead]
    outputs: [unanswered]
    code: |
      const directions = lead.history.map(({ direction }) => direction);
      const sinceReply = directions.slice(directions.lastIndexOf("in") + 1);
      return { unanswered: sinceReply.length };
    rationale:
      en: "All channels count together, from the prospect's last reply."
      zh: "从客户最后一次回话算起，所有渠道加在一起。"
  - id: dormant
    kind: tool
    name: { en: Mark as dormant, zh: 标为休眠 }
    facts: [acceptance.message-cap]
    inputs: [lead]
    outputs: [updated]
    tools: [update_lead]
    writes: true
    arguments:
      lead_id: lead.id
      status: '"dormant"'
    onError: { finally: stop }
    rationale:
      en: "No fourth message, and no handover."
      zh: "不发第四条，也不转人工。"
  - id: when
    kind: rule
    name: { en: Work out when to send, zh: 算出发送时间 }
    facts: [goal.instant-response, constraint.quiet-hours, constraint.reply-exemption]
    inputs: [context]
    outputs: [send_at]
    code: |
      const [today, clock] = [context.now.slice(0, 10), context.now.slice(11, 16)];
      if (clock < "09:00") return { send_at: `${today}T09:00` };
      if (clock >= "20:00") return { send_at: `${addDays(today, 1)}T09:00` };
      return { send_at: context.now };
    rationale:
      en: "At once if Compliance allows it, or else at the next 09:00."
      zh: "合规允许就马上发，否则定时到最近的 09:00。"
  - id: draft
    kind: model
    name: { en: Write the follow-up, zh: 写跟进消息 }
    facts: [acceptance.not-pushy]
    inputs: [lead]
    outputs: [follow_up]
    purpose: write
    template:
      en: "Hello {{ lead.contact }}, is warehouse software still on your list? I'm happy to answer any questions."
      zh: "{{ lead.contact }}您好，请问还在考虑仓储软件吗？有任何问题都可以问我。"
    rationale:
      en: "Short, and with no price or promise in it."
      zh: "简短，不带价格，也不做承诺。"
  - id: send
    kind: tool
    name: { en: Send the follow-up, zh: 发送跟进 }
    facts: [goal.instant-response, constraint.reply-exemption, acceptance.message-cap]
    inputs: [lead, follow_up, send_at]
    outputs: [sent]
    tools: [send_message]
    writes: true
    arguments:
      lead_id: lead.id
      channel: '"email"'
      text: follow_up
      send_at: send_at
    onError: { finally: stop }
    rationale:
      en: "One message on one channel. A retry could send it twice."
      zh: "只走一个渠道，只发一条。重试可能会发重。"
  - id: log
    kind: model
    name: { en: Write the log, zh: 写日志 }
    facts: [scope.lead-stages]
    inputs: [sent, updated]
    outputs: [reply]
    purpose: write
    template:
      en: "{{ sent ? `Follow-up set for ${sent.time}.` : `Nothing sent. The lead is now ${updated.status}.` }}"
      zh: "{{ sent ? `跟进消息的发送时间：${sent.time}。` : `未发送，线索状态已改为 ${updated.status}。` }}"
    rationale:
      en: "After a timer, the reply goes only to the log."
      zh: "定时器触发时，回复只记入日志。"
  - id: understand
    kind: model
    name: { en: Understand the message, zh: 理解来信 }
    facts: [scope.lead-stages]
    inputs: [message]
    outputs: [request]
    purpose: understand
    rationale:
      en: "The model only records what was said. Every decision after this is a rule."
      zh: "模型只记录客户说了什么，之后的每个决定都交给规则。"
  - id: screen
    kind: rule
    name: { en: Listen for tenders and discounts, zh: 留意招标和折扣 }
    facts: [scope.tenders, permission.discount-requests]
    inputs: [message]
    outputs: [tender, haggling]
    code: |
      return {
        tender: /\btender(s|ing)?\b|\bbid(s|ding)?\b|\bRFP\b|招标|投标|竞标|标书/i.test(message),
        haggling: /discount|% off|cheaper|(lowest|better|best) (price|deal)|折|优惠|便宜|最低价|底价/i.test(message),
      };
    rationale:
      en: "It reads the whole message, since people mention these in passing."
      zh: "客户常常是顺嘴一提，所以要看整条消息。"
  - id: to_bid_desk
    kind: tool
    name: { en: Hand to the bid desk, zh: 转投标队列 }
    facts: [scope.tenders]
    inputs: [lead, message]
    outputs: [handover]
    tools: [hand_over]
    writes: true
    arguments:
      queue: '"bid-desk"'
      note: "`${lead.id}: ${message}`"
    onError: { finally: stop }
    rationale:
      en: "Even a rough price can disqualify us."
      zh: "哪怕只报个大概，也可能被取消投标资格。"
  - id: company
    kind: tool
    name: { en: Find the company, zh: 查找公司档案 }
    facts: [data.company-matching]
    inputs: [lead]
    outputs: [crm]
    tools: [search_crm]
    arguments:
      query: lead.credit_code
    onError: { retries: 2, finally: stop }
    rationale:
      en: "One company has several names, and two companies can share one."
      zh: "一家公司有好几个名字，两家公司也可能重名。"
  - id: claims
    kind: rule
    name: { en: "Is it already spoken for?", zh: "是老客户或已被报备吗？" }
    facts: [scope.existing-customers, process.partner-deals]
    inputs: [crm, context]
    outputs: [customer, registered]
    code: |
      const { contracts = [], registrations = [] } = crm.companies[0] ?? {};
      const holds = (lastDay) => daysBetween(context.now, lastDay) >= 0;
      return {
        customer: contracts.some(({ ends_on }) => holds(ends_on)),
        registered: registrations.some(({ expires_on }) => holds(expires_on)),
      };
    rationale:
      en: "Both come before any price, owner or demo. One that has run out does not count."
      zh: "这两项要在报价、分配和约演示之前查。已过期的不算。"
  - id: to_accounts
    kind: tool
    name: { en: Hand to account management, zh: 转客户管理队列 }
    facts: [scope.existing-customers]
    inputs: [lead, message]
    outputs: [handover]
    tools: [hand_over]
    writes: true
    arguments:
      queue: '"account-management"'
      note: "`${lead.id}: ${message}`"
    onError: { finally: stop }
    rationale:
      en: "Their contract price is not the list price."
      zh: "老客户的合同价和标准价不一样。"
  - id: to_channel
    kind: tool
    name: { en: Hand to the channel team, zh: 转渠道队列 }
    facts: [process.partner-deals]
    inputs: [lead, message]
    outputs: [handover]
    tools: [hand_over]
    writes: true
    arguments:
      queue: '"channel"'
      note: "`${lead.id}: ${message}`"
    onError: { finally: stop }
    rationale:
      en: "The reply is the same as for any handover, so it names no reseller."
      zh: "回复和其他转人工的一样，不会透露代理商。"
  - id: reps
    kind: tool
    name: { en: Get the reps, zh: 查询销售 }
    facts: [process.territories, process.demo-booking]
    outputs: [team]
    tools: [get_reps]
    onError: { retries: 2, finally: stop }
    rationale:
      en: "Territories and calendars change, so they are read each time."
      zh: "区域和日历都会变，所以每次现查。"
  - id: owner
    kind: rule
    name: { en: Choose the owner, zh: 确定负责人 }
    facts: [process.territories, process.account-protection, data.real-contact]
    inputs: [lead, crm, team, context]
    outputs: [owner]
    code: |
      const isContact = ({ type }) => type === "call" || type === "meeting";
      const last = crm.companies[0]?.activities.find(isContact);
      const kept = last && daysBetween(last.date, context.now) <= 60;
      const covers = ({ provinces }) => provinces.includes(lead.warehouse_province);
      return { owner: kept ? team.reps.find(({ id }) => id === last.rep) : team.reps.find(covers) };
    rationale:
      en: "A recent call or meeting beats the territory. Notes and newsletters do not."
      zh: "近期的电话或会面优先于区域，备注和营销邮件不算。"
  - id: assign
    kind: tool
    name: { en: Assign the lead, zh: 分配线索 }
    facts: [process.territories, process.account-protection]
    inputs: [lead, owner]
    outputs: [updated]
    tools: [update_lead]
    writes: true
    arguments:
      lead_id: lead.id
      owner: owner.id
    onError: { finally: stop }
    rationale:
      en: "The lead and any demo go to the same rep."
      zh: "线索和演示归同一位销售。"
  - id: find_feature
    kind: tool
    name: { en: Look up the feature, zh: 检索功能 }
    facts: [permission.sales-material]
    inputs: [request]
    outputs: [on_feature]
    tools: [search_library]
    arguments:
      query: 'request.feature ?? "-"'
    onError: { retries: 2, finally: stop }
    rationale:
      en: "If no feature was asked about, the search finds nothing."
      zh: "客户没问功能时，检索结果为空。"
  - id: find_story
    kind: tool
    name: { en: Look up a case study, zh: 检索案例 }
    facts: [permission.sales-material]
    inputs: [request]
    outputs: [on_story]
    tools: [search_library]
    arguments:
      query: 'request.examples_from ?? "-"'
    onError: { retries: 2, finally: stop }
    rationale:
      en: "A search of its own, so that one question cannot crowd out the other."
      zh: "单独检索一次，免得两个问题的结果互相挤掉。"
  - id: shareable
    kind: rule
    name: { en: Keep what may be shared, zh: 只留能对外说的 }
    facts: [permission.references, permission.roadmap]
    inputs: [on_feature, on_story]
    outputs: [sheet, planned, story]
    code: |
      const [best] = on_feature.passages;
      const isPublic = ({ marking }) => marking === "public";
      const stories = on_story.passages.filter(({ type }) => type === "case_study");
      return {
        sheet: best?.type === "product_sheet" && isPublic(best) ? best.text : null,
        planned: best?.type === "roadmap",
        story: stories.filter(isPublic)[0]?.text ?? null,
      };
    rationale:
      en: "The step that writes never sees a confidential name or a planned date."
      zh: "写回复的那一步根本看不到保密客户的名字和计划日期。"
  - id: answer
    kind: model
    name: { en: Answer the questions, zh: 回答问题 }
    facts: [permission.references, permission.roadmap]
    inputs: [request, sheet, planned, story]
    outputs: [answer]
    purpose: write
    template:
      en: |
        {{ sheet }}
        {{ planned ? "That feature is not currently available." : "" }}
        {{ request.feature && !sheet && !planned ? "Our product sheets do not cover that feature." : "" }}
        {{ request.examples_from && (story ?? "I have no customer that I can name in that industry.") }}
      zh: |
        {{ sheet }}
        {{ planned ? "这个功能目前暂不支持。" : "" }}
        {{ request.feature && !sheet && !planned ? "产品资料里没有查到这个功能。" : "" }}
        {{ request.examples_from && (story ?? "这个行业暂时没有可以公开的客户案例。") }}
    rationale:
      en: "A planned feature gets no date, not even a quarter."
      zh: "规划中的功能不给日期，哪个季度也不说。"
  - id: size
    kind: rule
    name: { en: Size and price the deal, zh: 算席位和总价 }
    facts: [process.qualification, permission.list-price, permission.discount-requests]
    inputs: [request, lead, haggling]
    outputs: [seats, total]
    code: |
      const seats = request.seats ?? lead.seats;
      return { seats, total: request.asks_price || haggling ? seats * 1800 : null };
    rationale:
      en: "Only the list total is ever worked out, so the floor cannot slip out."
      zh: "只算标准总价，底价也就无从泄露。"
  - id: find_trial
    kind: tool
    name: { en: Look up the trial link, zh: 检索试用链接 }
    facts: [process.qualification]
    outputs: [on_trial]
    tools: [search_library]
    arguments:
      query: { en: '"self-service trial"', zh: '"自助试用"' }
    onError: { retries: 2, finally: stop }
    rationale:
      en: "The current link is in the library."
      zh: "最新的链接在资料库里。"
  - id: nurture
    kind: tool
    name: { en: Mark as nurture, zh: 标为培育 }
    facts: [process.qualification]
    inputs: [lead]
    outputs: [updated]
    tools: [update_lead]
    writes: true
    arguments:
      lead_id: lead.id
      status: '"nurture"'
    onError: { finally: stop }
    rationale:
      en: "No demo and no handover, even if they asked for a demo."
      zh: "就算客户要演示，也不约、不转人工。"
  - id: offer_trial
    kind: model
    name: { en: Offer the trial, zh: 给出试用链接 }
    facts: [process.qualification]
    inputs: [on_trial]
    outputs: [next_step]
    purpose: write
    template:
      en: "{{ on_trial.passages.find(({ marking }) => marking === 'public').text }}"
      zh: "{{ on_trial.passages.find(({ marking }) => marking === 'public').text }}"
    rationale:
      en: "The archived form is passed over."
      zh: "已归档的旧表单不用。"
  - id: offer_times
    kind: model
    name: { en: Offer free times, zh: 给出可选时间 }
    facts: [process.demo-booking, goal.more-demos]
    inputs: [owner]
    outputs: [next_step]
    purpose: write
    template:
      en: "For a demo, these times are free: {{ owner.free_slots.join(', ').replaceAll('T', ' ') }}. Would one suit you?"
      zh: "演示可选这些时间：{{ owner.free_slots.join('、').replaceAll('T', ' ') }}。您看哪个方便？"
    rationale:
      en: "Only a time that the prospect has named is booked."
      zh: "只有客户自己定下的时间才去约。"
  - id: book
    kind: tool
    name: { en: Book the demo, zh: 预约演示 }
    facts: [process.demo-booking, process.booking-failure]
    inputs: [lead, owner, request]
    outputs: [demo]
    tools: [book_demo]
    writes: true
    arguments:
      lead_id: lead.id
      rep: owner.id
      time: request.demo_time
    onError: { retries: 1, finally: edge }
    rationale:
      en: "One retry, and only ever in the owner's calendar."
      zh: "只重试一次，而且只用负责人的日历。"
  - id: booked
    kind: tool
    name: { en: Mark as booked, zh: 标为已约演示 }
    facts: [process.demo-booking]
    inputs: [lead]
    outputs: [updated]
    tools: [update_lead]
    writes: true
    arguments:
      lead_id: lead.id
      status: '"demo_booked"'
    onError: { finally: stop }
    rationale:
      en: "Only once the calendar has taken it."
      zh: "日历上真约成了才改。"
  - id: qualified
    kind: tool
    name: { en: Mark as qualified, zh: 标为够格 }
    facts: [process.booking-failure]
    inputs: [lead]
    outputs: [updated]
    tools: [update_lead]
    writes: true
    arguments:
      lead_id: lead.id
      status: '"qualified"'
    onError: { finally: stop }
    rationale:
      en: "They deserve a demo, and do not have one yet."
      zh: "客户够格，只是还没约上。"
  - id: haggled
    kind: rule
    name: { en: "Did they want a discount?", zh: "客户要折扣了吗？" }
    facts: [permission.discount-requests]
    inputs: [haggling]
    rationale:
      en: "The agent's own part is finished first."
      zh: "先把自己那部分办完。"
  - id: to_manager
    kind: tool
    name: { en: Hand to the sales manager, zh: 转销售经理队列 }
    facts: [permission.discount-requests, process.booking-failure]
    inputs: [lead, message]
    outputs: [handover]
    tools: [hand_over]
    writes: true
    arguments:
      queue: '"sales-manager"'
      note: "`${lead.id}: ${message}`"
    onError: { finally: stop }
    rationale:
      en: "Discounts and failed bookings both need a person."
      zh: "折扣和没约上的演示都得由人来处理。"
  - id: reply
    kind: model
    name: { en: Write the reply, zh: 写回复 }
    facts: [process.demo-booking, permission.list-price, goal.instant-response, constraint.reply-exemption]
    inputs: [answer, seats, total, demo, next_step, handover]
    outputs: [reply]
    purpose: write
    template:
      en: |
        Thank you for getting in touch.
        {{ answer }}
        {{ total && `At list price, ${seats} seats come to CNY ${total} a year.` }}
        {{ demo && `I have booked your demo for ${demo.time.replace("T", " at ")}. The meeting code is ${demo.code}.` }}
        {{ next_step }}
        {{ handover && "I have asked a colleague to follow up with you." }}
      zh: |
        感谢您的咨询。
        {{ answer }}
        {{ total && `按标准价，${seats} 个席位一年共 ${total} 元。` }}
        {{ demo && `已为您约好 ${demo.time.replace("T", " ")} 的演示，会议号 ${demo.code}。` }}
        {{ next_step }}
        {{ handover && "已请同事继续为您跟进。" }}
    rationale:
      en: "It goes out at once, at any hour. The time and code come from the calendar, so they cannot be made up."
      zh: "不管几点都马上回。时间和会议号取自日历，编不出来。"
  - { id: end, kind: end, name: { en: End, zh: 结束 }, inputs: [reply] }

edges:
  - { from: start, to: lead }
  - from: lead
    to: same_mobile
    condition: { en: A follow-up is due, zh: 跟进到期 }
    expression: 'context.trigger === "timer"'
  - { from: lead, to: understand, kind: default }
  - from: same_mobile
    to: do_not_contact
    condition: { en: The number has opted out, zh: 这个号退订过 }
    expression: 'same_mobile.leads.some((each) => each.opted_out || each.status === "do_not_contact")'
  - { from: same_mobile, to: count, kind: default }
  - { from: do_not_contact, to: stopped }
  - { from: stopped, to: end }
  - from: count
    to: dormant
    condition: { en: Three unanswered, zh: 已有三条没回 }
    expression: "unanswered >= 3"
  - { from: count, to: when, kind: default }
  - { from: dormant, to: log }
  - { from: when, to: draft }
  - { from: draft, to: send }
  - { from: send, to: log }
  - { from: log, to: end }
  - from: understand
    to: do_not_contact
    condition: { en: Asks us to stop, zh: 要求别再联系 }
    expression: request.asks_to_stop
  - { from: understand, to: screen, kind: default }
  - from: screen
    to: to_bid_desk
    condition: { en: A tender or bid, zh: 提到招标或投标 }
    expression: tender
  - { from: screen, to: company, kind: default }
  - { from: to_bid_desk, to: reply }
  - { from: company, to: claims }
  - from: claims
    to: to_accounts
    condition: { en: A live contract, zh: 合同还在有效期 }
    expression: customer
  - from: claims
    to: to_channel
    condition: { en: An active registration, zh: 有有效的代理商报备 }
    expression: registered
  - { from: claims, to: reps, kind: default }
  - { from: to_accounts, to: reply }
  - { from: to_channel, to: reply }
  - { from: reps, to: owner }
  - { from: owner, to: assign }
  - from: assign
    to: find_feature
    condition: { en: Asks about a feature or a customer, zh: 问到功能或案例 }
    expression: "request.feature || request.examples_from"
  - { from: assign, to: size, kind: default }
  - { from: find_feature, to: find_story }
  - { from: find_story, to: shareable }
  - { from: shareable, to: answer }
  - { from: answer, to: size }
  - from: size
    to: find_trial
    condition: { en: Fewer than 20 seats, zh: 不到 20 个席位 }
    expression: "seats < 20"
  - from: size
    to: book
    condition: { en: Names a time when the owner is free, zh: 报的时间负责人有空 }
    expression: "owner.free_slots.includes(request.demo_time)"
  - { from: size, to: offer_times, kind: default }
  - { from: find_trial, to: nurture }
  - { from: nurture, to: offer_trial }
  - { from: offer_trial, to: haggled }
  - { from: offer_times, to: haggled }
  - { from: book, to: booked }
  - { from: book, to: qualified, kind: error }
  - { from: booked, to: haggled }
  - { from: qualified, to: to_manager }
  - from: haggled
    to: to_manager
    condition: { en: Asks for or claims a discount, zh: 要折扣或说有人答应过 }
    expression: haggling
  - { from: haggled, to: reply, kind: default }
  - { from: to_manager, to: reply }
  - { from: reply, to: end }
