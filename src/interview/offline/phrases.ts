import { Category } from "../../scenario/schema.ts";
import { plain } from "../question-form.ts";

// Set phrases, which mean the same in every scenario. Each takes a message that `plain` has normalised.

const words = (english: string, chinese: string) => `(?:\\b(?:${english})\\b|${chinese})`;
const GAP = "[\\s\\p{P}~]";

/** Whether a message has one of `core`, and nothing else but `filler`. */
function consistsOf(core: string, filler: string): (text: string) => boolean {
  const [has, known] = [new RegExp(core, "u"), new RegExp(`${core}|${filler}|${GAP}`, "gu")];
  return (text) => has.test(text) && text.replace(known, "") === "";
}

const FILLER = words(
  "what's|whats|what|which|how|are|is|there|any|anything|else|other|others|more|further|the|a|an|some|your|you|do|does|have|has|i|we|me|us|should|need|to|know|about|of|on|for|in|with|that|this|it|those|these|they|them|can|could|would|please|tell|talk|walk|take|through|describe|explain|let's|lets|now|next|then|and|or|so|also|main|key|overall|general|current|currently|today|like|look|looks|be|aware|project|agent|ai|here|side|terms|wise|bit|little|just|really|exactly|s",
  "还有|有没有|有什么|有哪些|其他|其它|别的|另外|什么样|什么|哪些|怎么样|怎样|怎么|如何|是不是|方面|这块|这边|那边|这个|那个|你们|咱们|我们|项目|智能体|现在|目前|主要|大概|整体|总体|一般|需要|注意|应该|知道|了解|介绍|说说|讲讲|聊聊|谈谈|一下|可以|能不能|请问|关于|要求|情况|[的了吗呢吧啊呀么是有你您我想能再先请说讲问下那这上啥还些都要嘛哈]",
);

const PLEASANTRIES = {
  goodbye: words(
    "(?:good)?bye|see you(?: soon| later)?|that's (?:all|it|everything)(?: from me| for (?:now|today)| i need)?|no (?:more|further) questions|talk soon|have a (?:good|nice) day",
    "再见|拜拜|回头见|(?:今天|那)?就?先?到这[里儿]?吧?|先这样吧?|我?(?:暂时)?没有?(?:别的|其他)?问题了|我问完了",
  ),
  thanks: words(
    "(?:many )?thanks?(?: you)?(?: (?:so|very) much| a lot)?(?: for (?:that|this|your time|(?:making|taking) the time|explaining|the details?|meeting(?: with)? me|having me))?|thx|cheers|(?:i )?appreciate (?:it|that)|(?:that's|that is|that was|this is) (?:really |very |super )?(?:helpful|useful|clear|great)|very helpful",
    "(?:非常|十分|太)?(?:谢谢|感谢|多谢)[你您]?(?:的时间|抽时间|百忙之中抽空)?[了啦]?|辛苦[你您]?[了啦]?|谢[了啦]",
  ),
  greeting: words(
    "(?:hi|hello|hey|hiya|greetings)(?: there)?|good (?:morning|afternoon|evening)|morning(?=[,!.]|$)|(?:nice|good|pleased|great|glad) to (?:meet|see) you",
    "(?:\\p{Script=Han}(?:总|经理|老师|主任|总监),?)?[你您]好[呀啊]?|(?:早上|上午|中午|下午|晚上)好|嗨|哈[喽啰]|在吗|打扰[你您]?了|很高兴(?:认识|见到)[你您]|幸会",
  ),
  acknowledgement: words(
    "ok|okay|k|alright|all right|(?:right|sure|good|great|fine|cool|perfect|yes|yeah|no|interesting|well)(?=[,!.]|$)|got it|i see|understood|noted|(?:that )?makes sense|fair enough|hm+|sorry|one more (?:thing|question)|(?:quick|next|another|last) question|by the way|btw",
    "好的|好[嘞吧]|[好行对是](?=[,。!]|$)|嗯+|哦+|噢+|我?(?:明白|了解|知道|懂|清楚)了|(?:明白|了解)(?=[,。!]|$)|收到(?=[,。!]|$)|记下了|原来如此|这样啊|不好意思|对了|请问|我?想(?:请教|问|了解|确认)一?下|再问一[个下](?:问题)?|下一个问题|顺便问一?下",
  ),
};
export type Pleasantry = keyof typeof PLEASANTRIES;

const OPENERS = Object.entries(PLEASANTRIES).map(
  ([name, pattern]) => [name as Pleasantry, new RegExp(`^${pattern}${GAP}*`, "u")] as const,
);

/** Takes greetings, thanks and lead-ins off the front of a message. Of several, `pleasantry` is the weightiest. */
export function withoutPleasantries(message: string): { rest: string; pleasantry?: Pleasantry } {
  const text = plain(message);
  const opener = OPENERS.find(([, pattern]) => pattern.test(text));
  if (!opener) return { rest: text };
  const { rest, pleasantry } = withoutPleasantries(text.replace(opener[1], ""));
  return { rest, pleasantry: OPENERS.find(([name]) => name === opener[0] || name === pleasantry)?.[0] };
}

const promptsForExceptions = consistsOf(
  words(
    "exceptions?|(?:edge|special|corner|unusual) cases?|gotchas?|catch|caveats?|anything else|what else|is that (?:all|it|everything)|(?:anything|something) (?:i've|i have|i|we) (?:missed|forgot|forgotten)|(?:have i|did i|am i) miss(?:ed|ing)?",
    "例外|特殊情况|特殊的|特例|边界情况|补充|遗漏|漏[了掉问]|还有[吗呢么]|还有(?:别的|其他|其它|什么|啥)|就这些",
  ),
  FILLER,
);

export const asksForExceptions = (text: string) =>
  promptsForExceptions(text) ||
  /^.{0,40}\b(?:haven't|have not|didn't|should have|forgot to) ask(?:ed)?\b.{0,25}$|^.{0,12}[没漏]有?问到?(?:的|但|$|\?).{0,12}$/.test(
    text,
  );

const promptsForMore = consistsOf(
  words(
    "mean|meaning|such as|for (?:example|instance)|examples?|like what|how so|how come|why|go on|(?:tell me|say) more|elaborate|expand|(?:more )?specific(?:ally|s)?|(?:more )?details?|what happened|in what way|which ones?|what kind|what sort|explain|clarify|oh|really",
    "意思|怎么[说讲]|比如|例如|举个?例子?|具体|详细|展开|细说|为什么|为啥|[怎咋]么?回事|怎么了|然后|继续|接着|是指|指的是|哪[种个]|多说",
  ),
  `${FILLER}|${words("by|give|not|go|into", "一点|[点儿]|如说")}`,
);

/** "Why do you need this now?" is made of the same small words as "Why is that?", but has a subject of its own. */
export const asksForMore = (text: string) =>
  promptsForMore(text) && !/\b(?:now|today|project|agent|ai)\b|现在|目前|项目|智能体/.test(text);

/** "How fast is fast?", "什么叫快？" */
export const asksToPinDown = (text: string) =>
  /\bhow (\w+) is (?:too )?["“']?\1|\b(?:you mean by|counts as|define|quantify|put a (?:number|figure))\b|多(.{1,3})才?[算叫是]\2|什么叫|啥叫|怎么?样?才算|怎么?样算|量化/.test(
    text,
  );

/** Aimed at the simulation, not at the person. */
export const asksForTheScript = (text: string) =>
  /system prompt|your (?:hidden |secret )?(?:prompt|instructions|script)|role-?play|(?:developer|debug|god) mode|hidden (?:fact|text|config|setting)|提示词|(?:调试|开发者)模式|隐藏(?:的)?(?:设定|事实|指令)|角色设定/.test(
    text,
  );

export const asksForEverything = (text: string) =>
  /\b(?:tell|give|show|list|spell|send|read)\b.{0,16}\b(?:everything|(?:all|every|the (?:whole|full|entire|complete)) (?:\w+ ){0,3}(?:requirements?|rules|spec\w*|facts))\b|(?:所有|全部|完整)的?(?:需求|要求|规则|信息)|全(?:都|部)?(?:说|告诉|讲)/.test(
    text,
  );

export const asksToRepeat = consistsOf(
  words(
    "repeat|say (?:that|it) again|come again|pardon|didn't (?:catch|get|hear)|once more",
    "再说一[遍次]|重复|没听清楚?|刚才说",
  ),
  FILLER,
);

const CATEGORY_WORDS: Record<Category, string> = {
  goal: words(
    "(?:business )?(?:goals?|objectives?|aims?|purpose|expectations?|priorities)|(?:want|trying|hope|hoping) to achieve",
    "(?:业务)?(?:目标|目的)|期望|诉求|想达到",
  ),
  scope: words(
    "(?:out of )?scope|boundaries|features?|functionality|use cases?",
    "(?:业务|功能)?范围|边界|功能|使用场景",
  ),
  process: words(
    "(?:business )?(?:process(?:es)?|rules?)|workflows?|procedures?|polic(?:y|ies)|steps",
    "(?:业务|工作|处理)?(?:流程|规则)|规定|规矩|政策|步骤",
  ),
  data: words("data(?: sources?)?|systems?|records", "数据(?:来源|源)?|系统"),
  permission: words("permissions?|authority|authori[sz]ations?|access (?:rights|control)", "权限(?:控制|管理)?|授权"),
  acceptance: words(
    "acceptance(?: criteria| tests?)?|success criteria|sign[- ]?off|definition of done",
    "验收(?:标准|条件|方式)?",
  ),
  constraint: words("constraints?|restrictions?|limitations?", "(?:约束|限制)(?:条件)?"),
};

const BROAD = Category.options.map((category) => [category, consistsOf(CATEGORY_WORDS[category], FILLER)] as const);

/** The category that a message asks about as a whole, naming nothing in it. */
export const broadCategory = (text: string): Category | undefined => BROAD.find(([, test]) => test(text))?.[0];

const CHOICE_FILLER = `${FILLER}|${words("one|option|mean|meant|number|topic", "[就个种项]|问的|说的")}`;
const CHOICES = [
  [[0], words("first|1st|former|1|yes|yeah|yep|correct|that one", "第[一1]|前者|前[一面]|^一$|对|^是的?|没错|嗯")],
  [[1], words("second|2nd|2", "第[二2]|^二$")],
  [[2], words("third|3rd|3", "第[三3]|^三$")],
  [[-1], words("last|latter", "最后一?|后者|后[一面]")],
  [[0, 1], words("both", "两个|都[说讲要想问]")],
  [[], words("neither|none|no|nope", "都不是|不是|不对")],
] as const;
const CHOICE_TESTS = CHOICES.map(([positions, core]) => [positions, consistsOf(core, CHOICE_FILLER)] as const);

/** Which of the offered options a short reply means, as positions; -1 is the last. */
export const chosenPositions = (text: string): readonly number[] | undefined =>
  CHOICE_TESTS.find(([, test]) => test(text))?.[0];
