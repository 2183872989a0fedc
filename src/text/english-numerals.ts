import type { Figure } from "./figure.ts";
import { spanOf } from "./span.ts";

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES: Record<string, number> = { thousand: 1e3, million: 1e6, billion: 1e9 };

const BELOW_100 = `(?:(?:${TENS.join("|")})(?:[ -](?:${SMALL.slice(1, 10).join("|")}))?|${SMALL.join("|")})\\b`;
const BELOW_1000 = `(?:(?:${BELOW_100}|a)[ -]hundred\\b(?:(?: and)? ${BELOW_100})?|${BELOW_100})`;
const SCALED = `(?:${BELOW_1000}|a) (?:${Object.keys(SCALES).join("|")})\\b`;
const CARDINAL = new RegExp(
  `\\b(?<half>half )?(?<whole>${SCALED}(?: ${SCALED})*(?:(?: and)? ${BELOW_1000})?|${BELOW_1000})(?: point (?<tenths>${BELOW_100})|(?<andHalf> and a half))?`,
  "gi",
);

/** "One" is also a pronoun, so it is firm only before an exact measure. */
const EXACT_UNIT = /^[ -](?:second|minute|hour|working day|business day|week|month|year|yuan|percent|per cent)/i;
const FIGURE_OF_SPEECH = /^ (?:things|points|reasons|sides|ways)\b/i;

const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth".split(
    " ",
  );
const MONTHS = "January February March April May June July August September October November December".split(" ");
const MONTH = `(?:${MONTHS.join("|")})`;

type Implied = [pattern: RegExp, value: number, firm: boolean];
const implied = (pattern: string, value: number, firm = false, flags = "gi"): Implied => [
  new RegExp(`\\b(?:${pattern})\\b`, flags),
  value,
  firm,
];

/** Amounts that are spelled with no cardinal. */
const IMPLIED: Implied[] = [
  ...[...ORDINALS.entries(), [29, "thirtieth"] as const].flatMap(([index, word]) => [
    implied(word, index + 1),
    implied(`(?<!-)${word}(?= of ${MONTH})`, index + 1, true),
  ]),
  ...MONTHS.map((month, index) =>
    implied(`(?<=\\d(?:st|nd|rd|th)? |th of )${month}|${month}(?= \\d)`, index + 1, true, "g"),
  ),
  ...MONTHS.map((month, index) => implied(month, index + 1, false, "g")),
  implied("once|single|daily|weekly|monthly|(?:an?|per|each|every)(?= (?:minute|hour|day|week|month|year))", 1),
  implied("twice|double|both", 2),
  implied("triples?", 3),
  implied("dozen", 12),
  implied("half", 50),
  implied("half an hour", 30, true),
  implied("fortnight", 14, true),
];

function cardinalValue(cardinal: string): number {
  let total = 0;
  let group = 0;
  for (const word of cardinal.toLowerCase().split(/[ -]/)) {
    const scale = SCALES[word];
    if (scale) {
      total += (group || 1) * scale;
      group = 0;
    } else if (word === "hundred") group = (group || 1) * 100;
    else if (TENS.includes(word)) group += (TENS.indexOf(word) + 2) * 10;
    else if (SMALL.includes(word)) group += SMALL.indexOf(word);
  }
  return total + group;
}

export function englishNumerals(text: string): Figure[] {
  const cardinals = Array.from(text.matchAll(CARDINAL), (match) => {
    const { half, whole = "", tenths = "", andHalf } = match.groups ?? {};
    const span = spanOf(match);
    const value = cardinalValue(whole) * (half ? 0.5 : 1) + (andHalf ? 0.5 : Number(`0.${cardinalValue(tenths)}`));
    const after = text.slice(span.end, span.end + 16);
    const exact = EXACT_UNIT.test(after) || /within $/i.test(text.slice(Math.max(0, span.start - 7), span.start));
    return { ...span, value, firm: value === 0 || value === 1 ? exact : !FIGURE_OF_SPEECH.test(after) };
  });
  const others = IMPLIED.flatMap(([pattern, value, firm]) =>
    Array.from(text.matchAll(pattern), (match) => ({ ...spanOf(match), value, firm })),
  );
  return [...cardinals, ...others];
}
