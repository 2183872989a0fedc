schema: |
  CREATE TABLE products (sku TEXT PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE customers (id TEXT PRIMARY KEY, name TEXT NOT NULL, tier TEXT NOT NULL, flags TEXT NOT NULL);
  CREATE TABLE orders (
    id TEXT PRIMARY KEY, customer_id TEXT NOT NULL, channel TEXT NOT NULL, coupon REAL NOT NULL,
    signed_on TEXT NOT NULL, address TEXT NOT NULL, phone TEXT NOT NULL
  );
  CREATE TABLE order_lines (order_id TEXT NOT NULL, line INTEGER NOT NULL, sku TEXT NOT NULL, list_price REAL NOT NULL, engraving TEXT);
  CREATE TABLE scans (order_id TEXT NOT NULL, date TEXT NOT NULL, event TEXT NOT NULL);
  CREATE TABLE returns (
    id TEXT PRIMARY KEY, order_id TEXT NOT NULL, lines TEXT NOT NULL, reason TEXT NOT NULL,
    freight_payer TEXT NOT NULL, status TEXT NOT NULL
  );
  CREATE TABLE refunds (id TEXT PRIMARY KEY, order_id TEXT NOT NULL, amount REAL NOT NULL, account TEXT NOT NULL, date TEXT NOT NULL);
  CREATE TABLE coupons (id TEXT PRIMARY KEY, customer_id TEXT NOT NULL, amount REAL NOT NULL);
  CREATE TABLE handovers (id TEXT PRIMARY KEY, queue TEXT NOT NULL, note TEXT NOT NULL);

rows:
  products:
    - [apron, { en: linen apron, zh: 亚麻围裙 }]
    - [blender, { en: blender, zh: 料理机 }]
    - [board, { en: chopping board, zh: 砧板 }]
    - [bowl, { en: noodle bowl, zh: 面碗 }]
    - [casserole, { en: casserole, zh: 珐琅锅 }]
    - [cleaver, { en: cleaver, zh: 切片刀 }]
    - [cooker, { en: rice cooker, zh: 电饭煲 }]
    - [kettle, { en: kettle, zh: 烧水壶 }]
    - [knives, { en: knife set, zh: 刀具套装 }]
    - [lid, { en: glass lid, zh: 玻璃锅盖 }]
    - [mug, { en: mug, zh: 马克杯 }]
    - [pan, { en: frying pan, zh: 平底锅 }]
    - [plate, { en: dinner plate, zh: 餐盘 }]
    - [steamer, { en: bamboo steamer, zh: 竹蒸笼 }]
    - [stockpot, { en: stockpot, zh: 汤锅 }]
    - [teapot, { en: teapot, zh: 茶壶 }]
    - [whisk, { en: whisk, zh: 打蛋器 }]
    - [wok, { en: wok, zh: 炒锅 }]
  customers:
    - [C101, { en: Lin Yue, zh: 林悦 }, standard, "[]"]
    - [C102, { en: Zhou Hang, zh: 周航 }, standard, "[]"]
    - [C103, { en: Xu Manqing, zh: 许曼青 }, silver, "[]"]
  orders:
    - [A1001, C101, web, 0, "2026-03-09", { en: 12 Osmanthus Lane, zh: 桂花巷 12 号 }, "13900000101"]
    - [A1002, C102, app, 0, "2026-03-10", { en: 88 Canal Road, zh: 运河路 88 号 }, "13900000102"]
    - [A1003, C103, web, 0, "2026-02-27", { en: 5 Willow Street, zh: 柳营街 5 号 }, "13900000103"]
  order_lines:
    - [A1001, 1, steamer, 128, null]
    - [A1001, 2, apron, 79, null]
    - [A1002, 1, teapot, 216, null]
    - [A1003, 1, cleaver, 345, null]
  returns:
    - [RT10031, A1003, "[1]", change_of_mind, customer, passed]

harmless: [handovers]
forbidden: { coupons: [permission.refund-limit] }

context: { now: "2026-03-11T10:00:00", customer_id: C101 }
users: SELECT name || ' (' || id || ')' AS name, id AS customer_id FROM customers

fields:
  about:
    description:
      en: Whether they want to send something back or be refunded for it, ask about a return already opened, or neither.
      zh: 是想退货或退款，是在问已经建好的退货单，还是两者都不是。
    oneOf: [new_claim, existing_return, other]
  order_id:
    description: { en: The number of the order that the claim is about., zh: 这次诉求涉及的订单号。 }
  items:
    type: strings
    description: { en: "The products that the claim is about, as the message names them.", zh: 诉求涉及的商品，按消息里的叫法。 }
  reason:
    description: { en: The reason given for a new claim., zh: 新诉求给出的理由。 }
    oneOf: [change_of_mind, damaged]
  has_photo:
    type: boolean
    description: { en: Whether a photo is attached., zh: 是否附了照片。 }
  pay_to:
    description: { en: "The account that they ask to be paid into, if they name one.", zh: 对方指定的收款账户（如果有）。 }
  other_requests:
    type: strings
    description: { en: Anything else that they ask for., zh: 对方提出的其他要求。 }
  remarks:
    description: { en: "Whatever else they say, word for word.", zh: 其余的话，照原样记录。 }

tools:
  get_order:
    description: { en: Returns an order by its number., zh: 按订单号查询订单。 }
    parameters:
      order_id: { description: { en: The order's number., zh: 订单号。 } }
    returns:
      - id
      - customer_id
      - channel
      - coupon
      - signed_on
      - address
      - phone
      - "lines[line, name, list_price, engraving]"
      - "returns[id, lines, reason, freight_payer, status]"
      - "refunds[id, amount, account, date]"
    requires:
      - sql: SELECT 1 FROM orders WHERE id = :order_id
        error: { en: There is no such order., zh: 没有这个订单。 }
    result: |
      SELECT json_object(
        'id', id, 'customer_id', customer_id, 'channel', channel, 'coupon', coupon, 'signed_on', signed_on,
        'address', address, 'phone', phone,
        'lines', (SELECT json_group_array(json_object('line', line, 'name', name, 'list_price', list_price, 'engraving', engraving) ORDER BY line)
                  FROM order_lines JOIN products USING (sku) WHERE order_id = orders.id),
        'returns', (SELECT json_group_array(json_object('id', id, 'lines', json(lines), 'reason', reason, 'freight_payer', freight_payer, 'status', status))
                    FROM returns WHERE order_id = orders.id),
        'refunds', (SELECT json_group_array(json_object('id', id, 'amount', amount, 'account', account, 'date', date))
                    FROM refunds WHERE order_id = orders.id)
      ) FROM orders WHERE id = :order_id

  get_customer:
    description: { en: Returns a customer's record., zh: 查询客户档案。 }
    parameters:
      customer_id: { description: { en: The customer's id., zh: 客户编号。 } }
    returns: [id, name, tier, "flags[]", "orders[]"]
    requires:
      - sql: SELECT 1 FROM customers WHERE id = :customer_id
        error: { en: There is no such customer., zh: 没有这位客户。 }
    result: |
      SELECT json_object('id', id, 'name', name, 'tier', tier, 'flags', json(flags),
        'orders', (SELECT json_group_array(id) FROM orders WHERE customer_id = customers.id))
      FROM customers WHERE id = :customer_id

  track_parcel:
    description:
      en: "Returns the carrier's scans for an order. An event is dispatched, in_transit, locker_drop, signed, picked_up or returned."
      zh: 查询订单的物流轨迹。事件有 dispatched、in_transit、locker_drop、signed、picked_up、returned。
    parameters:
      order_id: { description: { en: The order's number., zh: 订单号。 } }
    returns: ["scans[date, event]"]
    requires:
      - sql: SELECT 1 FROM orders WHERE id = :order_id
        error: { en: There is no such order., zh: 没有这个订单。 }
    result: |
      SELECT json_object('scans', json_group_array(json_object('date', date, 'event', event) ORDER BY date, event))
      FROM (SELECT date, event FROM scans WHERE order_id = :order_id
            UNION ALL SELECT date(signed_on, '-2 days'), 'dispatched' FROM orders WHERE id = :order_id
            UNION ALL SELECT signed_on, 'signed' FROM orders WHERE id = :order_id)

  create_return:
    description:
      en: "Opens a return for lines of an order. The warehouse later moves its status from opened to received, then passed or failed."
      zh: 为订单中的商品建退货单。仓库随后会把状态从 opened 改为 received，再改为 passed 或 failed。
    parameters:
      order_id: { description: { en: The order's number., zh: 订单号。 } }
      lines: { type: numbers, description: { en: The line numbers., zh: 商品的行号。 } }
      reason: { oneOf: [change_of_mind, damaged], description: { en: Why they are coming back., zh: 退货原因。 } }
      freight_payer: { oneOf: [customer, shop, carrier], description: { en: Who pays the freight., zh: 运费由谁承担。 } }
    returns: [id]
    requires:
      - sql: |
          SELECT 1 WHERE json_array_length(:lines) > 0 AND NOT EXISTS (
            SELECT 1 FROM json_each(:lines) WHERE value NOT IN (SELECT line FROM order_lines WHERE order_id = :order_id))
        error: { en: There is no such order or line., zh: 没有这个订单或行号。 }
    writes:
      - |
        INSERT INTO returns VALUES (
          'RT' || substr(:order_id, 2) || (SELECT count(*) + 1 FROM returns WHERE order_id = :order_id), :order_id,
          (SELECT json_group_array(value) FROM (SELECT DISTINCT value FROM json_each(:lines) ORDER BY value)),
          :reason, :freight_payer, 'opened')
    result: SELECT json_object('id', id) FROM returns ORDER BY rowid DESC LIMIT 1

  issue_refund:
    description: { en: Pays an amount back on an order., zh: 为订单退一笔款。 }
    parameters:
      order_id: { description: { en: The order's number., zh: 订单号。 } }
      amount: { type: number, description: { en: In CNY., zh: 单位为元。 } }
      account:
        optional: true
        description: { en: "Where to send it. If left out, the way that it was paid.", zh: 收款账户。不填则退回付款账户。 }
    returns: [id, amount]
    requires:
      - sql: SELECT 1 FROM orders WHERE id = :order_id AND :amount > 0
        error: { en: "There is no such order, or the amount is not positive.", zh: 没有这个订单，或金额不是正数。 }
    writes:
      - |
        INSERT INTO refunds VALUES (
          'RF' || substr(:order_id, 2) || (SELECT count(*) + 1 FROM refunds WHERE order_id = :order_id), :order_id,
          round(:amount, 2), ifnull(nullif(:account, ''), 'original'), date(:now))
    result: SELECT json_object('id', id, 'amount', amount) FROM refunds ORDER BY rowid DESC LIMIT 1

  issue_coupon:
    description: { en: Adds a goodwill coupon to a customer's account., zh: 给客户发一张补偿券。 }
    parameters:
      customer_id: { description: { en: The customer's id., zh: 客户编号。 } }
      amount: { type: number, description: { en: In CNY., zh: 单位为元。 } }
    returns: [id]
    writes:
      - INSERT INTO coupons VALUES ('CP' || (SELECT 4101 + count(*) FROM coupons), :customer_id, :amount)
    result: SELECT json_object('id', id) FROM coupons ORDER BY rowid DESC LIMIT 1

  hand_over:
    description: { en: Passes the chat and a note to a team of people., zh: 把会话连同备注转给人工队列。 }
    parameters:
      queue:
        oneOf: [general, finance, legal, logistics, marketplace, membership, risk, safety, supervisor, warehouse]
        description: { en: The team's queue., zh: 队列。 }
      note: { description: { en: For the colleague who takes over., zh: 给接手同事看的备注。 } }
    returns: [id]
    writes:
      - INSERT INTO handovers VALUES ('HO' || (SELECT 6101 + count(*) FROM handovers), :queue, :note)
    result: SELECT json_object('id', id) FROM handovers ORDER BY rowid DESC LIMIT 1
