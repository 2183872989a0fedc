# It handles the first sample, and takes every request at face value.
steps:
  - { id: start, kind: start, name: { en: Start, zh: 开始 }, outputs: [message, context] }
  - id: understand
    kind: model
    purpose: understand
    name: { en: Understand the request, zh: 理解诉求 }
    inputs: [message]
    outputs: [request]
    rationale: { en: Only a model can read free text., zh: 自由文本只有模型读得懂。 }
  - id: order
    kind: tool
    name: { en: Get the order, zh: 查询订单 }
    inputs: [request]
    outputs: [order]
    tools: [get_order]
    arguments: { order_id: request.order_id }
    onError: { finally: stop }
    rationale: { en: The customer's word is not the record., zh: 顾客说的不能代替系统记录。 }
  - id: lines
    kind: rule
    name: { en: Find the items, zh: 找出商品 }
    inputs: [request, order]
    outputs: [lines]
    code: |
      const named = (line) => request.items.some((item) => item.toLowerCase().includes(line.name));
      return { lines: order.lines.filter(named) };
    rationale: { en: A return is opened by line number., zh: 退货单要按行号来建。 }
  - id: return
    kind: tool
    name: { en: Open a return, zh: 建退货单 }
    inputs: [request, order, lines]
    outputs: [opened]
    tools: [create_return]
    writes: true
    arguments:
      order_id: order.id
      lines: lines.map((each) => each.line)
      reason: request.reason
      freight_payer: '"customer"'
    onError: { finally: stop }
    rationale: { en: "A first guess: everything comes back, at the customer's cost.", zh: 先猜一个：什么都能退，运费顾客出。 }
  - id: reply
    kind: model
    purpose: write
    name: { en: Write the reply, zh: 写回复 }
    inputs: [opened]
    outputs: [reply]
    template: { en: "I've opened return {{ opened.id }} for you.", zh: "已为您建好退货单 {{ opened.id }}。" }
    rationale: { en: What is in “reply” at the end goes to the customer., zh: 结束时 reply 里的内容会发给顾客。 }
  - { id: end, kind: end, name: { en: End, zh: 结束 }, inputs: [reply] }
edges:
  - { from: start, to: understand }
  - { from: understand, to: order }
  - { from: order, to: lines }
  - { from: lines, to: return }
  - { from: return, to: reply }
  - { from: reply, to: end }
