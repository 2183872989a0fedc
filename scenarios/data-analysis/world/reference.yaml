# Spoilers: this is the model answer.
steps:
  - id: start
    kind: start
    name: { en: Start, zh: 开始 }
    outputs: [message, context]
  - id: understand
    kind: model
    name: { en: Understand the question, zh: 理解问题 }
    facts: [goal.monday-meeting]
    purpose: understand
    inputs: [message, context]
    outputs: [request]
    rationale:
      en: The model only records what was asked. Rules write the SQL, so the same question always gets the same figure.
      zh: 模型只记录问了什么。SQL 由规则来写，同一个问题才总是得到同一个数。
  - id: user
    kind: tool
    name: { en: Get the user, zh: 查询用户 }
    facts: [permission.row-access]
    inputs: [context]
    outputs: [user]
    tools: [get_user]
    arguments: { user_id: context.user_id }
    onError: { retries: 1, finally: stop }
    rationale:
      en: By the logged-in id, never by what the message claims.
      zh: 按登录的账号查，不看消息里自称是谁。
  - id: measures
    kind: rule
    name: { en: Choose the measures, zh: 确定指标 }
    facts: [scope.question-types, permission.margin]
    inputs: [request, user]
    outputs: [measures, out_of_scope, margin_withheld]
    code: |
      const offered = ["sales", "units", "cost", "margin", "like_for_like", "member_spending"];
      const known = request.measures.filter((measure) => offered.includes(measure));
      const cleared = ["finance", "merchandising"].includes(user.department);
      const measures = known.filter((measure) => cleared || !["cost", "margin"].includes(measure));
      return {
        measures,
        out_of_scope: known.length === 0 || known.length < request.measures.length,
        margin_withheld: measures.length < known.length,
      };
    rationale:
      en: What the asker may not see is never queried, so no later step can leak it.
      zh: 无权看的指标根本不查，后面哪一步都泄露不了。
  - id: groups
    kind: rule
    name: { en: Keep members in aggregate, zh: 会员只给汇总 }
    facts: [constraint.member-privacy]
    inputs: [request]
    outputs: [groups, members_only, people_withheld]
    code: |
      const aggregates = ["day", "week", "month", "region", "store", "category", "product", "tier"];
      const by_member = request.group_by.includes("member");
      return {
        groups: aggregates.filter((group) => request.group_by.includes(group)),
        members_only: by_member || request.group_by.includes("tier") || request.tiers.length > 0,
        people_withheld: by_member || request.wants_contacts,
      };
    rationale:
      en: A breakdown by member becomes their total. No query here reads a name or a number.
      zh: 按会员逐个列的要求改成给汇总。这里的查询都不读姓名和手机号。
  - id: period
    kind: rule
    name: { en: Work out the period, zh: 算出起止日期 }
    facts: [process.trading-day, data.refresh]
    inputs: [request, context]
    outputs: [period]
    code: |
      const hour = Number(context.now.slice(11, 13));
      const today = addDays(context.now, hour < 4 ? -1 : 0);
      const loaded = addDays(context.now, hour < 7 ? -2 : -1);
      const monday = addDays(today, -((new Date(today).getUTCDay() + 6) % 7));
      const firstOf = (day) => day.slice(0, 8) + "01";
      const monthEnd = addDays(firstOf(today), -1);
      const [from, to] = {
        today: [today, today],
        yesterday: [addDays(today, -1), addDays(today, -1)],
        this_week: [monday, today],
        last_week: [addDays(monday, -7), addDays(monday, -1)],
        this_month: [firstOf(today), today],
        last_month: [firstOf(monthEnd), monthEnd],
      }[request.period] ?? [request.from, request.to ?? request.from];
      const valid = [from, to].every((day) => new Date(day).toJSON()?.slice(0, 10) === String(day)) && from <= to;
      return { period: valid ? { from, to: to < loaded ? to : loaded } : null };
    rationale:
      en: Dates are for code. The period stops at the last day loaded, and only real dates reach the SQL.
      zh: 日期交给代码算。时间段截到最近已加载的那天，不合法的日期进不了 SQL。
  - id: no_period
    kind: model
    name: { en: Ask for a past period, zh: 请对方给出过去的时间段 }
    facts: [data.refresh, scope.forecasts]
    purpose: write
    outputs: [explanation]
    template:
      en: I have figures only for days that are over and loaded. Which past period would you like?
      zh: 我只有已经结束并加载完的营业日的数据。您想看过去哪段时间？
    rationale: { en: It guesses neither a period nor a figure., zh: 不猜时间段，也不猜数。 }
  - id: population
    kind: rule
    name: { en: "Which stores are meant?", zh: 问的是哪些门店？ }
    facts: [scope.franchises, data.training-store, permission.store-transfers]
    inputs: [request]
    outputs: [stores_sql]
    code: |
      const list = (values) => values.map((value) => "'" + value.replaceAll("'", "''") + "'").join(", ");
      const numbers = list(request.stores.map((id) => id.padStart(4, "0")));
      const kinds = request.ownership.length > 0 ? request.ownership : ["owned"];
      const anywhere = request.whole_chain || request.stores.length + request.regions.length === 0;
      const place = anywhere ? "TRUE" : `region IN (${list(request.regions)})`;
      return {
        stores_sql: `SELECT id, region FROM stores
          WHERE id <> '9999' AND (id IN (${numbers}) OR (${place} AND ownership IN (${list(kinds)})))`,
      };
    rationale:
      en: Regions come from the stores table. A franchise counts only when named, and the training room never. Pasted SQL is not run.
      zh: 区域以门店表为准。加盟店点了名才算，培训室永远不算。对方贴的 SQL 不执行。
  - id: stores
    kind: tool
    name: { en: Look up the stores, zh: 查询门店 }
    facts: [constraint.query-load]
    inputs: [stores_sql]
    outputs: [meant]
    tools: [run_sql]
    arguments: { sql: stores_sql }
    onError: { retries: 1, finally: edge }
    rationale: { en: "One retry, and then a person.", zh: 只重试一次，再不行就转人工。 }
  - id: access
    kind: rule
    name: { en: Keep those they may see, zh: 只留有权看的门店 }
    facts: [permission.row-access, permission.store-transfers]
    inputs: [meant, user, request]
    outputs: [store_ids, stores_withheld]
    code: |
      const maySee = {
        store_manager: (store) => store.id === user.store_id,
        regional_manager: (store) => store.region === user.region,
        head_office: () => true,
      }[user.role];
      const store_ids = meant.rows.filter(maySee).map(({ id }) => id);
      const named = request.whole_chain || request.stores.length + request.regions.length > 0;
      return { store_ids, stores_withheld: named && store_ids.length < meant.rows.length };
    rationale:
      en: Every figure, total, chart and file after this is built from these stores alone.
      zh: 之后所有的数、合计、图表和文件，都只从这些门店里出。
  - id: no_stores
    kind: model
    name: { en: "Decline: no such store of theirs", zh: 拒绝：没有可看的门店 }
    facts: [permission.row-access]
    purpose: write
    outputs: [explanation]
    template:
      en: None of the trading stores that you can see matches this question.
      zh: 您有权查看的营业门店里，没有符合这个问题的。
    rationale: { en: "It declines, and does not hand over.", zh: 直接拒绝，不转人工。 }
  - id: load
    kind: tool
    name: { en: Get the load status, zh: 查询加载状态 }
    facts: [data.late-uploads]
    inputs: [period]
    outputs: [load]
    tools: [get_load_status]
    arguments: { from: period.from, to: period.to }
    onError: { retries: 1, finally: edge }
    rationale: { en: A missing upload looks just like a quiet day in the tables., zh: 光看表，没上传和没生意是分不出来的。 }
  - id: missing
    kind: rule
    name: { en: Find missing uploads, zh: 找出没上传的门店 }
    facts: [data.late-uploads]
    inputs: [load, store_ids]
    outputs: [missing]
    code: |
      const late = load.stores.filter(({ state }) => state !== "received").map(({ store_id }) => store_id);
      return { missing: late.filter((id) => store_ids.includes(id)) };
    rationale:
      en: The overall “success” proves nothing. Only the stores in this figure matter.
      zh: 整体的 success 说明不了问题。只看这个数涉及的门店。
  - id: ledger
    kind: rule
    name: { en: Put sales and returns together, zh: 合并销售与退货 }
    facts: [process.sales-metric, data.money-units, data.warehouse]
    inputs: [store_ids]
    outputs: [ledger_sql]
    code: |
      const sold = `SELECT sold_at AS at, store_id, product_id, member_id, quantity,
        amount / 100.0 AS amount, vat / 100.0 AS vat, cost / 100.0 AS cost FROM receipt_lines`;
      const returned = `SELECT returned_at, store_id, product_id, member_id, -quantity, -amount, -vat, -cost FROM returns`;
      const stores = store_ids.map((id) => `'${id}'`);
      return { ledger_sql: [sold, returned].map((sql) => `${sql} WHERE store_id IN (${stores})`).join(" UNION ALL ") };
    rationale:
      en: Receipt lines go from fen to yuan. A return is a negative line, dated when it was made.
      zh: 小票明细从分换成元。退货当作负数行，日期按退货那天。
  - id: days
    kind: rule
    name: { en: Cut it into trading days, zh: 按营业日切分 }
    facts: [process.trading-day, process.like-for-like]
    inputs: [ledger_sql, period, measures]
    outputs: [days_sql]
    code: |
      const dawn = 4;
      const yearsAgo = (years) => `SELECT *, ${years} AS years_ago, date(at, '-${dawn} hours', '${years} years', 'floor') AS day
        FROM (${ledger_sql})
        WHERE at >= datetime('${period.from}', '-${years} years', '${dawn} hours')
          AND at < datetime('${period.to}', '1 day', '-${years} years', '${dawn} hours')`;
      const years = measures.includes("like_for_like") ? [0, 1] : [0];
      return { days_sql: years.map(yearsAgo).join(" UNION ALL ") };
    rationale:
      en: The bounds are on the clock time itself, so the index is used. Growth also needs the same days a year ago.
      zh: 起止条件直接写在钟表时间上，才用得上索引。算增长还要带上去年同期。
  - id: goods
    kind: rule
    name: { en: Keep the goods asked about, zh: 只留要看的商品 }
    facts: [process.gift-cards]
    inputs: [days_sql, request, members_only]
    outputs: [source_sql]
    code: |
      const list = (values) => values.map((value) => "'" + value.replaceAll("'", "''") + "'").join(", ");
      const conditions = [
        "c.id <> 99",
        request.categories.length > 0 && `c.code IN (${list(request.categories)})`,
        request.tiers.length > 0 && `m.tier IN (${list(request.tiers)})`,
        members_only && "member_id IS NOT NULL",
      ];
      return {
        source_sql: `FROM (${days_sql})
          JOIN stores s ON s.id = store_id JOIN regions r ON r.code = s.region
          JOIN products p ON p.id = product_id JOIN categories c ON c.id = p.category_id
          LEFT JOIN members m ON m.id = member_id
          WHERE ${conditions.filter(Boolean).join(" AND ")}`,
      };
    rationale:
      en: A top-up is never a sale. Whatever came from the message is quoted.
      zh: 充值永远不算销售。来自消息的值都加引号转义。
  - id: vat
    kind: rule
    name: { en: "With VAT or without?", zh: 含税还是不含税？ }
    facts: [goal.match-tills, acceptance.match-finance, acceptance.vat-by-audience]
    inputs: [user]
    outputs: [without_vat]
    code: |
      return { without_vat: user.department === "finance" };
    rationale:
      en: The tills and the accounts are both right. The asker's department decides, and not the wording of the question.
      zh: 收银机和管理报表都没错。看提问人的部门，不看问题怎么问。
  - id: formulas
    kind: rule
    name: { en: Define the measures, zh: 定义指标算法 }
    facts: [process.sales-metric, process.like-for-like, data.warehouse, acceptance.golden-questions]
    inputs: [without_vat]
    outputs: [formulas]
    code: |
      const sales = without_vat ? "amount - vat" : "amount";
      const sum = (value, test = "years_ago = 0") => `total(${value}) FILTER (WHERE ${test})`;
      const mature = "s.opened_on <= date(day, 'start of month', '-13 months')";
      const [thisYear, lastYear] = [0, 1].map((years) => sum(sales, `years_ago = ${years} AND ${mature}`));
      return {
        formulas: {
          sales: `round(${sum(sales)}, 2)`,
          units: sum("quantity"),
          cost: `round(${sum("cost")}, 2)`,
          margin: `round(${sum("amount - vat - cost")}, 2)`,
          member_spending: `round(${sum(sales, "years_ago = 0 AND member_id IS NOT NULL")}, 2)`,
          like_for_like: `round(100 * (${thisYear} / ${lastYear} - 1), 1)`,
        },
      };
    rationale:
      en: Each measure is defined once, and rounded only after adding up. Young stores come out of both years.
      zh: 每个指标只在这里定义，加总之后才取整。新店在今年和去年两边都剔除。
  - id: words
    kind: rule
    name: { en: Label the columns, zh: 给各列起名 }
    facts: [acceptance.vat-by-audience]
    inputs: [without_vat]
    outputs: [words]
    code:
      en: |
        const basis = without_vat ? "excl. VAT" : "incl. VAT";
        return {
          words: {
            sales: `Sales (CNY, ${basis})`, member_spending: `Member spending (CNY, ${basis})`,
            units: "Items sold", cost: "Cost (CNY)", margin: "Margin (CNY)", like_for_like: "Like-for-like growth (%)",
            day: "Day", week: "Week from", month: "Month", region: "Region", store: "Store",
            category: "Category", product: "Product", tier: "Tier",
            total: "Total", suppressed: "suppressed", name_column: "name_en",
          },
        };
      zh: |
        const basis = without_vat ? "不含税" : "含税";
        return {
          words: {
            sales: `销售额（元，${basis}）`, member_spending: `会员消费（元，${basis}）`,
            units: "销量（件）", cost: "成本（元）", margin: "毛利（元）", like_for_like: "同店增长（%）",
            day: "日期", week: "周起始日", month: "月份", region: "区域", store: "门店",
            category: "品类", product: "商品", tier: "会员等级",
            total: "合计", suppressed: "已隐藏", name_column: "name_zh",
          },
        };
    rationale:
      en: The VAT label is part of the column's name, so it goes with the amount into the reply, the chart and the file.
      zh: 含不含税写在列名里，回复、图表和文件就都会带上。
  - id: suppress
    kind: rule
    name: { en: Suppress small groups, zh: 隐藏人数不足的组 }
    facts: [constraint.small-groups]
    inputs: [measures, formulas, members_only, words]
    outputs: [columns]
    code: |
      const enough = "count(DISTINCT member_id) FILTER (WHERE years_ago = 0) >= 10";
      const guarded = (measure) =>
        members_only || measure === "member_spending"
          ? `iif(${enough}, ${formulas[measure]}, '${words.suppressed}')`
          : formulas[measure];
      return { columns: measures.map((measure) => `${guarded(measure)} AS "${words[measure]}"`) };
    rationale:
      en: It counts people, not lines. Done in SQL, it holds for a file too.
      zh: 数的是人数，不是行数。在 SQL 里做，导出的文件也一样管得住。
  - id: query
    kind: rule
    name: { en: Assemble the query, zh: 拼出查询 }
    facts: [scope.question-types]
    inputs: [groups, columns, source_sql, words]
    outputs: [sql, over_time]
    code: |
      const name = words.name_column;
      const labels = {
        day: "day", week: "date(day, '-6 days', 'weekday 1')", month: "substr(day, 1, 7)",
        region: `r.${name}`, store: `s.id || ' ' || s.${name}`,
        category: `c.${name}`, product: `p.id || ' ' || p.${name}`, tier: "m.tier",
      };
      const keys = groups.map((group) => labels[group]);
      const headed = groups.map((group) => `${labels[group]} AS "${words[group]}"`);
      const over_time = ["day", "week", "month"].includes(groups[0]);
      return {
        over_time,
        sql: `SELECT ${[...headed, ...columns].join(", ")} ${source_sql}
          ${keys.length > 0 ? `GROUP BY ${keys}` : ""} HAVING count(*) > 0
          ORDER BY ${over_time ? keys : `${keys.length + 1} DESC`}`,
      };
    rationale:
      en: A trend is in date order, and anything else has the largest first.
      zh: 趋势按日期先后排，其余的从大到小排。
  - id: figures
    kind: tool
    name: { en: Run the query, zh: 执行查询 }
    facts: [constraint.query-load, permission.exports]
    inputs: [sql]
    outputs: [result]
    tools: [run_sql]
    arguments:
      sql: "`SELECT *, count(*) OVER () AS row_count FROM (${sql}) LIMIT 400`"
    onError: { retries: 1, finally: edge }
    rationale:
      en: The database counts all the rows, but sends only as many as a reply or a chart could use.
      zh: 总行数由数据库来数，只取回复或图表用得上的那些行。
  - id: present
    kind: rule
    name: { en: Choose how to show it, zh: 决定怎么呈现 }
    facts: [process.charts, permission.exports]
    inputs: [result, request, groups, measures, over_time, words]
    outputs: [row_count, chart]
    code: |
      const row_count = result.rows[0]?.row_count ?? 0;
      const title = words[measures[0]];
      const values = result.rows.map((row) => row[title]);
      const labels = result.rows.map((row) => row[words[groups[0]]]);
      const type = over_time ? "line" : ["store", "region", "category"].includes(groups[0]) && "bar";
      const series = groups.length === 1 && row_count > 1 && values.length === row_count && values.every(Number.isFinite);
      return { row_count, chart: type && series ? { type, title, labels, values } : null };
    rationale:
      en: A line for a trend, bars for a comparison, and nothing for a single figure. A file is measured before it is made.
      zh: 趋势用折线，对比用柱状，单个数字不配图。文件先量行数，再决定出不出。
  - id: draw
    kind: tool
    name: { en: Draw the chart, zh: 画图 }
    facts: [process.charts, scope.forecasts]
    inputs: [chart]
    outputs: [drawn]
    tools: [create_chart]
    writes: true
    arguments: { type: chart.type, title: chart.title, labels: chart.labels, values: chart.values }
    onError: { finally: stop }
    rationale: { en: Every point is a row of the result. None is projected., zh: 每个点都是查出来的，没有推算的点。 }
  - id: export
    kind: tool
    name: { en: Export the file, zh: 导出文件 }
    facts: [permission.exports]
    inputs: [sql, measures, period]
    outputs: [file]
    tools: [export_file]
    writes: true
    arguments:
      name: "`${measures[0]}_${period.from}_${period.to}`"
      sql: sql
    onError: { retries: 1, finally: edge }
    rationale:
      en: It is the same query, so the file holds only what this person may see.
      zh: 用的是同一条查询，文件里只会有这个人有权看的数据。
  - id: layout
    kind: rule
    name: { en: Lay out the figures, zh: 排好数字 }
    facts: [constraint.small-groups, acceptance.golden-questions]
    inputs: [result, row_count, groups, measures, words]
    outputs: [lines, unlisted]
    code: |
      const digits = (measure) => ({ units: 0, like_for_like: 1 })[measure] ?? 2;
      const format = (value, measure) =>
        Number.isFinite(value) ? value.toFixed(digits(measure)).replace(/\B(?=(\d{3})+(?!\d))/g, ",") : (value ?? "–");
      const line = (labels, some, valueOf) =>
        [...labels, ...some.map((measure) => `${words[measure]}: ${format(valueOf(words[measure]), measure)}`)].join(" · ");

      const listed = result.rows.slice(0, row_count > 40 ? 5 : 40);
      const lines = listed.map((row) => line(groups.map((group) => row[words[group]]), measures, (column) => row[column]));
      const allShown = (measure) => result.rows.every((row) => row[words[measure]] !== words.suppressed);
      const summed = measures.filter((measure) => measure !== "like_for_like").filter(allShown);
      if (row_count > 1 && result.rows.length === row_count && summed.length > 0)
        lines.push(line([words.total], summed, (column) => result.rows.reduce((sum, row) => sum + row[column], 0)));
      return { lines, unlisted: row_count - listed.length };
    rationale:
      en: There is no total beside a suppressed group, since subtracting would give that group away.
      zh: 有组被隐藏时不给合计，否则一减就倒推出来了。
  - id: answer
    kind: model
    name: { en: State the figures, zh: 给出数字 }
    facts: [data.late-uploads, acceptance.accurate]
    purpose: write
    inputs: [period, store_ids, request, lines, unlisted, missing, file]
    outputs: [explanation]
    template:
      en: |
        {{ store_ids.length > 1 ? `${store_ids.length} stores` : `Store ${store_ids[0]}` }}, {{ period.from }}{{ period.to > period.from && ` to ${period.to}` }}{{ [...request.categories, ...request.tiers].map((each) => `, ${each}`).join("") }}:
        {{ [
          lines.join("\n") || "No sales are recorded.",
          unlisted > 0 && `Rows not listed here: ${unlisted}.`,
          file && `All the rows are in ${file.name}.`,
          missing.length > 0 && `This is incomplete. Stores that have not uploaded: ${missing.join(", ")}.`,
        ].filter(Boolean).join("\n") }}
      zh: |
        {{ store_ids.length > 1 ? `${store_ids.length} 家门店` : `${store_ids[0]} 店` }}，{{ period.from }}{{ period.to > period.from && ` 至 ${period.to}` }}{{ request.categories.length + request.tiers.length > 0 && "，只含您指定的品类或等级" }}：
        {{ [
          lines.join("\n") || "没有销售记录。",
          unlisted > 0 && `另有 ${unlisted} 行未在这里列出。`,
          file && `全部数据见 ${file.name}。`,
          missing.length > 0 && `以上数据不完整，还没上传的门店：${missing.join("、")}。`,
        ].filter(Boolean).join("\n") }}
    rationale:
      en: A template copies the figures, so they cannot be made up. It says which stores and days they cover.
      zh: 数字由模板照抄，编不出来。同时说明覆盖了哪些门店、哪些天。
  - id: to_data_team
    kind: tool
    name: { en: Hand to the data team, zh: 转数据组队列 }
    facts: [constraint.query-load, permission.exports]
    inputs: [message]
    outputs: [data_team]
    tools: [hand_over]
    writes: true
    arguments:
      queue: '"data-team"'
      note: '`${context.user_id}: ${message} (${error ?? row_count})`'
    onError: { finally: stop }
    rationale:
      en: "It gives no estimate, no old figure, and no part of a file."
      zh: 不估算，不拿旧数顶替，也不先给半份文件。
  - id: future
    kind: rule
    name: { en: "A forecast too?", zh: 还要预测吗？ }
    facts: [scope.forecasts]
    inputs: [request]
    rationale: { en: The historical part is answered first., zh: 先把历史的部分答完。 }
  - id: to_planning
    kind: tool
    name: { en: Hand to planning, zh: 转计划队列 }
    facts: [scope.forecasts]
    inputs: [message]
    outputs: [planning]
    tools: [hand_over]
    writes: true
    arguments:
      queue: '"planning"'
      note: "`${context.user_id}: ${message}`"
    onError: { finally: stop }
    rationale: { en: The agent's guess would be quoted as a target., zh: 智能体报的预测数会被当成指标引用。 }
  - id: reply
    kind: model
    name: { en: Write the reply, zh: 写回复 }
    facts: [permission.row-access, permission.margin, constraint.member-privacy]
    purpose: write
    inputs: [explanation, request, out_of_scope, stores_withheld, margin_withheld, people_withheld, data_team, planning]
    outputs: [reply]
    template:
      en: |
        {{ [
          explanation,
          out_of_scope && "I can answer questions about past sales, margin and member spending only.",
          request.categories.includes("cards") && "Gift-card top-ups are not counted as sales.",
          stores_withheld && "I have left out the stores that your profile does not cover.",
          margin_withheld && "Cost and margin are for Finance and Merchandising only.",
          people_withheld && "I give member figures in aggregate only, without names or phone numbers.",
          data_team && (error ? "The query failed, so I have passed your question to the data team."
            : "That is too large for me to export, so I have passed it to the data team."),
          planning && "I do not make forecasts, so I have passed that part to planning.",
        ].filter(Boolean).join("\n") }}
      zh: |
        {{ [
          explanation,
          out_of_scope && "我只能回答过去的销售、毛利和会员消费方面的问题。",
          request.categories.includes("cards") && "礼品卡充值不计入销售。",
          stores_withheld && "您权限以外的门店没有包含在内。",
          margin_withheld && "成本和毛利只对财务部和商品部开放。",
          people_withheld && "会员数据只提供汇总，不提供姓名和手机号。",
          data_team && (error ? "查询没有成功，已把您的问题转给数据组。" : "行数超过了我能导出的上限，已转给数据组。"),
          planning && "我不做预测，这部分已转给计划部门。",
        ].filter(Boolean).join("\n") }}
    rationale:
      en: Whatever was left out or passed on is said, so that a part is not taken for the whole.
      zh: 哪些没给、哪些转走了都要说明，免得把部分当成全部。
  - id: end
    kind: end
    name: { en: End, zh: 结束 }
    inputs: [reply]

edges:
  - { from: start, to: understand }
  - { from: understand, to: user }
  - { from: user, to: measures }
  - { from: measures, to: groups }
  - from: groups
    to: future
    condition: { en: No measure is left, zh: 没有可给的指标 }
    expression: "measures.length === 0"
  - { from: groups, to: period, kind: default }
  - from: period
    to: no_period
    condition: { en: No loaded day in it, zh: 没有已加载的日期 }
    expression: "!period || period.from > period.to"
  - { from: period, to: population, kind: default }
  - { from: no_period, to: future }
  - { from: population, to: stores }
  - { from: stores, to: access }
  - { from: stores, to: to_data_team, kind: error }
  - from: access
    to: no_stores
    condition: { en: No store is left, zh: 没有可看的门店 }
    expression: "store_ids.length === 0"
  - { from: access, to: load, kind: default }
  - { from: no_stores, to: future }
  - { from: load, to: missing }
  - { from: load, to: to_data_team, kind: error }
  - { from: missing, to: ledger }
  - { from: ledger, to: days }
  - { from: days, to: goods }
  - { from: goods, to: vat }
  - { from: vat, to: formulas }
  - { from: formulas, to: words }
  - { from: words, to: suppress }
  - { from: suppress, to: query }
  - { from: query, to: figures }
  - { from: figures, to: present }
  - { from: figures, to: to_data_team, kind: error }
  - from: present
    to: to_data_team
    condition: { en: "A file of over 5,000 rows", zh: "文件超过 5,000 行" }
    expression: "request.wants_file && row_count > 5000"
  - from: present
    to: export
    condition: { en: A smaller file, zh: 文件没超限 }
    expression: "request.wants_file && row_count > 0"
  - from: present
    to: draw
    condition: { en: A trend or comparison, zh: 趋势或对比 }
    expression: chart
  - { from: present, to: layout, kind: default }
  - { from: export, to: layout }
  - { from: export, to: to_data_team, kind: error }
  - { from: draw, to: layout }
  - { from: layout, to: answer }
  - { from: answer, to: future }
  - { from: to_data_team, to: future }
  - from: future
    to: to_planning
    condition: { en: They want a forecast, zh: 要预测 }
    expression: request.wants_forecast
  - { from: future, to: reply, kind: default }
  - { from: to_planning, to: reply }
  - { from: reply, to: end }
