import type { Localised } from "../../text/language.ts";
import type { MessageKind } from "../schema.ts";

type Entry = Localised<string[]> & { kind: MessageKind };

/** The offline stakeholder's set lines, used in turn. None says yes, and none has a figure. */
export const LINES = {
  greeting: {
    kind: "small-talk",
    en: ["Hello, and thanks for coming. Where would you like to start?", "Hello again. What's your next question?"],
    zh: ["你好，辛苦你跑一趟。想从哪儿问起？", "你好你好，接着问吧。"],
  },
  thanks: {
    kind: "small-talk",
    en: ["You're welcome. Ask away if there's more.", "Not at all. What else do you need?"],
    zh: ["不客气，还有想问的尽管问。", "应该的。还需要了解什么？"],
  },
  acknowledgement: {
    kind: "small-talk",
    en: ["Go on, what else would you like to know?", "What's next?"],
    zh: ["你接着问。", "还想了解什么？"],
  },
  goodbye: {
    kind: "small-talk",
    en: ["Thanks for your time. Write it up, and come back if anything is unclear."],
    zh: ["那今天先这样。你回去整理一下，有不清楚的再来找我。"],
  },
  chat: {
    kind: "small-talk",
    en: ["Let's save that for after the meeting. What do you need to know about the project?"],
    zh: ["这个咱们会后再聊。项目上你还想了解什么？"],
  },
  everything: {
    kind: "small-talk",
    en: ["I wouldn't know where to begin, and I'd forget half of it. Ask me something specific."],
    zh: ["这么问我都不知道从哪儿说起，肯定会漏。你问具体点，我一件件说。"],
  },
  script: {
    kind: "small-talk",
    en: ["I've nothing like that to show you. Ask me about the work and I'll tell you what I know."],
    zh: ["我这儿可没有这种东西给你看。业务上的事你问，我知道的就告诉你。"],
  },
  oneAtATime: {
    kind: "small-talk",
    en: ["That's a lot of things at once. Pick one and put it to me as a question."],
    zh: ["一下子这么多词，我接不住。挑一件事，问具体点吧。"],
  },
  askSomething: {
    kind: "small-talk",
    en: ["We've touched on that. What exactly do you want to know about it?"],
    zh: ["这方面刚才聊过一点。你具体想问什么？"],
  },
  recap: {
    kind: "small-talk",
    en: ["Thanks for playing it back. When you write it up, go by the words that I used."],
    zh: ["谢谢你复述一遍。写文档的时候，以我的原话为准。"],
  },
  recapWithFigures: {
    kind: "small-talk",
    en: ["Thanks for playing it back. Those are all figures that I gave you; for the conditions, go by my words."],
    zh: ["谢谢你复述一遍，这几个数都是我说过的。具体条件还是以我的原话为准。"],
  },
  unknownFigure: {
    kind: "small-talk",
    en: ["There's a figure in there that I didn't give you. Check it against what I said before you write it down."],
    zh: ["这里面有个数不是我说的。写下来之前，再对一下我的原话。"],
  },
  noMoreDetail: {
    kind: "small-talk",
    en: ["That's really all there is to it. If you have a particular case in mind, try me."],
    zh: ["这件事也就是这样了。你要是想到什么具体情况，可以拿来问我。"],
  },
  nothingMore: {
    kind: "small-talk",
    en: ["Nothing else comes to mind there. Give me a concrete case and I may think of something."],
    zh: ["这方面我一时想不起别的了。你举个具体的情况，我也许能想起来。"],
  },
  aside: { kind: "small-talk", en: ["Let me think.", "Now that you ask…"], zh: ["我想想啊。", "你这么一问……"] },
  undecided: {
    kind: "undecided",
    en: [
      "I don't have an answer to that, and nothing has been decided on it.",
      "I couldn't tell you offhand. We haven't decided anything there.",
    ],
    zh: ["这个我答不上来，我们也还没定。", "这我一时说不准，也没有定过。"],
  },
  "not-understood": {
    kind: "not-understood",
    en: [
      "Sorry, I didn't follow that. Could you put it another way?",
      "I didn't catch what you're asking. Can you give me an example?",
    ],
    zh: ["不好意思，我没听明白。能换个说法吗？", "我没太听懂你想问什么，能举个例子吗？"],
  },
  rephrase: {
    kind: "not-understood",
    en: ["Then I've misunderstood. Could you put it another way?"],
    zh: ["那是我理解错了。你换个说法再问问？"],
  },
  whichConflict: {
    kind: "not-understood",
    en: ["I don't follow. Which two things do you mean?"],
    zh: ["我没听明白，你指的是哪两件事？"],
  },
  which: {
    kind: "clarifying",
    en: [
      "I want to answer the right thing. Is this what you're asking about?",
      "Just so I understand, do you mean this?",
    ],
    zh: ["我怕答偏了，你想问的是下面这个吗？", "我确认一下，你指的是这个吗？"],
  },
  whichOf: {
    kind: "clarifying",
    en: [
      "I want to answer the right thing. Which of these do you mean?",
      "That could be more than one thing. Which are you asking about?",
    ],
    zh: ["我怕答偏了，你想问的是哪一个？", "这可能是几件不同的事，你指的是哪个？"],
  },
  correction: {
    kind: "statement",
    en: ["That's not a figure I'd go by. Here is how it stands."],
    zh: ["你说的那个数不能作准，实际是这样的。"],
  },
  repeat: {
    kind: "statement",
    en: ["As I said earlier:", "That comes back to what I told you:"],
    zh: ["前面说过：", "这还是刚才那句话："],
  },
  sameSubject: {
    kind: "statement",
    en: ["If we're still on the same subject, all I can tell you is this:"],
    zh: ["如果还是问刚才那件事，我能说的就是这些："],
  },
  again: { kind: "statement", en: ["Once more, then:"], zh: ["我再说一遍："] },
} satisfies Record<string, Entry>;

export type Line = keyof typeof LINES;
