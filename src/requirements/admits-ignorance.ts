import { overlaps, type Span, sentenceSpans, spanOf } from "../text/span.ts";

/** In the first person only: "if the user doesn't know the password" is a rule, not an admission. */
const ADMISSION = new RegExp(
  [
    "\\b(?:I|we)(?: \\w+ly| just| still)? (?:don't|do not|wouldn't|would not|couldn't|could not|can't|cannot)(?: \\w+ly)? (?:know|say|tell you)",
    "(?:^|\\b(?:I'm|I am|we're|we are) )(?:\\w+ly )?(?:not (?:\\w+ )?(?:sure|certain)|unsure)",
    "(?:^|\\b(?:I|we)(?: have|'ve)(?: got)? )no idea|^don't know",
    "\\b(?:nothing|not|\\w+n't)\\b[\\w' ]{0,16}\\b(?:decided|settled yet)|\\bundecided\\b",
    "(?:^|我们?|这个?|这块|这事儿?)，?(?:[还真也都就可倒]|确实|其实|暂时|目前|现在|实在|一时)*(?:不太?(?:知道|清楚|确定|了解)|说不[准上好]|答不上)",
    "还没有?(?:定(?![位义时期])|想好|想过|决定|确定|商量)|没有?定下来|没有?定论",
  ].join("|"),
  "i",
);

const CLAUSE = /(?:(?!\b(?:but|though|however)\b|不过|但是?|可是|[;；]).)+/gis;

/** Whether the quoted part of a message lies in a clause that says "I don't know", however the quote was trimmed. */
export function admitsIgnorance(text: string, quoted: Span): boolean {
  return sentenceSpans(text).some(({ start, end }) =>
    [...text.slice(start, end).replaceAll("’", "'").matchAll(CLAUSE)].some((clause) => {
      const span = spanOf(clause);
      return overlaps({ start: start + span.start, end: start + span.end }, quoted) && ADMISSION.test(clause[0].trim());
    }),
  );
}
