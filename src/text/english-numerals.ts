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
const CARDINAL = new RegExp(`\\b(?:${SCALED}(?: ${SCALED})*(?:(?: and)? ${BELOW_1000})?|${BELOW_1000})`, "gi");

/** "One" is also a pronoun, so it is firm only before an exact measure. */
const EXACT_UNIT = /^[ -](?:second|minute|hour|working day|business day|yuan|percent|per cent)/i;
const FIGURE_OF_SPEECH = /^ (?:things|points|reasons|sides|ways)\b/i;

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const IMPLIED: Record<string, number> = {
  ...Object.fromEntries(ORDINALS.map((word, index) => [word, index + 1])),
  once: 1,
  single: 1,
  twice: 2,
  double: 2,
  both: 2,
  triple: 3,
  triples: 3,
  dozen: 12,
  half: 50,
};
const IMPLYING = new RegExp(
  `\\b(?:${Object.keys(IMPLIED).join("|")}|an?(?= (?:minute|hour|day|week|month|year)))\\b`,
  "gi",
);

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
    const span = spanOf(match);
    const value = cardinalValue(match[0]);
    const after = text.slice(span.end, span.end + 16);
    return { ...span, value, firm: value <= 1 ? EXACT_UNIT.test(after) : !FIGURE_OF_SPEECH.test(after) };
  });
  const implied = Array.from(text.matchAll(IMPLYING), (match) => ({
    ...spanOf(match),
    value: IMPLIED[match[0].toLowerCase()] ?? 1,
    firm: false,
  }));
  return [...cardinals, ...implied];
}
