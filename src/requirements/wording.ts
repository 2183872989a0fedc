import type { Localised } from "../text/language.ts";

/** Why an item is not confirmed. A document keeps these in its practice's language. */
export const REASONS = {
  no_source: { en: "There is no source {source}.", zh: "来源 {source} 不存在。" },
  not_verbatim: { en: "“{quote}” is not in {source} word for word.", zh: "{source} 中没有“{quote}”这段原话。" },
  no_stakeholder: {
    en: "It quotes nothing that the stakeholder stated. A note or your own question cannot confirm it.",
    zh: "没有引用业务方的陈述。笔记或你自己的提问不能作为确认依据。",
  },
  quote_too_short: {
    en: "The quote states nothing by itself, so it cannot confirm this.",
    zh: "引文本身没有说出任何内容，不能作为确认依据。",
  },
  uncategorised: {
    en: "The model gave this no valid category. Edit the item to choose one.",
    zh: "模型没有给出有效的类别，请修改条目并选择一个。",
  },
  figure_not_quoted: {
    en: "The figure {figure} is in none of the stakeholder's quotes.",
    zh: "业务方的引文中没有 {figure} 这个数字。",
  },
  figure_unsupported: {
    en: "The figure {figure} was marked as unsupported in {source}, so it cannot confirm this.",
    zh: "{source} 中的数字 {figure} 已被标记为没有依据，不能用来确认需求。",
  },
  not_known: {
    en: "The stakeholder does not know, or has not decided.",
    zh: "业务方表示不清楚，或还没有决定。",
  },
  one_sided: { en: "A conflict needs a quote for each side.", zh: "冲突条目需要引用双方各自的原话。" },
  contradicted: {
    en: "The stakeholder's statements disagree. Ask which one holds.",
    zh: "业务方的说法前后不一致，需要问清以哪个为准。",
  },
  superseded: {
    en: "The stakeholder settled this differently in {source}. Quote that instead.",
    zh: "业务方在 {source} 中给出了最终说法，请改为引用那一段。",
  },
  vague: { en: "This is a wish with nothing to measure yet.", zh: "这还只是一个愿望，没有可衡量的标准。" },
  own_note: {
    en: "This is your note. To confirm it, edit the item and quote the stakeholder.",
    zh: "这是你的笔记。要确认它，请编辑条目并引用业务方的原话。",
  },
  own_reading: {
    en: "This is your reading of a quote. If the quote supports it, edit the item and confirm it.",
    zh: "这是你对引文的理解。如果引文确实支持它，请编辑条目并改为已确认。",
  },
} satisfies Record<string, Localised>;

export type ReasonCode = keyof typeof REASONS;

const en = {
  title: "Requirements: {title}",
  version: "Version: {version}",
  draft: "Status: draft",
  finalised: "Status: finalised on {date}",
  stale: "The interview or the notes have changed since this version.",
  generated: "Generated: {date}, {mode}",
  disclaimer:
    "This is a practice document. Finalising it is not a sign-off by a real client. The company and its figures are invented.",
  empty: "Nothing has been recorded in this category.",
  edited: "edited in review",
  reason: "Why: ",
  appendix: "Appendix: sources",
  unsupported: "Figures with no support: {figures}",
  noteQuote: "Quoting {source}:",
  modes: { offline: "offline (no model)", live: "live (by a model)" },
  roles: { learner: "Learner", stakeholder: "Stakeholder", note: "Note" },
  statuses: { confirmed: "Confirmed", open: "Open", conflict: "Conflict" },
  categories: {
    goal: "Goal",
    scope: "Scope",
    process: "Process",
    data: "Data",
    permission: "Permissions",
    acceptance: "Acceptance",
    constraint: "Constraints",
  },
};

const zh: typeof en = {
  title: "需求文档：{title}",
  version: "版本：{version}",
  draft: "状态：草稿",
  finalised: "状态：已于 {date} 定稿",
  stale: "此版本生成后，访谈或笔记已有变化。",
  generated: "生成：{date}，{mode}",
  disclaimer: "这是一份练习文档。定稿不代表真实客户的签字确认。其中的公司和数据均为虚构。",
  empty: "这一类还没有记录任何内容。",
  edited: "审阅时修改过",
  reason: "原因：",
  appendix: "附录：来源",
  unsupported: "没有依据的数字：{figures}",
  noteQuote: "引用 {source}：",
  modes: { offline: "离线（未使用模型）", live: "在线（由模型生成）" },
  roles: { learner: "学员", stakeholder: "业务方", note: "笔记" },
  statuses: { confirmed: "已确认", open: "待确认", conflict: "有冲突" },
  categories: {
    goal: "业务目标",
    scope: "范围",
    process: "业务流程",
    data: "数据与系统",
    permission: "权限",
    acceptance: "验收标准",
    constraint: "约束",
  },
};

export const EXPORT_WORDS = { en, zh };
