import type { Habit } from "./habits.ts";
import type { Judgement, Outcome } from "./judgement.ts";

type Advice = { title: string; advice: string; better?: string };

const en = {
  judgements: {
    vague: "A vague wish",
    conflict: "A conflict",
    unknown: "An unknown",
  } satisfies Record<Judgement["kind"], string>,
  outcomes: {
    pinned: "You turned it into something that can be tested.",
    loose: "You heard a wish that nobody could test, and left it there. Ask how it would be measured.",
    raised: "You noticed that two statements disagree, and had it settled before any document flagged it.",
    raisedLate:
      "You had it settled, but only after a document flagged it. Compare each new rule with the earlier ones.",
    unsettled: "A document flagged two statements that disagree. Put both to the stakeholder and ask which holds.",
    leftOpen: "The stakeholder did not know, and your document keeps the question open.",
    notLeftOpen: "The stakeholder did not know, and your latest document does not keep it as an open question.",
    noDocument: "The stakeholder did not know. These points come when a document keeps it as an open question.",
    revealed: "This was revealed, so it earns no points.",
  } satisfies Record<Exclude<Outcome, "unmet">, string>,
  habits: {
    cueNotFollowed: {
      title: "A remark went by",
      advice: "People mention the awkward cases in passing. Pick up their own words before you change the subject.",
      better: "You said … just now. What happens in that case?",
    },
    solutionFirst: {
      title: "A solution before the goal",
      advice: "Once a solution is on the table, the talk is about it and no longer about the problem.",
      better: "What is going wrong today, and what does it cost you?",
    },
    leading: {
      title: "Leading questions",
      advice: "A busy person will agree to your guess. Leave the answer out of the question.",
      better: "What is the rule for that?",
    },
    bundled: {
      title: "Several questions at once",
      advice: "People answer the easiest part, and you may not notice what they skipped. Keep the rest for later.",
      better: "Let's take one thing first: …?",
    },
    yesNoRun: {
      title: "A run of yes/no questions",
      advice: "These only test what you have already thought of. Open with how or what, then confirm.",
      better: "Take me through the last time that happened.",
    },
    repeated: {
      title: "The same question again",
      advice: "The same words get the same answer. Ask about a case at the edge of what you were told.",
      better: "When does that not hold?",
    },
    keywords: {
      title: "Keywords instead of questions",
      advice: "A keyword gets the headline at best. The details come out for a concrete case.",
      better: "Suppose that … What should happen then?",
    },
    noRecap: {
      title: "No closing recap",
      advice: "Saying back what you heard is the cheapest way to catch a wrong figure.",
      better: "Let me sum up: … Have I got that right?",
    },
    cueFollowed: { title: "You followed up", advice: "Each of these remarks had a fact behind it, and you got to it." },
    goalFirst: { title: "You began with why", advice: "Knowing the goal lets you weigh all that comes after it." },
    openQuestions: {
      title: "You asked open questions",
      advice: "Most of your questions left room for what you had not thought of. These brought out something new.",
    },
    recap: { title: "You closed with a recap", advice: "It gave the stakeholder a chance to correct you." },
  } as Record<Habit, Advice>,
  export: {
    title: "Interview debrief: {title}",
    score: "Score: {score} of 100",
    firstScore: "At the first finalised document: {score}",
    parts: "Coverage {coverage}, judgement {judgement}, hints −{hints}",
    repeat: "Attempt {attempt} at this scenario: a repeat",
    revealed: "Facts revealed, which earn nothing: {count}",
    coverage: "Coverage",
    columns: ["Category", "Facts found", "By weight"],
    overall: "Overall",
    curve: "Facts found after each question: {counts}",
    judgement: "Judgement",
    unmet: "{points} points rest on things that have not come up yet.",
    notWrittenDown: "Heard, but not in document v{version}",
    wentWell: "What went well",
    toChange: "What to try next time",
    better: "Try: ",
    hints: "Hints taken",
    facts: "Facts",
    revealedLabel: "revealed",
  },
};

const zh: typeof en = {
  judgements: { vague: "模糊的期望", conflict: "互相矛盾的说法", unknown: "业务方也不知道的事" },
  outcomes: {
    pinned: "你把它问成了可以验证的标准。",
    loose: "你听到了一个没法验证的期望，却没有追问。问问它该怎么衡量。",
    raised: "你发现两种说法对不上，并在文档标出之前就问清了。",
    raisedLate: "你问清了，不过是在文档标出之后。每听到一条新规则，都和前面的对一对。",
    unsettled: "文档标出了两种互相矛盾的说法。把两句话都摆给业务方，问以哪个为准。",
    leftOpen: "业务方不知道，你的文档也如实把它留作待确认。",
    notLeftOpen: "业务方不知道，但你最新的文档没有把它留作待确认。",
    noDocument: "业务方不知道。在文档里把它留作待确认，就能得到这几分。",
    revealed: "这一项已被揭晓，不计分。",
  },
  habits: {
    cueNotFollowed: {
      title: "放过了顺口的一句话",
      advice: "麻烦的情况往往是随口带出来的。换话题之前，先接住对方的原话。",
      better: "您刚才提到……那种情况下会怎么处理？",
    },
    solutionFirst: {
      title: "还没问目标就给方案",
      advice: "方案一摆出来，谈的就是方案，而不再是问题了。",
      better: "现在最头疼的是什么？代价有多大？",
    },
    leading: {
      title: "诱导式提问",
      advice: "忙碌的人会顺着你的猜测点头。别把答案放进问题里。",
      better: "这件事的规定是怎样的？",
    },
    bundled: {
      title: "一次问好几件事",
      advice: "对方只会挑最好答的说，漏了什么你未必察觉。其余的留到下一问。",
      better: "先说一件事：……？",
    },
    yesNoRun: {
      title: "连续的是非题",
      advice: "是非题只能验证你已经想到的事。先问“怎么”“什么”，再来确认。",
      better: "最近一次遇到这种事，是怎么处理的？",
    },
    repeated: {
      title: "重复同一个问题",
      advice: "同样的问法只会得到同样的回答。换一个贴着边界的情况去问。",
      better: "什么情况下不是这样？",
    },
    keywords: {
      title: "只抛关键词",
      advice: "关键词最多换来一个大概。细节要靠具体的情况才问得出来。",
      better: "假如……这时应该怎么办？",
    },
    noRecap: {
      title: "结束前没有复述",
      advice: "把听到的说一遍，是发现记错数字最省事的办法。",
      better: "我总结一下：……我理解得对吗？",
    },
    cueFollowed: { title: "你追问了", advice: "这几句话背后各有一条事实，你都问到了。" },
    goalFirst: { title: "你先问了为什么", advice: "知道了目标，后面听到的事才分得出轻重。" },
    openQuestions: {
      title: "你多用开放式问题",
      advice: "你的大部分问题给没想到的事留了余地。下面这些问出了新东西。",
    },
    recap: { title: "你在结束前做了复述", advice: "这让业务方有机会纠正你。" },
  },
  export: {
    title: "访谈复盘：{title}",
    score: "得分：{score} / 100",
    firstScore: "首次定稿时：{score}",
    parts: "覆盖 {coverage}，判断 {judgement}，提示 −{hints}",
    repeat: "这是本场景的第 {attempt} 次练习，属于重练",
    revealed: "已揭晓的事实（不计分）：{count} 条",
    coverage: "覆盖情况",
    columns: ["类别", "问到的事实", "按权重"],
    overall: "总体",
    curve: "每个问题之后累计问到的事实：{counts}",
    judgement: "判断",
    unmet: "另有 {points} 分取决于尚未谈到的事。",
    notWrittenDown: "听到了，但文档 v{version} 里没有",
    wentWell: "做得好的地方",
    toChange: "下次可以试试",
    better: "试试：",
    hints: "用过的提示",
    facts: "事实",
    revealedLabel: "已揭晓",
  },
};

export const DEBRIEF_WORDS = { en, zh };
