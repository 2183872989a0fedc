const en = {
  notSelect: "Only one SELECT can be run. A write, ATTACH or pragma is refused.",
  tooLarge: "The result is too large. Select fewer columns or rows.",
  tooSlow: "The query was cancelled after {seconds} seconds.",
  unevenChart: "A chart needs one value for each label, and from 1 to {points} of them.",
};

const zh: typeof en = {
  notSelect: "只能执行一条 SELECT。写入、ATTACH 和 pragma 都会被拒绝。",
  tooLarge: "结果太大。请少选一些列或行。",
  tooSlow: "查询超过 {seconds} 秒，已被取消。",
  unevenChart: "图表的每个标签都要有一个数值，数量在 1 到 {points} 之间。",
};

export const TOOL_WORDS = { en, zh };
