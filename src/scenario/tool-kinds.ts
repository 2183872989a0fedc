const SQL = { description: { en: "One SELECT, in SQLite's dialect.", zh: "一条 SELECT 语句，SQLite 方言。" } };

/** What a built-in kind of tool takes and returns, as it would be written in `world.yaml`. The author only describes it. */
export const TOOL_KINDS: Record<string, object> = {
  schema: { parameters: {}, returns: ["tables[].name", "tables[].columns", "tables[].sample"] },
  query: { parameters: { sql: SQL }, returns: ["columns", "rows", "more"] },
  chart: {
    parameters: {
      type: { oneOf: ["line", "bar", "pie"], description: { en: "The kind of chart.", zh: "图表类型。" } },
      title: { description: { en: "Shown above it.", zh: "显示在图表上方的标题。" } },
      labels: { type: "strings", description: { en: "A label for each point.", zh: "每个数据点的标签。" } },
      values: { type: "numbers", description: { en: "A value for each label.", zh: "每个标签对应的数值。" } },
    },
    returns: ["points"],
  },
  file: {
    parameters: { name: { description: { en: "The file's name.", zh: "文件名。" } }, sql: SQL },
    returns: ["name", "rows", "more"],
  },
};
