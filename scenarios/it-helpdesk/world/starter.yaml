# It handles the first sample, and takes every message for a lockout.
steps:
  - id: start
    kind: start
    name: { en: Start, zh: 开始 }
    outputs: [message, context]
  - id: understand
    kind: model
    name: { en: Understand the request, zh: 理解请求 }
    inputs: [message]
    outputs: [request]
    purpose: understand
    rationale: { en: Only a model can read free text., zh: "自由文本只有模型读得懂。" }
  - id: unlock
    kind: tool
    name: { en: Unlock the account, zh: 解锁账号 }
    inputs: [request, context]
    outputs: [unlocked]
    tools: [unlock_account]
    writes: true
    arguments: { account_id: "request.account_id ?? context.user_id" }
    onError: { finally: stop }
    rationale:
      en: "A first guess: whoever writes in is locked out."
      zh: "先猜一个：来找的人都是账号被锁了。"
  - id: reply
    kind: model
    name: { en: Write the reply, zh: 写回复 }
    inputs: [unlocked]
    outputs: [reply]
    purpose: write
    template: { en: The account is unlocked. Please try again., zh: "账号已解锁，请再试一次。" }
    rationale:
      en: "What is in “reply” at the end goes to the user."
      zh: "结束时 reply 里的内容会发给用户。"
  - id: end
    kind: end
    name: { en: End, zh: 结束 }
    inputs: [reply]

edges:
  - { from: start, to: understand }
  - { from: understand, to: unlock }
  - { from: unlock, to: reply }
  - { from: reply, to: end }
