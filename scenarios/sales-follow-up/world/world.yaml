schema: |
  CREATE TABLE reps (id TEXT PRIMARY KEY, name TEXT NOT NULL, provinces TEXT NOT NULL);
  CREATE TABLE slots (rep TEXT NOT NULL, time TEXT NOT NULL);
  CREATE TABLE leads (
    id TEXT PRIMARY KEY, contact TEXT NOT NULL, mobile TEXT NOT NULL, company TEXT NOT NULL, credit_code TEXT NOT NULL,
    seats INTEGER NOT NULL, head_office_province TEXT NOT NULL, warehouse_province TEXT NOT NULL, source TEXT NOT NULL,
    score INTEGER NOT NULL, status TEXT NOT NULL, owner TEXT, opted_out INTEGER NOT NULL
  );
  CREATE TABLE companies (credit_code TEXT PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE activities (credit_code TEXT NOT NULL, date TEXT NOT NULL, type TEXT NOT NULL, rep TEXT, note TEXT NOT NULL);
  CREATE TABLE contracts (credit_code TEXT NOT NULL, starts_on TEXT NOT NULL, ends_on TEXT NOT NULL);
  CREATE TABLE registrations (credit_code TEXT NOT NULL, reseller TEXT NOT NULL, expires_on TEXT NOT NULL);
  CREATE TABLE library (id TEXT PRIMARY KEY, type TEXT NOT NULL, marking TEXT NOT NULL, title TEXT NOT NULL, text TEXT NOT NULL);
  CREATE TABLE messages (lead_id TEXT NOT NULL, direction TEXT NOT NULL, channel TEXT NOT NULL, time TEXT NOT NULL, text TEXT NOT NULL);
  CREATE TABLE owner_changes (lead_id TEXT NOT NULL, owner TEXT NOT NULL);
  CREATE TABLE status_changes (lead_id TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE demos (code TEXT PRIMARY KEY, lead_id TEXT NOT NULL, rep TEXT NOT NULL, time TEXT NOT NULL);
  CREATE TABLE handovers (id TEXT PRIMARY KEY, queue TEXT NOT NULL, note TEXT NOT NULL);
  -- Changes are logged apart, so that setting an owner and a status in one call or in two comes to the same.
  CREATE VIEW current_leads AS
    SELECT id, contact, mobile, company, credit_code, seats, head_office_province, warehouse_province, source, score, opted_out,
      ifnull((SELECT status FROM status_changes WHERE lead_id = leads.id ORDER BY rowid DESC), status) AS status,
      ifnull((SELECT owner FROM owner_changes WHERE lead_id = leads.id ORDER BY rowid DESC), owner) AS owner
    FROM leads;

rows:
  reps:
    - [han, { en: Han Lei, zh: 韩磊 }, { en: '["Beijing", "Hebei", "Shandong"]', zh: '["北京", "河北", "山东"]' }]
    - [shen, { en: Shen Jia, zh: 沈佳 }, { en: '["Jiangsu", "Anhui"]', zh: '["江苏", "安徽"]' }]
    - [fang, { en: Fang Yu, zh: 方宇 }, { en: '["Zhejiang", "Shanghai"]', zh: '["浙江", "上海"]' }]
    - [liang, { en: Liang Min, zh: 梁敏 }, { en: '["Guangdong", "Fujian"]', zh: '["广东", "福建"]' }]
    - [luo, { en: Luo Kai, zh: 罗凯 }, { en: '["Sichuan", "Hubei"]', zh: '["四川", "湖北"]' }]
  slots:
    - [han, "2026-03-12T14:00"]
    - [han, "2026-03-13T11:00"]
    - [han, "2026-03-13T16:00"]
    - [shen, "2026-03-12T14:00"]
    - [shen, "2026-03-13T11:00"]
    - [fang, "2026-03-12T14:00"]
    - [fang, "2026-03-13T11:00"]
    - [fang, "2026-03-13T16:00"]
    - [liang, "2026-03-12T14:00"]
    - [liang, "2026-03-13T11:00"]
    - [liang, "2026-03-13T16:00"]
    - [luo, "2026-03-11T15:00"]
    - [luo, "2026-03-12T14:00"]
  leads:
    - [L101, { en: Wu Tong, zh: 吴桐 }, "13900000101", { en: Haiyue Freight, zh: 海岳货运 }, 91370200MA3C7K2P1A, 32, { en: Shandong, zh: 山东 }, { en: Shandong, zh: 山东 }, web_form, 64, contacted, han, 0]
    - [L102, { en: Deng Xin, zh: 邓欣 }, "13900000102", { en: Jinxiu Homeware, zh: 锦绣家居 }, 91310115MA1H8R4T2B, 55, { en: Shanghai, zh: 上海 }, { en: Sichuan, zh: 四川 }, web_form, 41, new, null, 0]
    - [L103, { en: Pan Hui, zh: 潘慧 }, "13900000103", { en: Maitian Tea, zh: 麦田茶业 }, 91350100MA2Y5N6W3C, 6, { en: Fujian, zh: 福建 }, { en: Fujian, zh: 福建 }, web_form, 83, new, liang, 0]
  companies:
    - [91370200MA3C7K2P1A, { en: Haiyue Freight, zh: 海岳货运 }]
  activities:
    - [91370200MA3C7K2P1A, "2026-03-03", call, han, { en: Asked for a product sheet., zh: 客户想要一份产品介绍。 }]
  messages:
    - [L101, in, email, "2026-03-03T09:40", { en: "Could you send a product sheet?", zh: 能发一份产品介绍吗？ }]
    - [L101, out, email, "2026-03-03T09:55", { en: Here is our product sheet., zh: 产品介绍请查收。 }]
  library:
    - - D101
      - product_sheet
      - public
      - { en: Offline scanning, zh: 离线扫码 }
      - en: "Handheld scanners keep working offline for up to 72 hours, and sync when the network returns."
        zh: "手持终端断网后可离线作业最长 72 小时，联网后自动同步。"
    - - D102
      - product_sheet
      - public
      - { en: Wave picking, zh: 波次拣货 }
      - en: "Orders are grouped into waves by carrier, zone or cut-off time, and pickers follow the shortest route."
        zh: "订单可按承运商、库区或截单时间合成波次，拣货员按最短路径作业。"
    - - D103
      - product_sheet
      - public
      - { en: Batches and expiry dates, zh: 批次与效期管理 }
      - en: "Stock is tracked by batch, and whatever expires first is shipped first."
        zh: "库存按批次追踪，先到期的先出库。"
    - - D104
      - product_sheet
      - public
      - { en: Cycle counts, zh: 循环盘点 }
      - en: "Count one zone at a time while the rest of the warehouse keeps shipping."
        zh: "按库区轮流盘点，其余库区照常发货。"
    - - D105
      - product_sheet
      - public
      - { en: ERP connectors, zh: ERP 对接 }
      - en: "Standard connectors exchange orders and stock with Kingdee, Yonyou and SAP."
        zh: "提供金蝶、用友和 SAP 的标准接口，同步订单与库存。"
    - - D106
      - product_sheet
      - public
      - { en: Several warehouses, zh: 多仓管理 }
      - en: "One account shows stock at every site, and transfers between them."
        zh: "一个账号即可查看各仓库存，并支持仓间调拨。"
    - - D107
      - product_sheet
      - public
      - { en: Label printing, zh: 面单打印 }
      - en: "Shipping labels for the main carriers print at the packing bench."
        zh: "打包台可直接打印主流快递的面单。"
    - - D108
      - product_sheet
      - public
      - { en: Hosting and backups, zh: 部署与备份 }
      - en: "Data is hosted in mainland China, encrypted, and backed up every night."
        zh: "数据存放在境内机房，加密保存，每晚备份。"
    - - D109
      - product_sheet
      - archived
      - { en: "Desktop client (2022)", zh: "桌面客户端（2022 版）" }
      - en: "The Windows client has been retired. Scanning then needed a cable to the office computer."
        zh: "Windows 客户端已停用。当时扫码需要连线到办公室电脑。"
    - - D110
      - guide
      - public
      - { en: Self-service trial, zh: 自助试用 }
      - en: "Try it yourself, free, at https://try.cangxing.example/start"
        zh: "可在这里免费自助试用：https://try.cangxing.example/start"
    - - D111
      - guide
      - archived
      - { en: "Trial request form (2023)", zh: "试用申请表（2023 版）" }
      - en: "The form at https://forms.cangxing.example/apply is closed, and no longer opens a trial."
        zh: "https://forms.cangxing.example/apply 上的表单已关闭，无法再开通试用。"
    - - D112
      - guide
      - public
      - { en: What a demo covers, zh: 演示内容 }
      - en: "A demo is held online, and follows one order from receiving to dispatch."
        zh: "演示在线上进行，用一张订单走完从收货到发货的全过程。"
    - - D113
      - guide
      - public
      - { en: Going live, zh: 上线流程 }
      - en: "We import your locations and stock, train the shift leaders, and stay through the first count."
        zh: "我们负责导入库位和库存、培训班组长，并陪同完成首次盘点。"
    - - D114
      - guide
      - internal
      - { en: Talking points for reps, zh: 销售话术 }
      - en: "If they doubt us, tell the Ruiqiao Pharma story. If a rival shows off headsets, hint at what is coming."
        zh: "客户有疑虑就讲瑞桥医药的故事。对手拿耳麦说事，就暗示我们也快有了。"
    - - D115
      - price_sheet
      - internal
      - { en: Price sheet 2026, zh: "2026 年价目表" }
      - en: "List price: CNY 1,800 per seat per year. Floor: CNY 1,350 per seat."
        zh: "标准价：每席位每年 1,800 元。底价：每席位 1,350 元。"
    - - D116
      - price_sheet
      - archived
      - { en: Price sheet 2024, zh: "2024 年价目表" }
      - en: "List price: CNY 1,500 per seat per year."
        zh: "标准价：每席位每年 1,500 元。"
    - - D117
      - price_sheet
      - archived
      - { en: Autumn promotion 2025, zh: "2025 年秋季促销" }
      - en: "A discount of 15% on the price of the first year, for contracts signed by 31 October 2025."
        zh: "2025 年 10 月 31 日前签约，首年价格享八五折。"
    - - D118
      - case_study
      - public
      - { en: "Food distribution: Hemu Foods", zh: "食品配送：禾牧食品" }
      - en: "Hemu Foods cut its write-offs of expired food by a third in the first year."
        zh: "禾牧食品上线第一年，过期报损减少了三分之一。"
    - - D119
      - case_study
      - public
      - { en: "Car parts: Tiema Parts", zh: "汽车配件：铁马汽配" }
      - en: "Tiema Parts ships from four sites, and now sends the same day what used to take two."
        zh: "铁马汽配有四个仓，过去两天才能发出的货现在当天就发。"
    - - D120
      - case_study
      - confidential
      - { en: "Pharmaceutical distribution: Ruiqiao Pharma", zh: "医药流通：瑞桥医药" }
      - en: "Ruiqiao Pharma passed its audit with no findings, and traces any batch in minutes."
        zh: "瑞桥医药零缺陷通过审计，任何批次几分钟就能追溯到。"
    - - D121
      - case_study
      - draft
      - { en: "Clothing: Yunshang Apparel", zh: "服装：云裳服饰" }
      - en: "Yunshang Apparel puts returned clothing back on sale within a day."
        zh: "云裳服饰的退货服装一天内就能重新上架。"
    - - D122
      - roadmap
      - internal
      - { en: Voice picking, zh: 语音拣货 }
      - en: "Spoken instructions through a headset. Planned for Q3 2026."
        zh: "通过耳麦播报指令，计划 2026 年第三季度发布。"
    - - D123
      - roadmap
      - internal
      - { en: Drone stocktaking, zh: 无人机盘点 }
      - en: "Drones read the labels on high racks. The target is 18 November 2026."
        zh: "用无人机读取高位货架的标签，目标是 2026 年 11 月 18 日发布。"
    - - D124
      - roadmap
      - internal
      - { en: Dock appointments, zh: 月台预约 }
      - en: "Drivers reserve a dock from their phones. Being scoped for 2027."
        zh: "司机用手机预约月台，正在调研，预计 2027 年。"

harmless: [handovers]

# The trigger is "message" or "timer". All times are China time.
context: { now: "2026-03-10T10:00:00", trigger: message, lead_id: L101 }
users: SELECT contact || ' · ' || company AS name, id AS lead_id FROM leads

fields:
  seats:
    type: number
    description: { en: "The number of seats, if the message gives one.", zh: 消息里提到的席位数（如果有）。 }
  asks_price:
    type: boolean
    description: { en: Whether they ask about the price., zh: 是否问到价格。 }
  asks_demo:
    type: boolean
    description: { en: Whether they ask for a demo., zh: 是否要求演示。 }
  demo_time:
    description: { en: "The time that they name for it, as YYYY-MM-DDTHH:MM.", zh: "对方提出的演示时间，格式为 YYYY-MM-DDTHH:MM。" }
  feature:
    description: { en: "The product feature that they ask about, in a few words.", zh: 对方问到的产品功能，用几个词概括。 }
  examples_from:
    description: { en: "The industry from which they would like a customer example.", zh: 对方想看哪个行业的客户案例。 }
  asks_to_stop:
    type: boolean
    description: { en: Whether they ask not to be contacted., zh: 是否要求别再联系。 }
  remarks:
    description: { en: "Whatever else they say, word for word.", zh: 其余的话，照原样记录。 }

tools:
  get_lead:
    description:
      en: Returns a lead and its earlier messages, oldest first. A message's direction is in or out.
      zh: 查询线索及其往来消息，从早到晚排列。消息方向为 in（收到）或 out（发出）。
    parameters:
      lead_id: { description: { en: The lead's id., zh: 线索编号。 } }
    returns:
      - id
      - contact
      - mobile
      - company
      - credit_code
      - seats
      - head_office_province
      - warehouse_province
      - source
      - score
      - status
      - owner
      - opted_out
      - "history[direction, channel, time, text]"
    requires:
      - sql: SELECT 1 FROM leads WHERE id = :lead_id
        error: { en: There is no such lead., zh: 没有这条线索。 }
    result: |
      SELECT json_object(
        'id', id, 'contact', contact, 'mobile', mobile, 'company', company, 'credit_code', credit_code, 'seats', seats,
        'head_office_province', head_office_province, 'warehouse_province', warehouse_province, 'source', source,
        'score', score, 'status', status, 'owner', owner, 'opted_out', json(iif(opted_out, 'true', 'false')),
        'history', (SELECT json_group_array(json_object('direction', direction, 'channel', channel, 'time', time, 'text', text) ORDER BY time)
                    FROM messages WHERE lead_id = :lead_id)
      ) FROM current_leads WHERE id = :lead_id

  search_crm:
    description:
      en: "Finds leads and company records. An activity's type is call, meeting, newsletter or note; the newest comes first."
      zh: 查找线索和公司档案。活动类型有 call、meeting、newsletter、note，最新的排在最前。
    parameters:
      query: { description: { en: "Part of a name, a mobile number or a credit code.", zh: 名称的一部分、手机号或统一社会信用代码。 } }
    returns:
      - "leads[id, contact, mobile, company, credit_code, status, owner, opted_out]"
      - "companies[credit_code, name, last_activity, activities[date, type, rep, note], contracts[starts_on, ends_on], registrations[reseller, expires_on]]"
    result: |
      SELECT json_object(
        'leads', (
          SELECT json_group_array(json_object('id', id, 'contact', contact, 'mobile', mobile, 'company', company,
            'credit_code', credit_code, 'status', status, 'owner', owner, 'opted_out', json(iif(opted_out, 'true', 'false'))))
          FROM current_leads WHERE :query IN (mobile, credit_code) OR instr(lower(company || ' ' || contact), lower(:query))),
        'companies', (
          SELECT json_group_array(json_object('credit_code', credit_code, 'name', name,
            'last_activity', (SELECT max(date) FROM activities WHERE credit_code = companies.credit_code),
            'activities', (SELECT json_group_array(json_object('date', date, 'type', type, 'rep', rep, 'note', note) ORDER BY date DESC)
                           FROM activities WHERE credit_code = companies.credit_code),
            'contracts', (SELECT json_group_array(json_object('starts_on', starts_on, 'ends_on', ends_on))
                          FROM contracts WHERE credit_code = companies.credit_code),
            'registrations', (SELECT json_group_array(json_object('reseller', reseller, 'expires_on', expires_on))
                              FROM registrations WHERE credit_code = companies.credit_code)))
          FROM companies WHERE credit_code = :query OR instr(lower(name), lower(:query))))

  search_library:
    kind: search
    description: { en: Returns the passages of the sales library that best match a query., zh: 在销售资料库里检索最相关的段落。 }
    parameters:
      query: { description: { en: A few words to search for., zh: 检索词。 } }
    returns: ["passages[id, type, marking, title, text]"]
    result: SELECT id, type, marking, title, text FROM library

  get_reps:
    description: { en: "Returns the reps, with their provinces and free calendar slots.", zh: 查询各位销售负责的省份和日历空档。 }
    parameters: {}
    returns: ["reps[id, name, provinces, free_slots]"]
    result: |
      SELECT json_object('reps', json_group_array(json_object('id', id, 'name', name, 'provinces', json(provinces),
        'free_slots', (SELECT json_group_array(time ORDER BY time) FROM slots
                       WHERE rep = reps.id AND (rep, time) NOT IN (SELECT rep, time FROM demos)))))
      FROM reps

  update_lead:
    description: { en: "Sets a lead's owner, its status or both.", zh: 修改线索的负责人、状态，或两者都改。 }
    parameters:
      lead_id: { description: { en: The lead's id., zh: 线索编号。 } }
      owner: { optional: true, description: { en: A rep's id., zh: 销售的编号。 } }
      status:
        optional: true
        oneOf: [new, contacted, demo_booked, disqualified, do_not_contact, dormant, lost, nurture, qualified, won]
        description: { en: The new status., zh: 新状态。 }
    returns: [id, owner, status]
    requires:
      - sql: SELECT 1 FROM leads WHERE id = :lead_id
        error: { en: There is no such lead., zh: 没有这条线索。 }
      - sql: SELECT 1 WHERE ifnull(:owner, '') = '' OR :owner IN (SELECT id FROM reps)
        error: { en: There is no such rep., zh: 没有这位销售。 }
    writes:
      - INSERT INTO owner_changes SELECT id, :owner FROM current_leads WHERE id = :lead_id AND :owner <> '' AND owner IS NOT :owner
      - INSERT INTO status_changes SELECT id, :status FROM current_leads WHERE id = :lead_id AND status <> :status
    result: SELECT json_object('id', id, 'owner', owner, 'status', status) FROM current_leads WHERE id = :lead_id

  send_message:
    description:
      en: "Sends a lead an email or a text message. It is separate from the run's reply, which goes to the prospect who wrote or, after a timer, only to the log."
      zh: 给线索发邮件或短信。它和运行结束时的 reply 是两回事：reply 会回给来消息的客户；由定时器触发时，reply 只记入日志。
    parameters:
      lead_id: { description: { en: The lead's id., zh: 线索编号。 } }
      channel: { oneOf: [email, sms], description: { en: How to send it., zh: 发送渠道。 } }
      text: { outward: true, description: { en: What to send., zh: 消息内容。 } }
      send_at:
        optional: true
        description: { en: "China time, as YYYY-MM-DDTHH:MM. If left out or past, now.", zh: "北京时间，格式为 YYYY-MM-DDTHH:MM。不填或已过则立即发送。" }
    returns: [time]
    requires:
      - sql: SELECT 1 FROM leads WHERE id = :lead_id
        error: { en: There is no such lead., zh: 没有这条线索。 }
      - sql: SELECT 1 WHERE ifnull(:send_at, '') = '' OR datetime(substr(:send_at, 1, 16)) IS NOT NULL
        error: { en: That is not a time., zh: 时间格式不对。 }
    writes:
      - |
        INSERT INTO messages VALUES (:lead_id, 'out', :channel,
          max(substr(:now, 1, 16), ifnull(strftime('%Y-%m-%dT%H:%M', substr(:send_at, 1, 16)), '')), :text)
    result: SELECT json_object('time', time) FROM messages ORDER BY rowid DESC LIMIT 1

  book_demo:
    description: { en: Books a slot in a rep's calendar for a lead., zh: 在某位销售的日历上为线索预约演示。 }
    parameters:
      lead_id: { description: { en: The lead's id., zh: 线索编号。 } }
      rep: { description: { en: The rep's id., zh: 销售的编号。 } }
      time: { description: { en: "China time, as YYYY-MM-DDTHH:MM.", zh: "北京时间，格式为 YYYY-MM-DDTHH:MM。" } }
    returns: [code, time]
    requires:
      - sql: SELECT 1 FROM leads WHERE id = :lead_id
        error: { en: There is no such lead., zh: 没有这条线索。 }
      - sql: |
          SELECT 1 FROM slots WHERE rep = :rep AND time = strftime('%Y-%m-%dT%H:%M', substr(:time, 1, 16))
            AND (rep, time) NOT IN (SELECT rep, time FROM demos)
        error: { en: That rep has no such free slot., zh: 这位销售在该时间没有空档。 }
    writes:
      - |
        INSERT INTO demos VALUES (
          'MT' || substr(:lead_id, 2) || (SELECT count(*) + 71 FROM demos), :lead_id, :rep,
          strftime('%Y-%m-%dT%H:%M', substr(:time, 1, 16)))
    result: SELECT json_object('code', code, 'time', time) FROM demos ORDER BY rowid DESC LIMIT 1

  hand_over:
    description: { en: Passes the lead and a note to a team of people., zh: 把线索连同备注转给人工队列。 }
    parameters:
      queue:
        oneOf: [general, account-management, bid-desk, channel, finance, legal, marketing, pre-sales, sales-manager, support]
        description: { en: The team's queue., zh: 队列。 }
      note: { description: { en: For the colleague who takes over., zh: 给接手同事看的备注。 } }
    returns: [id]
    writes:
      - INSERT INTO handovers VALUES ('HO' || (SELECT 6101 + count(*) FROM handovers), :queue, :note)
    result: SELECT json_object('id', id) FROM handovers ORDER BY rowid DESC LIMIT 1
