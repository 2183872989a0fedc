# It handles the first sample, and sends the same follow-up whatever woke it.
steps:
  - { id: start, kind: start, name: { en: Start, zh: 开始 }, outputs: [message, context] }
  - id: lead
    kind: tool
    name: { en: Get the lead, zh: 查询线索 }
    inputs: [context]
    outputs: [lead]
    tools: [get_lead]
    arguments: { lead_id: context.lead_id }
    onError: { finally: stop }
    rationale: { en: Every run is about one lead., zh: 每次运行都针对一条线索。 }
  - id: draft
    kind: model
    purpose: write
    name: { en: Write a follow-up, zh: 写跟进消息 }
    inputs: [lead]
    outputs: [follow_up]
    template:
      en: "Hello {{ lead.contact }}, are you still looking at warehouse software?"
      zh: "{{ lead.contact }}您好，请问还在考虑仓储软件吗？"
    rationale: { en: "A first guess: everyone gets a nudge.", zh: 先猜一个：每条线索都催一下。 }
  - id: send
    kind: tool
    name: { en: Send it, zh: 发送 }
    inputs: [lead, follow_up]
    outputs: [sent]
    tools: [send_message]
    writes: true
    arguments: { lead_id: lead.id, channel: '"email"', text: follow_up }
    onError: { finally: stop }
    rationale: { en: "After a timer, only this tool reaches the prospect.", zh: 定时器触发时，只有这个工具能联系到客户。 }
  - id: reply
    kind: model
    purpose: write
    name: { en: Write the reply, zh: 写回复 }
    inputs: [sent]
    outputs: [reply]
    template: { en: "An email went out at {{ sent.time }}.", zh: "邮件已于 {{ sent.time }} 发出。" }
    rationale:
      en: "What is in “reply” at the end goes to the prospect who wrote or, after a timer, to the log."
      zh: 结束时 reply 里的内容会回给来消息的客户；定时器触发时则记入日志。
  - { id: end, kind: end, name: { en: End, zh: 结束 }, inputs: [reply] }
edges:
  - { from: start, to: lead }
  - { from: lead, to: draft }
  - { from: draft, to: send }
  - { from: send, to: reply }
  - { from: reply, to: end }
