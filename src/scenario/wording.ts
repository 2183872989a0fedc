import type { Localised } from "../text/language.ts";

/** What stops a scenario from being played. Each follows a file, a line and a field. */
export const MISTAKES = {
  nameTaken: { en: "a bundled scenario has this name; rename the folder", zh: "已有同名的内置场景，请给文件夹改名" },
  noWordingFile: {
    en: "a scenario's folder needs scenario.yaml, and en.yaml or zh.yaml; check the files' extensions",
    zh: "场景文件夹里要有 scenario.yaml，以及 en.yaml 或 zh.yaml，请检查文件的扩展名",
  },
  noFile: { en: "this file is missing; check its name and its extension", zh: "缺少这个文件，请检查文件名和扩展名" },
  fileTooLarge: { en: "a file can be {limit} KB at most", zh: "文件最大 {limit} KB" },
  notUtf8: {
    en: "this is not UTF-8; save the file again with the encoding UTF-8",
    zh: "文件不是 UTF-8 编码，请用 UTF-8 重新保存",
  },
  badYaml: { en: "{reason}", zh: "YAML 语法有误（{reason}）" },
  unquotedColon: {
    en: '{reason}; put text that contains ": " in quotes',
    zh: "YAML 语法有误（{reason}），含有“: ”的文字要加上英文引号",
  },
  fullWidth: {
    en: "use an ASCII colon and ASCII spaces here, not full-width ones",
    zh: "这里要用半角的冒号和空格，不能用全角的",
  },
  noBreakSpace: {
    en: "this line has a no-break space; replace it with an ordinary one",
    zh: "这一行有不换行空格，请换成普通空格",
  },
  codeFence: { en: "remove this Markdown code fence", zh: "请删掉这行 Markdown 代码块标记" },
  cutByComment: {
    en: '" #" starts a comment; put this text in quotes, or a space after the #',
    zh: "“ #”后面的内容会被当成注释，请给这段文字加上英文引号，或在 # 后面加一个空格",
  },
  missing: { en: "this field is missing", zh: "缺少这个字段" },
  empty: { en: "this field is empty", zh: "这个字段是空的" },
  notText: {
    en: 'expected text; put text that contains ": " in quotes',
    zh: "这里应为文本，含有“: ”的文字要加上英文引号",
  },
  unknownField: { en: "there is no such field; check its spelling", zh: "没有这个字段，请检查拼写" },
  badId: { en: "use lower-case letters, digits, dots and hyphens", zh: "只能用小写英文字母、数字、点和连字符" },
  badName: { en: "use lower-case letters, digits and underscores", zh: "只能用小写英文字母、数字和下划线" },
  factCount: { en: "a scenario has from 1 to {limit} facts", zh: "一个场景要有 1 到 {limit} 条事实" },
  tooManyEntries: { en: "{limit} entries at most", zh: "最多 {limit} 条" },
  notAnotherFact: { en: '"{id}" is not another fact\'s id', zh: "“{id}”不是另一条事实的 id" },
  grandparent: { en: "a parent cannot have a parent of its own", zh: "作为 parent 的事实不能再有自己的 parent" },
  loneConflict: {
    en: '"trait: conflict" and "conflictsWith" go together',
    zh: "“trait: conflict”和“conflictsWith”必须同时出现",
  },
  oneSidedConflict: {
    en: '"{id}" must name this fact in its own conflictsWith',
    zh: "“{id}”的 conflictsWith 也要指向这条事实",
  },
  loneResolution: {
    en: '"trait: resolution" and "resolves" go together',
    zh: "“trait: resolution”和“resolves”必须同时出现",
  },
  noConflict: {
    en: "these two facts must name each other in conflictsWith",
    zh: "这两条事实的 conflictsWith 必须互相指向对方",
  },
  noWording: {
    en: '"{id}" is in scenario.yaml but has no wording here; add it, or delete this file if the other language is enough',
    zh: "scenario.yaml 里有“{id}”，这里却没有它的文字。请补上；如果只需要另一种语言，也可以删掉这个文件",
  },
  notInStructure: { en: "this fact is not in scenario.yaml", zh: "scenario.yaml 里没有这条事实" },
  anchorNotStated: { en: "the statement does not contain {anchor}", zh: "statement 里没有 {anchor}" },
  idOfAFact: { en: "a fact already has this id", zh: "已有一条事实用了这个 id" },
  idOfACase: { en: "another case has this id", zh: "另一个案例已经用了这个 id" },
  notAFact: { en: '"{id}" is not a fact\'s id', zh: "“{id}”不是任何事实的 id" },
} satisfies Record<string, Localised>;
