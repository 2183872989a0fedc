import type { Localised } from "../text/language.ts";

/** Why a design cannot be read. Each follows the path of a field. */
export const REFUSAL_WORDS = {
  tooLong: { en: "can be {limit} characters at most", zh: "最多 {limit} 个字符" },
  badId: {
    en: "must be 1 to 40 letters, digits, hyphens or underscores",
    zh: "必须是 1 到 40 个英文字母、数字、连字符或下划线",
  },
  reserved: { en: "is a reserved word", zh: "这是保留字" },
  noReason: { en: "needs a reason", zh: "需要写明理由" },
  oneStart: { en: "needs exactly one start step", zh: "必须有且只有一个开始步骤" },
  usedTwice: { en: '"{id}" is used twice', zh: "“{id}”重复了" },
  noStep: { en: 'there is no step "{id}"', zh: "没有“{id}”这个步骤" },
  afterEnd: { en: "nothing can follow an end step", zh: "结束步骤后面不能再有连线" },
  intoStart: { en: "nothing can lead to the start step", zh: "连线不能指向开始步骤" },
} satisfies Record<string, Localised>;
