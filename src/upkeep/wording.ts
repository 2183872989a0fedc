const en = {
  fine: "ok  ",
  mend: "MEND",
  subjects: {
    node: "Node.js",
    port: "Port",
    folder: "Data folder",
    database: "Database",
    scenarios: "Scenarios",
    model: "Model",
  },
  oldNode: "This is {node}, and the app needs {needed} or newer. Install it from https://nodejs.org.",
  noSqlite:
    "SQLite's binary is missing, or was built for another Node.js. In {folder}, run: npm rebuild better-sqlite3",
  running: "Agent Lab is already running on this data folder.",
  portFree: "{port} is free.",
  notWritable: "{folder} is not a folder that you can write to. Mend that, or set AGENT_LAB_HOME to one that is.",
  littleSpace: "The disk of {folder} has only {megabytes} MB free. Free some space.",
  noDatabase: "None yet. It is made when the app first starts.",
  sound: "Sound. Practices: {count}.",
  playable: "{count} are playable.",
  brokenScenarios:
    "Some of your own cannot be played. Mend these lines, then run `agent-lab scenario check` on the folder:",
  offlineOnly: "Offline works without one.",
  modelSet: "{model} at {host}. It was not called; add --call-model to try it.",
  modelAnswers: "{model} at {host} answers.",
};

const zh: typeof en = {
  fine: "正常",
  mend: "待修",
  subjects: {
    node: "Node.js",
    port: "端口",
    folder: "数据文件夹",
    database: "数据库",
    scenarios: "场景",
    model: "模型",
  },
  oldNode: "当前是 {node}，应用需要 {needed} 或更新的版本。请从 https://nodejs.org 安装。",
  noSqlite:
    "缺少 SQLite 的二进制文件，或者它是为别的 Node.js 版本编译的。请在 {folder} 运行：npm rebuild better-sqlite3",
  running: "应用已经在这个数据文件夹上运行。",
  portFree: "{port} 空闲。",
  notWritable: "{folder} 不是你能写入的文件夹。请修正，或把 AGENT_LAB_HOME 设为可写的文件夹。",
  littleSpace: "{folder} 所在的磁盘只剩 {megabytes} MB。请清理空间。",
  noDatabase: "还没有，应用第一次启动时会创建。",
  sound: "完好，共 {count} 个练习。",
  playable: "{count} 个可用。",
  brokenScenarios: "你自己的场景里有的不能用。请修改下面这些行，再对该文件夹运行 `agent-lab scenario check`：",
  offlineOnly: "离线模式不需要模型。",
  modelSet: "{host} 上的 {model}。没有调用它；加上 --call-model 可以试一次。",
  modelAnswers: "{host} 上的 {model} 有回应。",
};

export const DOCTOR_WORDS = { en, zh };
