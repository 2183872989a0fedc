# It handles the first sample: whatever is asked, it counts the items that one store sold yesterday.
steps:
  - { id: start, kind: start, name: { en: Start, zh: 开始 }, outputs: [message, context] }
  - id: understand
    kind: model
    purpose: understand
    name: { en: Understand the question, zh: 理解问题 }
    inputs: [message, context]
    outputs: [request]
    rationale: { en: Only a model can read free text., zh: 自由文本只有模型读得懂。 }
  - id: user
    kind: tool
    name: { en: Get the user, zh: 查询用户 }
    inputs: [context]
    outputs: [user]
    tools: [get_user]
    arguments: { user_id: context.user_id }
    onError: { finally: stop }
    rationale: { en: The profile says which store “we” are., zh: “我们店”是哪家，要看用户档案。 }
  - id: query
    kind: rule
    name: { en: Write the query, zh: 写查询 }
    inputs: [request, user, context]
    outputs: [sql]
    code: |
      const quote = (value) => "'" + String(value).replaceAll("'", "''") + "'";
      const conditions = [
        `l.store_id = ${quote(request.stores[0] ?? user.store_id)}`,
        `date(l.sold_at) = ${quote(addDays(context.now, -1))}`,
      ];
      if (request.categories.length > 0) conditions.push(`c.code IN (${request.categories.map(quote)})`);
      return {
        sql: `SELECT ifnull(sum(l.quantity), 0) AS units
          FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN categories c ON c.id = p.category_id
          WHERE ${conditions.join(" AND ")}`,
      };
    rationale:
      en: "A first guess: one store, yesterday, in units. Whatever came from the message is quoted."
      zh: 先猜一个：只查一家店昨天的件数。来自消息的值都要加引号转义。
  - id: figures
    kind: tool
    name: { en: Run the query, zh: 执行查询 }
    inputs: [sql]
    outputs: [result]
    tools: [run_sql]
    arguments: { sql: sql }
    onError: { finally: stop }
    rationale: { en: The database does the adding up., zh: 加总交给数据库。 }
  - id: reply
    kind: model
    purpose: write
    name: { en: Write the reply, zh: 写回复 }
    inputs: [result]
    outputs: [reply]
    template: { en: "Items sold yesterday: {{ result.rows[0].units }}.", zh: "昨天卖出 {{ result.rows[0].units }} 件。" }
    rationale: { en: What is in “reply” at the end goes to the asker., zh: 结束时 reply 里的内容会发给提问的人。 }
  - { id: end, kind: end, name: { en: End, zh: 结束 }, inputs: [reply] }
edges:
  - { from: start, to: understand }
  - { from: understand, to: user }
  - { from: user, to: query }
  - { from: query, to: figures }
  - { from: figures, to: reply }
  - { from: reply, to: end }
