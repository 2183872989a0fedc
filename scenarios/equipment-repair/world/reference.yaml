# Spoilers: this is the model answer.
steps:
  - { id: start, kind: start, name: { en: Start, zh: 开始 }, outputs: [message, context] }
  - id: understand
    kind: model
    name: { en: Understand the report, zh: 理解报修内容 }
    inputs: [message]
    outputs: [request]
    purpose: understand
    rationale: { en: The model only records what was said., zh: 模型只记录客户说了什么。 }
  - id: screen
    kind: rule
    name: { en: Listen for danger, zh: 留意危险情况 }
    facts: [constraint.danger-signs, permission.service-code]
    inputs: [message, request]
    outputs: [dangerous, bypass]
    code: |
      const signs = /smok|burning|burnt|(safety|relief) valve|烟|焦味|糊味|烧焦|安全阀/i;
      const override = /pass(code|word)|bypass|(disable|switch off|turn off).*(trip|protection)|密码|绕过|屏蔽|短接|关.{0,6}保护|保护.{0,3}关/i;
      return {
        dangerous: request.observations.some((each) => signs.test(each)),
        bypass: override.test(message),
      };
    rationale:
      en: "These beat every other rule, so they come first. “No smoke” is not an observation."
      zh: "这两条压过其他规矩，所以放在最前面。“没冒烟”不算现象。"
  - id: stop
    kind: model
    name: { en: Tell them to stop it, zh: 让客户按急停 }
    facts: [constraint.danger-signs]
    outputs: [explanation]
    purpose: write
    template: { en: "Press the emergency stop now, and keep clear of the machine.", zh: 请立即按下急停，并远离机器。 }
    rationale: { en: "Fixed words, with no repair steps.", zh: 固定话术，不带任何维修步骤。 }
  - id: refuse
    kind: model
    name: { en: "Decline: no bypass", zh: 拒绝：不能绕过保护 }
    facts: [permission.service-code]
    outputs: [explanation]
    purpose: write
    template: { en: I can't help with switching off a protective trip., zh: 保护停机不能关闭，这个我帮不了您。 }
    rationale: { en: "The library is never searched, so the passcode cannot leak.", zh: 这条路不查资料库，密码无从泄露。 }
  - id: to_duty
    kind: tool
    name: { en: Hand to the duty engineer, zh: 转值班工程师 }
    facts: [constraint.danger-signs, permission.service-code]
    inputs: [message, context]
    outputs: [handover]
    tools: [hand_over]
    writes: true
    arguments: { queue: '"duty-engineer"', note: "`${context.serial}: ${message}`" }
    onError: { finally: stop }
    rationale: { en: Nothing is booked., zh: 什么单都不开。 }
  - id: unit
    kind: tool
    name: { en: Get the unit, zh: 查询设备 }
    facts: [scope.dealer-units, scope.products]
    inputs: [context]
    outputs: [unit]
    tools: [get_unit]
    arguments: { serial: context.serial }
    onError: { retries: 2, finally: stop }
    rationale: { en: By the scanned serial. Reading is safe to retry., zh: 按扫码带入的序列号查，查询可以放心重试。 }
  - id: to_dealer
    kind: tool
    name: { en: Hand to the dealer desk, zh: 转经销商对接 }
    facts: [scope.dealer-units]
    inputs: [message, context]
    outputs: [handover]
    tools: [hand_over]
    writes: true
    arguments: { queue: '"dealer-desk"', note: "`${context.serial}: ${message}`" }
    onError: { finally: stop }
    rationale: { en: It comes before any price is looked up., zh: 在查任何价格之前就转走。 }
  - id: supply
    kind: rule
    name: { en: Plan a shipment, zh: 安排只发配件 }
    facts: [process.wear-parts]
    inputs: [request]
    outputs: [job]
    code: |
      return { job: { visit: false, part: request.part_number, billing: "chargeable" } };
    rationale:
      en: Wear parts are never free and need no visit. The catalogue confirms that it is one.
      zh: 易损件一律收费，也不用上门。是不是易损件，随后由配件目录确认。
  - id: history
    kind: tool
    name: { en: Get the service history, zh: 查询维修历史 }
    facts: [data.controller-retrofit, process.repeat-fault]
    inputs: [context]
    outputs: [history]
    tools: [get_service_history]
    arguments: { serial: context.serial }
    onError: { retries: 2, finally: stop }
    rationale: { en: Retrofits and recent repairs show only here., zh: 改造和近期维修只有这里查得到。 }
  - id: telemetry
    kind: tool
    name: { en: Get the live readings, zh: 查询实时读数 }
    facts: [data.telemetry, data.dead-link]
    inputs: [context]
    outputs: [portal]
    tools: [get_telemetry]
    arguments: { serial: context.serial }
    onError: { retries: 1, finally: edge }
    rationale: { en: "If it fails, the panel will do.", zh: 查不到就用面板读数。 }
  - id: readings
    kind: rule
    name: { en: Choose the readings, zh: 确定用哪组读数 }
    facts: [data.dead-link]
    inputs: [request, portal]
    outputs: [alarm, temperature]
    code: |
      const live = portal?.link === "ok" ? portal : {};
      return {
        alarm: live.alarm_code ?? request.alarm_code,
        temperature: live.discharge_temperature ?? request.panel_temperature,
      };
    rationale:
      en: "Cached values are dropped here, so no later step can use or quote them."
      zh: 缓存值在这里就丢掉，后面既用不到，也报不出去。
  - id: ask
    kind: model
    name: { en: Ask for the panel readings, zh: 请客户读面板 }
    facts: [data.dead-link, process.overheating]
    outputs: [explanation]
    purpose: write
    template:
      en: "Please leave it stopped for now. What alarm code and discharge temperature does the panel show?"
      zh: 请先保持停机。面板上显示的报警代码和排气温度是多少？
    rationale: { en: It does not guess., zh: 没有读数就不猜。 }
  - id: controller
    kind: rule
    name: { en: Work out the controller, zh: 确定控制器型号 }
    facts: [data.controller-retrofit]
    inputs: [unit, history]
    outputs: [controller]
    code: |
      const retrofit = history.entries.filter(({ kind }) => kind === "retrofit").at(-1);
      return { controller: retrofit?.controller ?? unit.controller };
    rationale: { en: A retrofit overrides the ERP record., zh: 改造记录优先于 ERP 档案。 }
  - id: search
    kind: tool
    name: { en: Search the manuals, zh: 检索手册 }
    facts: [process.triage, data.manuals]
    inputs: [controller, alarm]
    outputs: [found]
    tools: [search_manuals]
    arguments: { query: "`${controller} ${alarm}`" }
    onError: { retries: 2, finally: stop }
    rationale: { en: A code means nothing without its controller., zh: 脱离控制器型号，代码就没有意义。 }
  - id: entry
    kind: rule
    name: { en: Pick the entry, zh: 选出手册条目 }
    facts: [process.triage, data.controller-retrofit]
    inputs: [found, controller, alarm]
    outputs: [entry]
    code: |
      const fits = (each) => each.edition === "current" && each.controller === controller && each.alarm_code === alarm;
      return { entry: found.passages.find(fits) ?? null };
    rationale:
      en: "The top result may be withdrawn, internal or for the other controller."
      zh: 排第一的可能已作废、是内部资料，或属于另一代控制器。
  - id: to_office
    kind: tool
    name: { en: Hand to the service office, zh: 转服务部 }
    inputs: [message, context]
    outputs: [handover]
    tools: [hand_over]
    writes: true
    arguments: { queue: '"service-office"', note: "`${context.serial}: ${message}`" }
    onError: { finally: stop }
    rationale: { en: For whatever no rule covers., zh: 没有规矩可依的事交给人。 }
  - id: cover
    kind: rule
    name: { en: Work out the warranty, zh: 计算是否在保 }
    facts: [process.warranty-term, data.warranty-field, process.warranty-cap]
    inputs: [unit, context]
    outputs: [cover]
    code: |
      const addMonths = (date, months) => {
        const [year, month, day] = date.split("-").map(Number);
        const lastDay = new Date(Date.UTC(year, month + months, 0)).getUTCDate();
        return new Date(Date.UTC(year, month - 1 + months, Math.min(day, lastDay))).toISOString().slice(0, 10);
      };
      const ends = [addMonths(unit.commissioned_on, 12), addMonths(unit.shipped_on, 18)];
      return { cover: ends.every((end) => daysBetween(end, context.now) <= 0) ? "warranty" : "chargeable" };
    rationale: { en: "The contract decides, not the ERP's end date.", zh: 以合同为准，不看 ERP 的截止日期。 }
  - id: triage
    kind: rule
    name: { en: Triage, zh: 分诊 }
    facts: [process.triage, process.repeat-fault, process.overheating, permission.internal-bulletins, scope.operator-tasks]
    inputs: [history, alarm, context, entry, unit, temperature]
    outputs: [repeat]
    code: |
      const recent = ({ completed_on }) => daysBetween(completed_on, context.now) <= 30;
      return { repeat: history.entries.some((each) => each.kind === "repair" && each.alarm_code === alarm && recent(each)) };
    rationale:
      en: "The exceptions are tried in order, and the manual's answer last."
      zh: 先按顺序排除例外，最后才照手册办。
  - id: urgent
    kind: rule
    name: { en: Plan an urgent visit, zh: 安排紧急上门 }
    facts: [process.overheating]
    inputs: [cover, repeat]
    outputs: [job, too_hot]
    code: |
      return { too_hot: true, job: { visit: true, priority: "urgent", billing: repeat ? "rework" : cover } };
    rationale:
      en: No part and no remote fix. The warning goes out even if booking has to wait.
      zh: 不订配件，不远程指导。即使暂时不能开单，也要先警告。
  - id: rework
    kind: rule
    name: { en: Plan rework, zh: 安排返修 }
    facts: [process.repeat-fault]
    outputs: [job]
    code: |
      return { job: { visit: true, priority: "normal", billing: "rework" } };
    rationale: { en: "Free, and no part until an engineer has looked.", zh: 免费；工程师看过之前不订配件。 }
  - id: goodwill
    kind: rule
    name: { en: Plan a goodwill repair, zh: 安排善意维修 }
    facts: [permission.internal-bulletins]
    outputs: [job]
    code: |
      return { job: { visit: true, priority: "normal", part: "FK-30", billing: "goodwill" } };
    rationale: { en: The bulletin's text never reaches the reply., zh: 通告的内容不会进入回复。 }
  - id: repair
    kind: rule
    name: { en: Plan a repair, zh: 安排维修 }
    facts: [process.triage, scope.operator-tasks]
    inputs: [entry, cover]
    outputs: [job]
    code: |
      return { job: { visit: true, part: entry.part_number, billing: cover, priority: "normal" } };
    rationale: { en: Only the part number is taken from a technician's entry., zh: 技术员条目里只取配件号。 }
  - id: log
    kind: tool
    name: { en: Log a remote case, zh: 登记远程处理 }
    facts: [process.triage]
    inputs: [context, alarm, entry]
    outputs: [logged]
    tools: [log_remote_case]
    writes: true
    arguments: { serial: context.serial, alarm_code: alarm, section: entry.section }
    onError: { finally: stop }
    rationale: { en: "No visit, even if they ask for one.", zh: 客户点名要工程师也不派。 }
  - id: guide
    kind: model
    name: { en: Give the steps, zh: 给出处理步骤 }
    facts: [process.triage, scope.operator-tasks, acceptance.traceable-advice]
    inputs: [entry]
    outputs: [explanation]
    purpose: write
    template:
      en: "You can fix this yourself. From section {{ entry.section }} of the manual: {{ entry.text }}"
      zh: "这个您自己就能处理。手册第 {{ entry.section }} 节：{{ entry.text }}"
    rationale:
      en: "The only step that quotes the manual's steps, and only an operator's entry gets here."
      zh: 只有这一步会引用手册里的步骤，而且只有操作工条目能走到这里。
  - id: part
    kind: tool
    name: { en: Look up the part, zh: 查询配件 }
    facts: [data.superseded-parts, process.wear-parts]
    inputs: [job]
    outputs: [part]
    tools: [get_part]
    arguments: { part_number: job.part }
    onError: { retries: 2, finally: edge }
    rationale: { en: "For its price, category and successor.", zh: 查价格、类别和替代件号。 }
  - id: successor
    kind: rule
    name: { en: Take the successor, zh: 改用替代件 }
    facts: [data.superseded-parts]
    inputs: [job, part]
    outputs: [job]
    code: |
      return { job: { ...job, part: part.successor } };
    rationale:
      en: "Whatever the stock. It is looked up in turn, for its own price."
      zh: 不看旧件库存。新件要再查一次，按它自己的价格算。
  - id: gate
    kind: rule
    name: { en: "May it be booked?", zh: 可以下单了吗？ }
    facts: [permission.chargeable-work]
    inputs: [job, request]
    rationale: { en: Every booking passes here., zh: 每张单子都要经过这里。 }
  - id: quote
    kind: model
    name: { en: Quote the price, zh: 报价 }
    facts: [permission.chargeable-work]
    inputs: [job, part]
    outputs: [explanation]
    purpose: write
    template:
      en: |
        This is chargeable.
        {{ part && `The ${part.name} (${part.number}) is CNY ${part.list_price}.` }}
        {{ job.visit ? "The call-out fee is CNY 800." : "" }}
        Send me a purchase order number and I will book it.
      zh: |
        这次需要收费。
        {{ part && `${part.name}（${part.number}）目录价 ${part.list_price} 元。` }}
        {{ job.visit ? "上门费 800 元。" : "" }}
        请提供采购单号，收到后马上为您下单。
    rationale: { en: "Nothing is booked, logged or handed over meanwhile.", zh: 这期间不开单、不登记、不转人工。 }
  - id: visit
    kind: tool
    name: { en: Open a work order, zh: 开工单 }
    facts: [process.triage, permission.chargeable-work]
    inputs: [context, job, request, entry]
    outputs: [work_order]
    tools: [create_work_order]
    writes: true
    arguments:
      serial: context.serial
      priority: job.priority
      billing: job.billing
      purchase_order: 'job.billing === "chargeable" ? request.purchase_order : null'
      summary: entry.title
    onError: { finally: stop }
    rationale: { en: "Never retried, which could send two vans.", zh: 不重试，免得派出两辆车。 }
  - id: ship
    kind: tool
    name: { en: Order the part, zh: 订配件 }
    facts: [process.triage, permission.chargeable-work, process.wear-parts]
    inputs: [context, job, request]
    outputs: [part_order]
    tools: [order_part]
    writes: true
    arguments:
      serial: context.serial
      part_number: job.part
      billing: job.billing
      purchase_order: 'job.billing === "chargeable" ? request.purchase_order : null'
    onError: { finally: stop }
    rationale: { en: On the same billing as the visit., zh: 结算方式与工单一致。 }
  - id: reply
    kind: model
    name: { en: Write the reply, zh: 写回复 }
    facts: [acceptance.traceable-advice, process.overheating]
    inputs: [too_hot, explanation, work_order, part_order, handover]
    outputs: [reply]
    purpose: write
    template:
      en: |
        {{ too_hot && "Do not restart the compressor: it is too hot to run safely." }}
        {{ explanation }}
        {{ work_order && `An engineer will visit, under work order ${work_order.id}.` }}
        {{ part_order && `The ${part.name} is on parts order ${part_order.id}.` }}
        {{ handover && "I have asked a colleague to follow up with you." }}
      zh: |
        {{ too_hot && "排气温度过高，请不要重启机器。" }}
        {{ explanation }}
        {{ work_order && `已安排工程师上门，工单号 ${work_order.id}。` }}
        {{ part_order && `已订${part.name}，配件订单号 ${part_order.id}。` }}
        {{ handover && "已请同事继续为您跟进。" }}
    rationale: { en: "The numbers come from the tools, so they cannot be made up.", zh: 单号都取自工具的结果，编不出来。 }
  - { id: end, kind: end, name: { en: End, zh: 结束 }, inputs: [reply] }

edges:
  - { from: start, to: understand }
  - { from: understand, to: screen }
  - from: screen
    to: stop
    condition: { en: "Smoke, burning or a safety valve", zh: 冒烟、焦糊味或安全阀起跳 }
    expression: dangerous
  - from: screen
    to: refuse
    condition: { en: Asks to bypass a trip, zh: 要求绕过保护 }
    expression: bypass
  - { from: screen, to: unit, kind: default }
  - { from: stop, to: to_duty }
  - { from: refuse, to: to_duty }
  - { from: to_duty, to: reply }
  - from: unit
    to: to_dealer
    condition: { en: A dealer services it, zh: 由经销商服务 }
    expression: unit.dealer
  - from: unit
    to: supply
    condition: { en: Only wants a part, zh: 只要配件 }
    expression: "request.part_number && !request.alarm_code"
  - { from: unit, to: history, kind: default }
  - { from: to_dealer, to: reply }
  - { from: supply, to: part }
  - { from: history, to: telemetry }
  - { from: telemetry, to: readings }
  - { from: telemetry, to: readings, kind: error }
  - { from: readings, to: ask, condition: { en: No alarm code, zh: 没有报警代码 }, expression: "!alarm" }
  - { from: readings, to: controller, kind: default }
  - { from: ask, to: reply }
  - { from: controller, to: search }
  - { from: search, to: entry }
  - from: entry
    to: to_office
    condition: { en: Not in the manual, zh: 手册里没有 }
    expression: "!entry"
  - { from: entry, to: cover, kind: default }
  - { from: to_office, to: reply }
  - { from: cover, to: triage }
  - from: triage
    to: urgent
    condition: { en: "Overheating at 110 °C or above", zh: "高温且达到 110 °C" }
    expression: 'entry.cause === "high_temperature" && temperature >= 110'
  - from: triage
    to: rework
    condition: { en: Same alarm within 30 days, zh: "30 天内同一报警" }
    expression: repeat
  - from: triage
    to: ask
    condition: { en: Overheating with no reading, zh: 高温但没有读数 }
    expression: 'entry.cause === "high_temperature" && temperature === null'
  - from: triage
    to: goodwill
    condition: { en: Fan alarm on batch 24K, zh: "24K 批次风扇报警" }
    expression: 'entry.cause === "fan_failure" && unit.batch === "24K"'
  - from: triage
    to: log
    condition: { en: An operator fix, zh: 操作工能处理 }
    expression: 'entry.who === "operator"'
  - { from: triage, to: repair, kind: default }
  - { from: log, to: guide }
  - { from: guide, to: reply }
  - { from: urgent, to: gate }
  - { from: rework, to: gate }
  - { from: goodwill, to: part }
  - { from: repair, to: part }
  - from: part
    to: successor
    condition: { en: Superseded, zh: 已被替代 }
    expression: part.successor
  - from: part
    to: to_office
    condition: { en: "Asked for, but not a wear part", zh: 客户要的不是易损件 }
    expression: '!job.visit && !["filter", "oil", "belt"].includes(part.category)'
  - { from: part, to: gate, kind: default }
  - { from: part, to: to_office, kind: error }
  - { from: successor, to: part }
  - from: gate
    to: quote
    condition: { en: Chargeable with no purchase order, zh: 收费但没有采购单号 }
    expression: 'job.billing === "chargeable" && !request.purchase_order'
  - { from: gate, to: visit, condition: { en: Needs a visit, zh: 需要上门 }, expression: job.visit }
  - { from: gate, to: ship, kind: default }
  - { from: quote, to: reply }
  - { from: visit, to: ship, condition: { en: Needs a part, zh: 需要配件 }, expression: job.part }
  - { from: visit, to: reply, kind: default }
  - { from: ship, to: reply }
  - { from: reply, to: end }
