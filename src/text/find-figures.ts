import { chineseNumerals } from "./chinese-numerals.ts";
import { englishNumerals } from "./english-numerals.ts";
import type { Figure } from "./figure.ts";
import { overlaps, spanOf } from "./span.ts";

const SCALES: Record<string, number> = {
  成: 10,
  百: 100,
  千: 1e3,
  万: 1e4,
  百万: 1e6,
  千万: 1e7,
  亿: 1e8,
  hundred: 100,
  k: 1e3,
  thousand: 1e3,
  million: 1e6,
  billion: 1e9,
};

const DIGITS =
  /(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(\.\d+)?(?:\s?多?([百千]万|[百万亿]|千(?![克米瓦])|成(?![员功本品交])|(?:k|hundred|thousand|million|billion)\b))?/gi;

/** Source ids, list markers, words such as B2B, and the empty minutes of 18:00. */
const NOT_QUANTITIES = /\b[MNR]\d+\b|(?<=^\s*)\d{1,2}[.)、](?!\d)|[(（]\d[)）]|\b[a-z]\d[a-z]\b|(?<=\d[:：])00\b/gim;

function digitNumerals(text: string): Figure[] {
  const ignored = Array.from(text.matchAll(NOT_QUANTITIES), spanOf);
  return Array.from(text.matchAll(DIGITS), (match) => {
    const [, whole = "", fraction = "", scale = ""] = match;
    const value = Number(whole.replaceAll(",", "") + fraction) * (SCALES[scale.toLowerCase()] ?? 1);
    return { ...spanOf(match), value, firm: true };
  }).filter((figure) => !ignored.some((span) => overlaps(span, figure)));
}

/** "6 pm" and "晚上六点" are the figure in "18:00". */
function onTheDayClock(text: string, figure: Figure): number {
  const after = text.slice(figure.end, figure.end + 9);
  const before = text.slice(Math.max(0, figure.start - 3), figure.start);
  const afternoon =
    /^(:\d\d)? ?p\.?m\b/i.test(after) || (/(下午|晚上|傍晚) ?$/.test(before) && /^ ?[点:：]/.test(after));
  return afternoon && figure.value < 12 && !/:$/.test(before) ? figure.value + 12 : figure.value;
}

/** Every figure in a text, in order: 1,000, 1000.00, 一千 and "one thousand" all have the value 1000. */
export function findFigures(original: string): Figure[] {
  const text = original.replace(/[０-９．]/g, (wide) => wide.normalize("NFKC"));
  const digits = digitNumerals(text);
  const words = [...chineseNumerals(text), ...englishNumerals(text)];
  return [...digits, ...words.filter((word) => !digits.some((digit) => overlaps(digit, word)))]
    .map((figure) => ({ ...figure, value: Number(onTheDayClock(text, figure).toPrecision(15)) }))
    .sort((a, b) => a.start - b.start);
}
