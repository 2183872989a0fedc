// The form of a learner's message, whatever its subject. These rest on word lists, so no score depends on them.

const either = (...patterns: string[]) => new RegExp(patterns.join("|"), "i");

/** Lower case, straight apostrophes and half-width punctuation. */
export const plain = (text: string) =>
  text.normalize("NFKC").toLowerCase().replaceAll("’", "'").replace(/\s+/g, " ").trim();

const OPEN = either(
  "\\b(?:what|whats|how|hows|why|who|whos|whose|whom|which|where|when)\\b",
  "\\b(?:tell me|walk me|talk me|take me through|describe|explain|give me)\\b",
  "什么|啥|怎[么样]|咋|如何|为何|哪|谁|多[少久大长快高]|几[个天点次成种类人年]|[说讲聊谈]{2}|[说讲]一?[下遍]|介绍|举个",
);
const CLOSED = either(
  "(?:^|[,.;?!] ?|\\b(?:so|and|but|also) )(?:is|are|was|were|do|does|did|can|could|will|would|should|shall|has|have|must|may|any)(?:n't)?\\b",
  "[吗吧么不没][?。]*$|吗|([是能要会可行用需有对算])[不没]\\1|是否|能否|可否",
);
const LEADING = either(
  "\\b(?:right|correct|yes|yeah|no|ok|okay)\\?$|, (?:is|are|do|does|would|will|wo|ca|should)n'?t (?:it|you|they|that|we)\\b",
  "\\b(?:surely|presumably|i (?:assume|guess|suppose|presume|take it))\\b|\\b(?:wouldn't|don't) you (?:agree|say|think)\\b",
  "[对是好行]吧|没错吧|没问题吧|(?:应该|肯定|想必|总).*吧|就[行好]了?吧|吧\\?$|难道",
);
const RECAP = either(
  "(?:(?:^|[,.;!] ?|\\b(?:so|just|now|and) )to|\\b(?:let me|i'll|i will|can i|may i|quick)) (?:just |quickly )?(?:recap|summari[sz]e|sum up|play (?:that|it|this) back|read (?:that|it) back)",
  "^(?:recap|in summary|summary)\\b|\\b(?:if i|have i|did i|make sure i|check i)(?: have|'ve)? (?:underst(?:an|oo)d|got (?:that|this|it))|\\bmy understanding is|what i(?:'ve| have)? heard",
  "我(?:们)?(?:来|先|再|最后|简单|跟[你您])*(?:总结|复述|归纳|梳理|回顾|捋)|^(?:最后)?(?:总结|复述|小结)一?下|我的理解是|我理解(?:一下|得对|的对)",
);
const CONTRADICTION = either(
  "contradict\\w*|conflict\\w*|\\bclash\\w*|(?:n't|not) add up|at odds|reconcile|inconsisten|\\bsquare\\b|\\bopposite\\b|fit (?:together|with)|\\b(?:can't|cannot|do|have|satisfy|match) (?:\\w+ )?both\\b|both (?:of \\w+ )?(?:can't|be)",
  "\\bwh(?:ich|o)\\b.{0,20}\\b(?:wins?|is it|is right|is correct|applies|comes first|takes? (?:priority|precedence))|\\bbut\\b.{0,12}\\b(?:said|told me|promised)|\\bearlier (?:you\\b|.{0,50}\\bnow\\b)",
  "矛盾|冲突|打架|相反|对不上|不一致|兼顾|同时满足|听[谁哪]|[以按照].{0,3}[哪谁].{0,3}(?:为准|来|算|给|\\?|$)|哪个(?:对|优先|为准)|(?:可|但|不是).{0,4}(?:刚|前面|之前).{0,3}说|刚才?不是说",
);
const NO_CONTRADICTION =
  /conflicts? of interest|\bno (?:conflict|contradiction|clash)|利益冲突|(?:不|没有?)(?:矛盾|冲突)(?![吗么嘛?])/g;
const SOLUTION = either(
  "\\b(?:rag|vector (?:db|database|store)|embeddings?|fine-?tun\\w*|multi-?agent|langgraph|langchain|dify|n8n|text-?to-?sql|function calling)\\b",
  "\\b(?:we|i)(?: (?:could|can|should|will|would)|'d|'ll) (?:just |simply )?(?:build|use|train|deploy|plug|hook|set up|put|wire)\\b",
  "\\b(?:i(?:'d| would)? (?:suggest|recommend|propose)|my (?:plan|proposal|suggestion) is|(?:why don't|what if|how about) we|let's (?:just )?(?:build|use))\\b",
  "向量[数库]|微调|多智能体|我(?:的)?(?:建议|打算|方案)|(?:我们|咱们|我)(?:可以|就|直接|先|准备|来)+(?:用|做|搭|接|上|训练|部署)|(?:不如|要不|干脆)(?:我们|咱们)?(?:直接|先)?(?:用|做|搭|上)",
);
const CONTRAST =
  /\b(?:but|yet|while|whereas|versus|vs|however|though|although|or)\b|可[是你您他她]?|但|却|又|还是|而|到底|究竟/;
const SUPPOSING = /\b(?:if|suppose|say|imagine|when|someone|somebody)\b|如果|假如|假设|要是|比如|万一|有人|的话/;

export const isOpen = (text: string) => OPEN.test(plain(text));
export const isYesNo = (text: string) => !isOpen(text) && (CLOSED.test(plain(text)) || isLeading(text));
export const isLeading = (text: string) => LEADING.test(plain(text));

/** "If I understand, there is a limit. How much is it?" only begins like one. */
export function isRecap(text: string): boolean {
  if (!RECAP.test(plain(text))) return false;
  const closing =
    plain(text)
      .split(/[,.;。:]/)
      .at(-1) ?? "";
  const asksOn =
    closing.endsWith("?") && isOpen(closing) && !/miss|else|forg|sound|漏|补充|别的|其他|怎么样/.test(closing);
  return !asksOn;
}

export const isSupposing = (text: string) => SUPPOSING.test(plain(text));
export const proposesSolution = (text: string) => SOLUTION.test(plain(text));
export const namesContradiction = (text: string) => CONTRADICTION.test(plain(text).replace(NO_CONTRADICTION, ""));
/** What is left says which statements the learner has in mind. */
export const withoutContradiction = (text: string) => plain(text).replace(new RegExp(CONTRADICTION, "g"), " ");
export const drawsContrast = (text: string) => CONTRAST.test(plain(text));

export const isQuestion = (text: string) => plain(text).endsWith("?") || isOpen(text) || isYesNo(text);

const BOUND = /\b(?:under|over|up to|within|below|above|at (?:most|least))\b|以[内下上]|之内|超过|最多|至少/;
const ASKS_TO_CONFIRM =
  /^(?:so |and )?(?:is|are) (?:the|it|that|your)\b|是(?:不是)?[^,a-z]{0,2}[\d一二三四五六七八九十两]/;

/** Whether a figure in the message is offered as the answer, and not as part of a case to consider. */
export const putsFigureForward = (text: string) =>
  (!isSupposing(text) || (isLeading(text) && BOUND.test(plain(text)))) &&
  (isLeading(text) || !isQuestion(text) || (isYesNo(text) && ASKS_TO_CONFIRM.test(plain(text))));

/** "And above that?", "周末呢": a question that leans on the last reply for its subject. */
export const isElliptical = (text: string) =>
  /^(?:and|so|even|what about|how about)\b(?: \S+){1,5}$|^.{1,12}呢\??$/.test(plain(text));

const SENTENCE_END = /(?<=[?!;。]|\. )/;
const CLAUSE_END =
  /(?<=,)(?!\d)| (?=and (?:also|what|whats|how|who|whos|which|where|when|why|is|are|do|does|can|should)\b|also\b)|(?<=[吗呢]) /;

/** A clause that asks nothing, such as a lead-in or a condition, stays with the question beside it. */
function questionsIn(sentence: string): string[] {
  const parts = [""];
  for (const clause of sentence.split(CLAUSE_END)) {
    const asksAgain = isQuestion(parts.at(-1) ?? "") && (isOpen(clause) || CLOSED.test(clause.trim()));
    if (asksAgain) parts.push(clause);
    else parts.push(`${parts.pop()} ${clause}`);
  }
  return parts;
}

/** The sentences of a message, and the questions that share a sentence. */
export const partsOf = (text: string): string[] =>
  plain(text)
    .split(SENTENCE_END)
    .flatMap(questionsIn)
    .map(plain)
    .filter((part) => /[\p{L}\p{N}]{2}/u.test(part));

/** The two halves of "the deadline and the budget", if the message has one such join. */
export function halvesOf(text: string): string[] {
  const halves = plain(text).split(/\band\b|[和、]|以及|还有/);
  return halves.length === 2 ? halves : [];
}

const SENTENCE_WORDS =
  /\b(?:the|a|an|is|are|be|do|does|it|you|your|we|i|they|that|this|to|for|of|in|on|if|with|about)\b|[的了呢是你您我咱要能会把给就都还]/;

/** Words with no sentence around them: "refund limit", "权限 验收". */
export const isBareKeywords = (text: string) => !isOpen(text) && !isYesNo(text) && !SENTENCE_WORDS.test(plain(text));
