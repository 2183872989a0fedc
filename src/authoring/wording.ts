import type { Localised } from "../text/language.ts";

/** What `scenario check` says, beyond the mistakes that the app shows too. */
export const CHECK_WORDS = {
  noQuestions: {
    en: "with no sample questions, learners will seldom reach this fact",
    zh: "没有示例问题，学员很难问到这条事实",
  },
  reachesAnother: {
    en: 'this question does not reach its fact: it gets "{id}" instead. Make it more specific',
    zh: "这个问题问不到它对应的事实，得到的是“{id}”。请写得更具体些",
  },
  reachesNothing: {
    en: "this question does not reach its fact: it gets no answer. Make it more specific",
    zh: "这个问题问不到它对应的事实，得不到任何回答。请写得更具体些",
  },
  noCue: {
    en: "a deep fact needs a cue, or learners have no lead to it",
    zh: "深层事实需要一条 cue，否则学员没有线索可循",
  },
  sameTopic: {
    en: "another fact has this topic, so learners cannot pick it",
    zh: "另一条事实也用了这个 topic，学员无法单独选中它",
  },
  givesAway: { en: "this gives away one of the fact's figures", zh: "这里泄露了这条事实中的一个数字" },
  unresolved: {
    en: "no fact resolves this conflict, so a learner who points it out gets no answer",
    zh: "没有事实来化解这处矛盾，学员指出后得不到回答",
  },
  inLanguage: { en: "in {language}, {message}", zh: "在 {language} 版本中，{message}" },
  cannotRun: { en: 'step "{id}" cannot run: {reason}', zh: "步骤“{id}”无法运行：{reason}" },
  failsCase: { en: 'fails "{id}" ({causes})', zh: "没有通过案例“{id}”（{causes}）" },
  tooEasy: {
    en: "{name} passes {passed} cases, more than a quarter",
    zh: "{name} 通过了 {passed} 个案例，超过了四分之一",
  },
  untested: { en: 'no hidden case tests the rule "{id}"', zh: "没有隐藏案例检验规则“{id}”" },
  mistake: { en: "error: {problem}", zh: "错误：{problem}" },
  warning: { en: "warning: {problem}", zh: "警告：{problem}" },
  playable: {
    en: '{language}: "{title}" is playable. Facts: {count}.',
    zh: "{language}：“{title}”可以使用，共 {count} 条事实。",
  },
} satisfies Record<string, Localised>;
