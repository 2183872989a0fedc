import { overlaps, type Span, sentenceSpans, spanOf } from "../text/span.ts";

const either = (...patterns: string[]) => new RegExp(patterns.join("|"), "i");

const ADVERB = "(?: \\w+ly| just| still| even)?";
const ADMISSION = either(
  `\\b(?:I|we)${ADVERB} (?:don't|do not|wouldn't|would not|couldn't|could not|can't|cannot)${ADVERB} (?:know|say|tell you|remember|recall)`,
  "\\bI (?:don't|do not) have (?:that|the|an?|any) (?:\\w+ )?(?:figure|number|answer|information|detail)",
  "\\bI(?:'d|'ll| would| will)? (?:have|need) to (?:check|ask|find out)|^don't know|\\bno (?:idea|clue)\\b",
  "(?:^|, |\\b(?:I'm|I am|we're|we are) )(?:\\w+ly )?(?:not (?:\\w+ )?(?:sure|certain)|unsure)",
  "\\b(?:nothing|nobody|ha(?:s|ve)(?:n't| not))\\b[\\w' ]{0,16}\\bdecided\\b|(?:n't|not) (?:yet )?decided\\b(?! by)|\\b(?:undecided|to be decided)\\b",
  "\\b(?:we|I) (?:haven't|have not) (?:set|agreed|settled|fixed|thought|discussed|worked)\\b",
  "^(?:maybe|perhaps|possibly|probably|I guess|I suppose)\\b",
  "(?:^|[，：]|我们?|这个?|这块|这事儿?|多少|具体)(?:[还真也都就可倒]|确实|其实|暂时|目前|现在|实在|一时)*(?:不(?:太|是很|是太|怎么)?(?:知道|清楚|确定|了解)|说不[准上好]|答不上|没定)",
  "(?:还没有?|[尚暂]未|暂时没有?)(?:定(?![位义时期])|想好|想过|决定|确定|商量)|没有?定下来|没有?定论|待定|我得去?(?:问问|查查|确认)",
  "^(?:可能|也许|或许|估计|说不定)",
);

/** "If we don't know the order, hand over" and "不确定的一律转人工" are rules, not admissions. */
const CONDITION =
  /\b(?:if|when|whenever|unless)\b[^,]*,?|(?:如果|要是|假如|凡是|万一)[^，]*，?|不[^，。]{0,12}?(?:就|的话|的一律|的都|时(?!间))/gi;

const CLAUSE = /(?:(?!\b(?:but|though|however)\b|不过|但是?|可是|[;；]).)+/gis;

/** Whether the quoted part of a message lies in a clause that says "I don't know", however the quote was trimmed. */
export function admitsIgnorance(text: string, quoted: Span): boolean {
  return sentenceSpans(text).some(({ start, end }) =>
    [...text.slice(start, end).replaceAll("’", "'").matchAll(CLAUSE)].some((clause) => {
      const span = spanOf(clause);
      const asserted = clause[0].replace(CONDITION, "").trim();
      return overlaps({ start: start + span.start, end: start + span.end }, quoted) && ADMISSION.test(asserted);
    }),
  );
}
