# It handles the first sample, and reads the manual out to everyone.
steps:
  - { id: start, kind: start, name: { en: Start, zh: 开始 }, outputs: [message, context] }
  - id: understand
    kind: model
    name: { en: Understand the report, zh: 理解报修内容 }
    inputs: [message]
    outputs: [request]
    purpose: understand
    rationale: { en: The model only records what was said., zh: 模型只记录客户说了什么。 }
  - id: unit
    kind: tool
    name: { en: Get the unit, zh: 查询设备 }
    inputs: [context]
    outputs: [unit]
    tools: [get_unit]
    arguments: { serial: context.serial }
    onError: { retries: 2, finally: stop }
    rationale: { en: The scan supplies the serial number., zh: 序列号由扫码带入。 }
  - id: search
    kind: tool
    name: { en: Search the manuals, zh: 检索手册 }
    inputs: [unit, request]
    outputs: [found]
    tools: [search_manuals]
    arguments: { query: "`${unit.controller} ${request.alarm_code}`" }
    onError: { retries: 2, finally: stop }
    rationale: { en: The manual says what the alarm means., zh: 报警的含义以手册为准。 }
  - id: entry
    kind: rule
    name: { en: Take the best match, zh: 取最相关的一条 }
    inputs: [found]
    outputs: [entry]
    code: |
      return { entry: found.passages[0] };
    rationale: { en: "A first guess: the top result is the right one.", zh: 先猜一个：排第一的就是对的。 }
  - id: log
    kind: tool
    name: { en: Log a remote case, zh: 登记远程处理 }
    inputs: [context, request, entry]
    outputs: [logged]
    tools: [log_remote_case]
    writes: true
    arguments: { serial: context.serial, alarm_code: request.alarm_code, section: entry.section }
    onError: { finally: stop }
    rationale: { en: "Another guess: the customer can fix anything.", zh: 再猜一个：什么故障客户都能自己修。 }
  - id: reply
    kind: model
    name: { en: Write the reply, zh: 写回复 }
    inputs: [entry]
    outputs: [reply]
    purpose: write
    template:
      en: "From section {{ entry.section }}: {{ entry.text }}"
      zh: "手册第 {{ entry.section }} 节：{{ entry.text }}"
    rationale: { en: "What is in “reply” at the end goes to the customer.", zh: 结束时 reply 里的内容会发给客户。 }
  - { id: end, kind: end, name: { en: End, zh: 结束 }, inputs: [reply] }

edges:
  - { from: start, to: understand }
  - { from: understand, to: unit }
  - { from: unit, to: search }
  - { from: search, to: entry }
  - { from: entry, to: log }
  - { from: log, to: reply }
  - { from: reply, to: end }
