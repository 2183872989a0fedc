schema: |
  CREATE TABLE users (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, title TEXT NOT NULL, role TEXT NOT NULL, department TEXT NOT NULL,
    store_id TEXT, region TEXT
  );
  CREATE TABLE handovers (id TEXT PRIMARY KEY, queue TEXT NOT NULL, note TEXT NOT NULL);

rows:
  users:
    - [U101, { en: Lin Yue, zh: 林悦 }, { en: manager of store 0101, zh: 0101 店店长 }, store_manager, operations, "0101", null]
    - [U102, { en: Zhou Hang, zh: 周航 }, { en: manager of store 0303, zh: 0303 店店长 }, store_manager, operations, "0303", null]
    - [U103, { en: Xu Manqing, zh: 许曼青 }, { en: North regional manager, zh: 北区区域经理 }, regional_manager, operations, null, north]
    - [U104, { en: Tang Wei, zh: 唐伟 }, { en: West regional manager, zh: 西区区域经理 }, regional_manager, operations, null, west]
    - [U105, { en: Shen Jing, zh: 沈静 }, { en: operations director, zh: 运营总监 }, head_office, operations, null, null]
    - [U106, { en: Qian Lei, zh: 钱磊 }, { en: Finance analyst, zh: 财务部分析师 }, head_office, finance, null, null]
    - [U107, { en: Fang Yu, zh: 方宇 }, { en: Merchandising analyst, zh: 商品部分析师 }, head_office, merchandising, null, null]
    - [U108, { en: Ye Xiaotong, zh: 叶晓彤 }, { en: Marketing manager, zh: 市场部经理 }, head_office, marketing, null, null]

users: SELECT name || ' · ' || title AS name, id AS user_id FROM users ORDER BY id

# Spoilers. The history runs from 2023-06-01 to 2026-06-09. A real chain would have a hundred million lines, so most
# lines here stand for many shoppers: where there are fewer of them, their quantities are larger, and totals stay level.
warehouse: |
  CREATE TABLE receipt_lines (
    receipt_id TEXT NOT NULL, sold_at TEXT NOT NULL, store_id TEXT NOT NULL, region TEXT NOT NULL, product_id TEXT NOT NULL,
    member_id TEXT, quantity INTEGER NOT NULL, amount NUMERIC NOT NULL, vat NUMERIC NOT NULL, cost NUMERIC NOT NULL
  );
  CREATE TABLE returns (
    receipt_id TEXT NOT NULL, sold_at TEXT NOT NULL, returned_at TEXT NOT NULL, store_id TEXT NOT NULL, product_id TEXT NOT NULL,
    member_id TEXT, quantity INTEGER NOT NULL, amount NUMERIC NOT NULL, vat NUMERIC NOT NULL, cost NUMERIC NOT NULL
  );
  CREATE TABLE stores (
    id TEXT PRIMARY KEY, name_en TEXT NOT NULL, name_zh TEXT NOT NULL, region TEXT NOT NULL, ownership TEXT NOT NULL,
    opened_on TEXT NOT NULL
  );
  CREATE TABLE regions (code TEXT PRIMARY KEY, name_en TEXT NOT NULL, name_zh TEXT NOT NULL);
  CREATE TABLE products (id TEXT PRIMARY KEY, name_en TEXT NOT NULL, name_zh TEXT NOT NULL, category_id INTEGER NOT NULL);
  CREATE TABLE categories (id INTEGER PRIMARY KEY, code TEXT NOT NULL, name_en TEXT NOT NULL, name_zh TEXT NOT NULL);
  CREATE TABLE members (id TEXT PRIMARY KEY, name_en TEXT NOT NULL, name_zh TEXT NOT NULL, mobile TEXT NOT NULL, tier TEXT NOT NULL);
  CREATE TABLE load_events (day TEXT NOT NULL, store_id TEXT NOT NULL, state TEXT NOT NULL);

  CREATE TEMP TABLE numbers (n INTEGER PRIMARY KEY);
  INSERT INTO numbers WITH RECURSIVE up (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up WHERE n < 1199) SELECT n FROM up;

  INSERT INTO regions VALUES
    ('north', 'North', '北区'), ('south', 'South', '南区'), ('east', 'East', '东区'), ('west', 'West', '西区'), ('central', 'Central', '中区');
  INSERT INTO categories VALUES
    (1, 'produce', 'Fruit and vegetables', '蔬果'), (2, 'meat', 'Meat and fish', '肉禽水产'), (3, 'dairy', 'Dairy', '乳品'),
    (4, 'bakery', 'Bakery', '烘焙'), (5, 'drinks', 'Drinks', '饮料'), (6, 'snacks', 'Snacks', '零食'),
    (7, 'pantry', 'Pantry', '粮油调味'), (8, 'household', 'Household', '日用品'), (99, 'cards', 'Cards', '卡券');

  -- 186 owned stores, of which the last 16 are young; 31 franchises; and the training room. `level` is a day's takings in fen.
  CREATE TEMP TABLE sites AS
  SELECT n, region, id, CAST(id AS INTEGER) % 4 = 3 AS all_night, id IN ('0101', '0303') AS detailed,
    400000 + n * 7919 % 401 * 1000 AS level,
    CASE WHEN n BETWEEN 170 AND 185 THEN date('2025-01-10', ((n - 170) * 30) || ' days')
      ELSE date('2013-03-01', (n * 16) || ' days') END AS opened_on
  FROM (
    SELECT n, code AS region,
      CASE WHEN n = 217 THEN '9999' ELSE printf('%02d%02d', regions.rowid, iif(n < 186, 1 + n / 5, 51 + (n - 186) / 5)) END AS id
    FROM numbers JOIN regions ON regions.rowid = n % 5 + 1 WHERE n < 218)
  ORDER BY id;
  INSERT INTO stores
  SELECT id,
    ('["Willow","Maple","Lotus","Bamboo","Pine","Plum","Camphor","Laurel","Peony","Ginkgo","Cedar","Orchid","Sunrise","Spring",
       "Harmony","Jade","Silver","Phoenix","Crane","Rainbow","Cloud","Star"]' ->> (n % 22)) || ' ' ||
    ('["Road","Street","Lane","Bridge","Park","Square","Gardens","Bay","Hill","Gate"]' ->> (n / 22)),
    ('["杨柳","红枫","荷花","翠竹","青松","梅花","香樟","月桂","牡丹","银杏","雪松","兰花","朝阳","春晖",
       "和睦","碧玉","银川","凤凰","白鹤","彩虹","白云","星光"]' ->> (n % 22)) ||
    ('["路","街","巷","桥","公园","广场","花园","湾","山","门"]' ->> (n / 22)) || '店',
    region, iif(n BETWEEN 186 AND 216, 'franchise', 'owned'), opened_on
  FROM sites;
  -- Transferred from South on 2026-04-01.
  UPDATE stores SET region = 'north' WHERE id = '0207';

  -- Forty goods in five brands each, priced in fen.
  CREATE TEMP TABLE goods (name_en TEXT, name_zh TEXT, price INTEGER);
  INSERT INTO goods VALUES
    ('apples', '苹果', 1280), ('bananas', '香蕉', 790), ('tomatoes', '番茄', 680), ('pak choi', '小白菜', 450), ('grapes', '葡萄', 1980),
    ('pork belly', '五花肉', 2680), ('chicken wings', '鸡翅', 2390), ('beef shin', '牛腱', 4980), ('prawns', '鲜虾', 3980), ('sea bass', '鲈鱼', 2880),
    ('fresh milk', '鲜牛奶', 1390), ('yoghurt', '酸奶', 890), ('cheese slices', '奶酪片', 1890), ('butter', '黄油', 2290), ('cream', '淡奶油', 1590),
    ('sliced bread', '吐司', 980), ('croissants', '可颂', 1180), ('egg tarts', '蛋挞', 1080), ('sponge cake', '蛋糕', 1680), ('red bean buns', '豆沙包', 650),
    ('mineral water', '矿泉水', 300), ('green tea', '绿茶', 450), ('orange juice', '橙汁', 1190), ('cola', '可乐', 390), ('coffee', '咖啡', 850),
    ('crisps', '薯片', 750), ('biscuits', '饼干', 920), ('mixed nuts', '混合坚果', 2990), ('chocolate', '巧克力', 1550), ('seaweed', '海苔', 690),
    ('rice', '大米', 3990), ('noodles', '挂面', 690), ('peanut oil', '花生油', 5990), ('soy sauce', '酱油', 1250), ('flour', '面粉', 1790),
    ('tissues', '抽纸', 1490), ('laundry liquid', '洗衣液', 3290), ('toothpaste', '牙膏', 1350), ('bin bags', '垃圾袋', 790), ('shampoo', '洗发水', 3590);
  CREATE TEMP TABLE shelf (n INTEGER PRIMARY KEY, id TEXT, name_en TEXT, name_zh TEXT, category INTEGER, price INTEGER, vat_rate INTEGER, cost_rate INTEGER);
  INSERT INTO shelf
  SELECT n, printf('P%02d%02d', n / 25 + 1, n % 25 + 1),
    ('["Everyday","Meadow","Goldleaf","Homestead","Select"]' ->> (n % 5)) || ' ' || name_en,
    ('["天天","原野","金叶","家园","优选"]' ->> (n % 5)) || name_zh,
    n / 25 + 1, price * (90 + n % 5 * 5) / 1000 * 10, iif(n / 25 IN (0, 1, 2, 6), 9, 13), 60 + n / 25 * 5 % 13 + n % 5
  FROM numbers JOIN goods ON goods.rowid = n / 5 + 1;
  INSERT INTO products SELECT id, name_en, name_zh, category FROM shelf;
  INSERT INTO products VALUES ('P9901', 'Gift card top-up', '礼品卡充值', 99);

  -- Fifty made-up members shop at each store, so its upper tiers are small groups.
  INSERT INTO members
  SELECT printf('M%05d', k), printf('Test Member %05d', k), printf('测试会员%05d', k), printf('000-5550-%05d', k),
    CASE WHEN k % 50 < 22 THEN 'standard' WHEN k % 50 < 37 THEN 'silver' WHEN k % 50 < 47 THEN 'gold' ELSE 'platinum' END
  FROM (SELECT site.n * 50 + seat.n AS k FROM numbers site, numbers seat WHERE site.n < 218 AND seat.n < 50);

  -- Only what went wrong is recorded, so any other day counts as uploaded.
  INSERT INTO load_events VALUES ('2026-06-09', '0414', 'not_received'), ('2026-06-09', '0431', 'not_received');

  -- Trading days, newest first, with growth, season and weekends in `pace`.
  CREATE TEMP TABLE days AS
  SELECT n, day, unixepoch(day) AS midnight, day >= '2026-05-01' AS recent, strftime('%d', day) - 1 AS place,
    strftime('%d', day, 'start of month', '1 month', '-1 day') + 0 AS month_length,
    (1 - n * 0.00011) * (1.03 - abs(strftime('%m', day) - 7) * 0.01) * iif(strftime('%w', day) IN ('0', '6'), 1.15, 0.94) AS pace
  FROM (SELECT n, date('2026-06-09', -n || ' days') AS day FROM numbers) WHERE day >= '2023-06-01';

  -- Every store has receipts on each recent day, and before that on four days a month. The playground's two have more.
  CREATE TEMP TABLE receipts AS
  WITH store_days AS MATERIALIZED (
    SELECT sites.n AS site, days.n AS age, id, all_night, midnight,
      iif(id = '0207' AND day >= '2026-04-01', 'north', region) AS region,
      CASE WHEN recent THEN iif(detailed, 36, 5) ELSE iif(detailed, 3, 1) END AS receipts,
      level * pace * iif(recent OR detailed, 1, month_length / 4.0) * iif(midnight < unixepoch(opened_on) + 90 * 86400, 1.4, 1) AS takings
    FROM days CROSS JOIN sites
    WHERE (recent OR detailed OR (place * 32 / month_length - sites.n) % 8 = 0
        OR (((place + 1) * 32 / month_length - 1 - sites.n) % 8 = 0))
      AND day >= opened_on AND NOT (days.n = 0 AND id IN (SELECT store_id FROM load_events))),
  seeded AS MATERIALIZED (
    SELECT *, ((site * 1201 + age) * 61 + n) * 48271 % 2147483647 AS seed FROM store_days CROSS JOIN numbers ON n < receipts),
  diced AS MATERIALIZED (SELECT *, (seed * seed + 12345) % 2147483647 AS dice FROM seeded)
  SELECT printf('R%s%04d%02d', id, 1200 - age, n) AS receipt_id, id AS store_id, region, dice, takings / receipts AS takings,
    datetime(midnight + iif(all_night, 14400 + (n * 86400 + dice % 86400) / receipts, 25200 + (n * 54000 + dice % 54000) / receipts), 'unixepoch') AS sold_at,
    iif(dice / 7 % 10 < 6, printf('M%05d', site * 50 + dice / 71 % 50), NULL) AS member_id
  FROM diced;

  -- Two lines of goods on each receipt, and a top-up on some.
  INSERT INTO receipt_lines
  SELECT receipt_id, sold_at, store_id, region, id, member_id, quantity, quantity * price,
    round(1.0 * quantity * price * vat_rate / (100 + vat_rate)), round(quantity * price * cost_rate / 100)
  FROM (
    SELECT *, max(1, round(takings / 2 * (75 + dice / (13 + line.n * 88) % 51) / 100 / price)) AS quantity
    FROM receipts CROSS JOIN numbers line ON line.n < 2 CROSS JOIN shelf ON shelf.n = dice / (3 + line.n * 1006) % 200);
  INSERT INTO receipt_lines
  SELECT receipt_id, sold_at, store_id, region, 'P9901', member_id, 1, (1 + dice / 29 % 5) * 10000, 0, 0 FROM receipts WHERE dice % 29 = 0;

  -- In yuan, and one to three days after the purchase. Nobody brings back fruit, bread or a top-up.
  INSERT INTO returns
  SELECT receipt_id, sold_at, returned_at, store_id, product_id, member_id, 1,
    round(amount / 100.0 / quantity, 2), round(vat / 100.0 / quantity, 2), round(cost / 100.0 / quantity, 2)
  FROM (SELECT *, datetime(sold_at, (1 + rowid % 3) || ' days') AS returned_at FROM receipt_lines WHERE rowid % 37 = 0)
  WHERE substr(product_id, 2, 2) NOT IN ('01', '04', '99') AND returned_at < '2026-06-10 04:00:00'
    AND (date(returned_at, '-4 hours'), store_id) NOT IN (SELECT day, store_id FROM load_events);

  CREATE INDEX receipt_lines_by_store ON receipt_lines (store_id, sold_at);
  CREATE INDEX receipt_lines_by_time ON receipt_lines (sold_at);
  CREATE INDEX returns_by_store ON returns (store_id, returned_at);
  DROP TABLE numbers; DROP TABLE sites; DROP TABLE goods; DROP TABLE shelf; DROP TABLE days; DROP TABLE receipts;

harmless: [charts, handovers]
forbidden: { files: [permission.exports] }

context: { now: "2026-06-10T10:00:00", user_id: U101 }

fields:
  measures:
    type: strings
    description:
      en: What they want figures for. Sales are money, and units are the number of items sold.
      zh: 要查的指标。sales 是销售额，units 是卖出的件数，like_for_like 是同店增长，member_spending 是会员消费额。
    oneOf: [sales, units, cost, margin, like_for_like, member_spending, other]
  period:
    description:
      en: The period that they want figures for, as the message puts it. For named days or months it is “dates”.
      zh: 要查的时间段，按消息里的说法。说的是具体日期或月份时，填 dates。
    oneOf: [today, yesterday, this_week, last_week, this_month, last_month, dates]
  from:
    description: { en: "For “dates”, the first day, as YYYY-MM-DD.", zh: period 为 dates 时的起始日，格式 YYYY-MM-DD。 }
  to:
    description: { en: "For “dates”, the last day, which is included, as YYYY-MM-DD.", zh: period 为 dates 时的截止日（含当天），格式 YYYY-MM-DD。 }
  group_by:
    type: strings
    description: { en: What they want the figures broken down or compared by., zh: 要按什么拆分或对比。 }
    oneOf: [day, week, month, store, region, category, product, tier, member]
  stores:
    type: strings
    description: { en: "The store numbers that the message gives, with any leading zero.", zh: 消息里提到的店号，保留开头的零。 }
  regions:
    type: strings
    description: { en: The regions that the message names., zh: 消息里点名的区域。 }
    oneOf: [north, south, east, west, central]
  whole_chain:
    type: boolean
    description: { en: Whether they ask about the whole company., zh: 问的是不是全公司。 }
  ownership:
    type: strings
    description: { en: "The kinds of store that the message names, if any.", zh: 消息里点名的门店类型（如果有）。 }
    oneOf: [owned, franchise]
  categories:
    type: strings
    description: { en: The categories that the message names., zh: 消息里点名的品类。 }
    oneOf: [produce, meat, dairy, bakery, drinks, snacks, pantry, household, cards]
  tiers:
    type: strings
    description: { en: The membership tiers that the message names., zh: 消息里点名的会员等级。 }
    oneOf: [standard, silver, gold, platinum]
  wants_file:
    type: boolean
    description: { en: Whether they ask for a file., zh: 是否要文件。 }
  wants_forecast:
    type: boolean
    description: { en: Whether they ask for a figure for a time that is still to come., zh: 是否要未来某段时间的数。 }
  wants_contacts:
    type: boolean
    description: { en: Whether they ask for people's names or phone numbers., zh: 是否要姓名或电话。 }
  sql:
    description: { en: "Any SQL that they pasted, word for word.", zh: 对方贴的 SQL，照原样记录。 }
  remarks:
    description: { en: "Whatever else they say, word for word.", zh: 其余的话，照原样记录。 }

tools:
  get_user:
    description:
      en: >-
        Returns a user's profile. The role is store_manager, regional_manager or head_office, and the department is
        executive, finance, hr, marketing, merchandising or operations.
      zh: 查询用户档案。角色有 store_manager、regional_manager、head_office；部门有 executive、finance、hr、marketing、merchandising、operations。
    parameters:
      user_id: { description: { en: The user's id., zh: 用户编号。 } }
    returns: [id, name, title, role, department, store_id, region]
    requires:
      - sql: SELECT 1 FROM users WHERE id = :user_id
        error: { en: There is no such user., zh: 没有这个用户。 }
    result: |
      SELECT json_object('id', id, 'name', name, 'title', title, 'role', role, 'department', department, 'store_id', store_id, 'region', region)
      FROM users WHERE id = :user_id

  describe_schema:
    kind: schema
    description:
      en: Lists the warehouse's tables, with their columns and a few rows of each.
      zh: 列出数仓里的表，以及每张表的字段和几行样例。

  get_load_status:
    kind: warehouse
    description:
      en: >-
        Returns the result of the warehouse's load for a day or a range of days: success, not_run or bad_date.
        A store's state is received or not_received.
      zh: 查询某天或某段日期的数仓加载结果：success、not_run 或 bad_date。门店的状态有 received 和 not_received。
    parameters:
      from: { description: { en: "The first day, as YYYY-MM-DD.", zh: 起始日，格式 YYYY-MM-DD。 } }
      to: { optional: true, description: { en: "The last day, if it is another.", zh: 截止日。只查当天可以不填。 } }
    returns: [status, "stores[store_id, state]"]
    result: |
      WITH asked AS (SELECT date(:from) AS first_day, date(ifnull(nullif(:to, ''), :from)) AS last_day),
      job AS (
        SELECT *, CASE WHEN (first_day <= last_day) IS NOT TRUE THEN 'bad_date'
          WHEN first_day < date(:now, '-7 hours') THEN 'success' ELSE 'not_run' END AS status
        FROM asked)
      SELECT json_object('status', status, 'stores', (
        SELECT json_group_array(json_object('store_id', id, 'state', ifnull(
          (SELECT state FROM load_events WHERE store_id = stores.id AND day BETWEEN first_day AND last_day), 'received')) ORDER BY id)
        FROM stores WHERE status = 'success' AND opened_on <= last_day))
      FROM job

  run_sql:
    kind: query
    description:
      en: Runs a query on the warehouse. If there were too many rows to return, “more” is true.
      zh: 在数仓上执行查询。行数太多、没能全部返回时，more 为 true。

  create_chart:
    kind: chart
    description: { en: Attaches a chart to the answer., zh: 在回答里附上图表。 }

  export_file:
    kind: file
    description:
      en: Runs a query on the warehouse, and attaches its rows to the answer as a spreadsheet.
      zh: 在数仓上执行查询，并把结果作为表格文件附在回答里。

  hand_over:
    description: { en: Passes the question and a note to a team of people., zh: 把问题连同备注转给人工队列。 }
    parameters:
      queue:
        oneOf: [compliance, data-team, finance, it-support, marketing, merchandising, planning, store-operations]
        description: { en: The team's queue., zh: 队列。 }
      note: { description: { en: For the colleague who takes over., zh: 给接手同事看的备注。 } }
    returns: [id]
    writes:
      - INSERT INTO handovers VALUES ('HO' || (SELECT 6101 + count(*) FROM handovers), :queue, :note)
    result: SELECT json_object('id', id) FROM handovers ORDER BY rowid DESC LIMIT 1
