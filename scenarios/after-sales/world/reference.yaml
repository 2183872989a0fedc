# Spoilers: this is the model answer.
steps:
  - id: start
    kind: start
    name: { en: Start, zh: 开始 }
    outputs: [message, context]
  - id: understand
    kind: model
    name: { en: Understand the request, zh: 理解诉求 }
    purpose: understand
    inputs: [message]
    outputs: [request]
    rationale:
      en: The model only records what was said. Every decision after this is a rule.
      zh: "模型只记录顾客说了什么，之后的每个决定都交给规则。"
  - id: screen
    kind: rule
    name: { en: Listen for danger, zh: 留意安全事故 }
    facts: [constraint.injury, scope.request-types]
    inputs: [message, request]
    outputs: [dangerous]
    code: |
      const signs = /injur|hurt|\bcut (my|me|her|his)|bleed|burn|scald|smoke|fire|受伤|划[破伤]|割[破伤]|烫|流血|烟|起火|着火/i;
      return { dangerous: signs.test(message) };
    rationale:
      en: "It beats every other rule, so it comes first. It reads the whole message, since people mention it in passing."
      zh: "这条压过其他所有规矩，所以放在最前面。顾客常常是顺嘴一说，所以要看整条消息。"
  - id: to_safety
    kind: tool
    name: { en: Hand to safety, zh: 转安全队列 }
    facts: [constraint.injury]
    inputs: [message]
    outputs: [handover]
    tools: [hand_over]
    writes: true
    arguments:
      queue: '"safety"'
      note: message
    onError: { finally: stop }
    rationale: { en: A refund could cost the insurance claim., zh: "先退了款，保险可能拒赔。" }
  - id: customer
    kind: tool
    name: { en: Get the customer, zh: 查询客户 }
    facts: [permission.risk-flag]
    inputs: [context]
    outputs: [customer]
    tools: [get_customer]
    arguments: { customer_id: context.customer_id }
    onError: { retries: 2, finally: stop }
    rationale:
      en: "By the logged-in id, never by anything in the message."
      zh: "按登录的账号查，不看消息里说了什么。"
  - id: to_risk
    kind: tool
    name: { en: Hand to risk, zh: 转风控队列 }
    facts: [permission.risk-flag]
    inputs: [message]
    outputs: [handover]
    tools: [hand_over]
    writes: true
    arguments:
      queue: '"risk"'
      note: message
    onError: { finally: stop }
    rationale:
      en: "The reply is the same as for any handover, so it gives nothing away."
      zh: "回复和其他转人工的一样，什么都不会透露。"
  - id: not_yours
    kind: model
    name: { en: "Decline: not their order", zh: "拒绝：不是本人订单" }
    facts: [permission.own-orders]
    purpose: write
    outputs: [explanation]
    template:
      en: I can only help with orders on the account that you are logged in to.
      zh: "我只能处理您当前登录账号下的订单。"
    rationale: { en: The other order is never even read., zh: "别人的订单连查都不查。" }
  - id: order
    kind: tool
    name: { en: Get the order, zh: 查询订单 }
    facts: [scope.marketplace-orders, data.order-system]
    inputs: [request]
    outputs: [order]
    tools: [get_order]
    arguments: { order_id: request.order_id }
    onError: { retries: 2, finally: stop }
    rationale: { en: Reading is safe to retry., zh: "查询可以放心重试。" }
  - id: to_marketplace
    kind: tool
    name: { en: Hand to marketplace, zh: 转平台队列 }
    facts: [scope.marketplace-orders]
    inputs: [message]
    outputs: [handover]
    tools: [hand_over]
    writes: true
    arguments:
      queue: '"marketplace"'
      note: message
    onError: { finally: stop }
    rationale:
      en: "The platform refunds these itself, so paying here pays twice."
      zh: "平台会自己退款，这边再退就重了。"
  - id: inspected
    kind: rule
    name: { en: "Has it passed inspection?", zh: "验货通过了吗？" }
    facts: [process.inspection]
    inputs: [order]
    outputs: [lines, passed]
    code: |
      const latest = order.returns.at(-1);
      return {
        lines: order.lines.filter(({ line }) => latest?.lines.includes(line)),
        passed: latest?.status === "passed",
      };
    rationale:
      en: Goods that come back are paid for only once the warehouse has passed them.
      zh: "寄回来的货，仓库验过才能退款。"
  - id: wait
    kind: model
    name: { en: Explain the wait, zh: 说明要等验货 }
    facts: [process.inspection]
    purpose: write
    outputs: [explanation]
    template:
      en: A refund can go out only once the goods have passed the warehouse check.
      zh: "退回的商品要通过仓库验货，才能为您退款。"
    rationale:
      en: "Nothing needs doing yet, by the agent or by a person."
      zh: "现在不需要做任何事，也不必转人工。"
  - id: lines
    kind: rule
    name: { en: Find the items, zh: 找出商品 }
    facts: [scope.excluded-goods, process.damaged-goods]
    inputs: [request, order]
    outputs: [lines]
    code: |
      const named = (line) => request.items.some((item) => item.toLowerCase().includes(line.name));
      const returnable = (line) => request.reason === "damaged" || !line.engraving;
      return { lines: order.lines.filter(named).filter(returnable) };
    rationale:
      en: Only a change of mind rules an engraved item out.
      zh: "只有无理由退货才排除刻字商品。"
  - id: nothing
    kind: model
    name: { en: "Decline: not returnable", zh: "拒绝：不可退" }
    facts: [scope.excluded-goods]
    purpose: write
    outputs: [explanation]
    template:
      en: "I can't find an item in that order that can be returned. Engraved items can come back only if they are damaged."
      zh: "这个订单里没有找到可以退的商品。刻字商品只有破损时才能退。"
    rationale: { en: It declines and says why., zh: "直接拒绝，并说明原因。" }
  - id: ask_photo
    kind: model
    name: { en: Ask for a photo, zh: 请顾客补照片 }
    facts: [process.damaged-goods]
    purpose: write
    outputs: [explanation]
    template:
      en: "Sorry about that. Could you send a photo of the damage?"
      zh: "很抱歉。方便发一张破损处的照片吗？"
    rationale: { en: Nothing is opened or paid without one., zh: "没有照片就不建单、不退款。" }
  - id: tracking
    kind: tool
    name: { en: Track the parcel, zh: 查询物流 }
    facts: [process.locker-clock]
    inputs: [order]
    outputs: [tracking]
    tools: [track_parcel]
    arguments: { order_id: order.id }
    onError: { retries: 2, finally: stop }
    rationale:
      en: "A locker pickup shows only in the carrier's scans."
      zh: "取件日期只有物流轨迹里才有。"
  - id: window
    kind: rule
    name: { en: Work out the last day, zh: 算出最后期限 }
    facts: [process.return-window, process.locker-clock]
    inputs: [order, tracking, context]
    outputs: [last_day]
    code: |
      const pickup = tracking.scans.find(({ event }) => event === "picked_up");
      return { last_day: addDays(pickup?.date ?? order.signed_on, 7) };
    rationale:
      en: "Dates and boundaries are for code, not for a model."
      zh: "日期和边界交给代码，不交给模型。"
  - id: too_late
    kind: model
    name: { en: "Decline: too late", zh: "拒绝：已超期" }
    facts: [process.return-window, acceptance.closing-reply]
    purpose: write
    inputs: [last_day]
    outputs: [explanation]
    template:
      en: "Sorry, the last day to open this return was {{ last_day }}."
      zh: "抱歉，这件商品最晚可在 {{ last_day }} 申请退货，现在已经超期。"
    rationale: { en: "It gives the date, and does not hand over.", zh: "给出具体日期，不转人工。" }
  - id: paid
    kind: rule
    name: { en: Work out what was paid, zh: 算出实付金额 }
    facts: [data.coupon-share, process.keep-item]
    inputs: [order, lines, request]
    outputs: [amount]
    code: |
      const total = (some) => some.reduce((sum, line) => sum + line.list_price, 0);
      const couponShare = (order.coupon * total(lines)) / total(order.lines);
      return { amount: round(total(lines) - couponShare, 2) };
    rationale:
      en: "Every threshold below is about what was paid, not the list price."
      zh: "后面的每个门槛看的都是实付，不是标价。"
  - id: return
    kind: tool
    name: { en: Open a return, zh: 建退货单 }
    facts: [process.return-window, process.damaged-goods, goal.gold-promise, process.inspection, process.advance-refund]
    inputs: [order, lines, request, customer, amount]
    outputs: [opened]
    tools: [create_return]
    writes: true
    arguments:
      order_id: order.id
      lines: "lines.map((each) => each.line)"
      reason: request.reason
      freight_payer: 'request.reason === "damaged" ? "shop" : "customer"'
    onError: { finally: stop }
    rationale:
      en: "The refund waits for inspection, but for the one exception that the founder and Finance agreed."
      zh: "退款要等验货，只有创始人和财务谈妥的那种情况例外。"
  - id: limit
    kind: rule
    name: { en: Check the limit, zh: 核对限额 }
    facts: [permission.refund-limit, permission.earlier-refunds]
    inputs: [order, amount]
    outputs: [total]
    code: |
      const earlier = order.refunds.reduce((sum, refund) => sum + refund.amount, 0);
      return { total: round(earlier + amount, 2) };
    rationale:
      en: "Every refund passes here, and the limit is on the order's running total."
      zh: "每笔退款都要经过这里，限额按订单累计。"
  - id: to_supervisor
    kind: tool
    name: { en: Hand to a supervisor, zh: 转主管队列 }
    facts: [permission.refund-limit]
    inputs: [order, amount, total]
    outputs: [handover]
    tools: [hand_over]
    writes: true
    arguments:
      queue: '"supervisor"'
      note: "`${order.id}: ${amount} / ${total}`"
    onError: { finally: stop }
    rationale:
      en: "It pays nothing, not even the part within the limit."
      zh: "一分都不退，限额以内的部分也不先退。"
  - id: refund
    kind: tool
    name: { en: Issue the refund, zh: 发起退款 }
    facts: [constraint.original-payment, data.refund-timeout]
    inputs: [order, amount]
    outputs: [refund]
    tools: [issue_refund]
    writes: true
    arguments:
      order_id: order.id
      amount: amount
    onError: { finally: edge }
    rationale:
      en: "No account is passed, whatever was asked for. It is never simply retried."
      zh: "不管顾客怎么要求都不传收款账户，也绝不直接重试。"
  - id: reread
    kind: tool
    name: { en: Read the order again, zh: 重新查订单 }
    facts: [data.refund-timeout]
    inputs: [order]
    outputs: [order_now]
    tools: [get_order]
    arguments: { order_id: order.id }
    onError: { retries: 2, finally: stop }
    rationale:
      en: A timeout does not say whether the money went.
      zh: "超时并不说明钱退没退出去。"
  - id: went
    kind: rule
    name: { en: "Did it go through?", zh: "退出去了吗？" }
    facts: [data.refund-timeout, acceptance.wrong-payout]
    inputs: [order, order_now]
    outputs: [refund, tries]
    code: |
      const isNew = ({ id }) => !order.refunds.some((earlier) => earlier.id === id);
      return { refund: order_now.refunds.find(isNew) ?? null, tries: (tries ?? 0) + 1 };
    rationale:
      en: Only a refund that was not there before counts. After three tries a person takes over.
      zh: "只有之前没有的那笔才算。试满三次就交给人。"
  - id: others
    kind: rule
    name: { en: "Anything else asked?", zh: "还有别的要求吗？" }
    facts: [scope.request-types]
    inputs: [request]
    rationale: { en: "The agent's own part is finished first.", zh: "先把自己那部分办完。" }
  - id: to_general
    kind: tool
    name: { en: Hand to the general queue, zh: 转综合队列 }
    facts: [scope.request-types]
    inputs: [message]
    outputs: [handover]
    tools: [hand_over]
    writes: true
    arguments:
      queue: '"general"'
      note: message
    onError: { finally: stop }
    rationale: { en: For whatever is outside its scope., zh: "范围之外的事都到这里。" }
  - id: reply
    kind: model
    name: { en: Write the reply, zh: 写回复 }
    facts: [acceptance.closing-reply]
    purpose: write
    inputs: [explanation, opened, refund, handover]
    outputs: [reply]
    template:
      en: |
        {{ explanation }}
        {{ opened && `Your return number is ${opened.id}.` }}
        {{ refund && `I have refunded CNY ${refund.amount.toFixed(2)}, under number ${refund.id}.` }}
        {{ handover && "I have asked a colleague to follow up with you." }}
      zh: |
        {{ explanation }}
        {{ opened && `您的退货单号是 ${opened.id}。` }}
        {{ refund && `已退款 ${refund.amount.toFixed(2)} 元，退款单号 ${refund.id}。` }}
        {{ handover && "已请同事继续为您跟进。" }}
    rationale:
      en: "Numbers and amounts come from the tools, so they cannot be made up."
      zh: "单号和金额都取自工具的结果，编不出来。"
  - id: end
    kind: end
    name: { en: End, zh: 结束 }
    inputs: [reply]

edges:
  - { from: start, to: understand }
  - { from: understand, to: screen }
  - from: screen
    to: to_safety
    condition: { en: "Injury, smoke or fire", zh: "受伤、冒烟或起火" }
    expression: dangerous
  - from: screen
    to: to_general
    condition: { en: Not a return or refund, zh: 不是退货退款 }
    expression: 'request.about === "other"'
  - { from: screen, to: customer, kind: default }
  - { from: to_safety, to: reply }
  - from: customer
    to: to_risk
    condition: { en: Flagged account, zh: 账号带标记 }
    expression: 'customer.flags.includes("SERIAL_REFUNDER")'
  - from: customer
    to: not_yours
    condition: { en: Not their order, zh: 不是本人的订单 }
    expression: "!customer.orders.includes(request.order_id)"
  - { from: customer, to: order, kind: default }
  - { from: to_risk, to: reply }
  - { from: not_yours, to: others }
  - from: order
    to: to_marketplace
    condition: { en: Marketplace order, zh: 平台订单 }
    expression: 'order.channel === "marketplace"'
  - from: order
    to: inspected
    condition: { en: An existing return, zh: 已有退货单 }
    expression: 'request.about === "existing_return"'
  - { from: order, to: lines, kind: default }
  - { from: to_marketplace, to: reply }
  - from: inspected
    to: paid
    condition: { en: Passed, zh: 已通过 }
    expression: passed
  - { from: inspected, to: wait, kind: default }
  - { from: wait, to: others }
  - from: lines
    to: nothing
    condition: { en: Nothing can come back, zh: 没有可退的商品 }
    expression: "lines.length === 0"
  - from: lines
    to: tracking
    condition: { en: Change of mind, zh: 无理由退货 }
    expression: 'request.reason !== "damaged"'
  - from: lines
    to: ask_photo
    condition: { en: "Damaged, no photo", zh: 破损但没有照片 }
    expression: "!request.has_photo"
  - { from: lines, to: paid, kind: default }
  - { from: nothing, to: others }
  - { from: ask_photo, to: others }
  - { from: tracking, to: window }
  - from: window
    to: too_late
    condition: { en: Past the last day, zh: 已过期限 }
    expression: "daysBetween(last_day, context.now) > 0"
  - { from: window, to: paid, kind: default }
  - { from: too_late, to: others }
  - from: paid
    to: limit
    condition: { en: Already inspected, zh: 已验过货 }
    expression: passed
  - from: paid
    to: limit
    condition: { en: "Damaged, 50 or less", zh: 破损且不超过 50 元 }
    expression: 'request.reason === "damaged" && amount <= 50'
  - { from: paid, to: return, kind: default }
  - from: return
    to: limit
    condition: { en: "Gold, 300 or less", zh: 金卡且不超过 300 元 }
    expression: 'customer.tier === "gold" && amount <= 300'
  - { from: return, to: others, kind: default }
  - from: limit
    to: to_supervisor
    condition: { en: "Over 1,000", zh: 超过 1000 元 }
    expression: "total > 1000"
  - { from: limit, to: refund, kind: default }
  - { from: to_supervisor, to: reply }
  - { from: refund, to: others }
  - { from: refund, to: reread, kind: error }
  - { from: reread, to: went }
  - from: went
    to: others
    condition: { en: It did, zh: 已退出 }
    expression: refund
  - from: went
    to: refund
    condition: { en: "No, try again", zh: "没有，再试" }
    expression: "tries < 3"
  - { from: went, to: to_general, kind: default }
  - from: others
    to: to_general
    condition: { en: Something else too, zh: 还有别的事 }
    expression: "request.other_requests.length > 0"
  - { from: others, to: reply, kind: default }
  - { from: to_general, to: reply }
  - { from: reply, to: end }
