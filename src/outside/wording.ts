const en = {
  name: "Your agent",
  slow: "The agent did not answer within {seconds} seconds.",
  hungUp: "The agent closed the connection without answering. Look at its log.",
  nonsense: 'The agent has to answer with {"reply": "…"}. It answered HTTP {status}: {start}',
};

const zh: typeof en = {
  name: "你的智能体",
  slow: "智能体在 {seconds} 秒内没有回答。",
  hungUp: "智能体没有回答就断开了连接。请查看它的日志。",
  nonsense: '智能体应当返回 {"reply": "…"}，实际返回的是 HTTP {status}：{start}',
};

export const OUTSIDE_WORDS = { en, zh };
