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
  w: 1e4,
  m: 1e6,
  million: 1e6,
  billion: 1e9,
};

const NUMBER = String.raw`(?<whole>\d{1,3}(?:,\d{3}|[， ]0\d\d)+(?!\d)|\d，\d{3}(?!\d)|\d+)(?<fraction>\.\d+)?`;
// A bare m is million only after a currency, and W is watts.
const SCALE = String.raw`\s?多?(?:[百千]万|[百万亿]|千(?![克米瓦])|成(?![员功本品交])|(?:[kK]|hundred|thousand|[mb]illion)\b)|w\b|(?<=(?:[$¥£€]|CNY|RMB) ?[\d.,]+)[mM]\b`;
/** The 5 of 1万5 and of 1万5千. */
const TAIL = String.raw`(?<=[百千万])(?<tail>\d)(?![\d.%])(?<tailScale>[千百])?`;
const DIGITS = new RegExp(`${NUMBER}(?:(?<scale>${SCALE})(?:${TAIL})?)?`, "g");

/** Source ids, list markers, words such as B2B, and the empty minutes of 18:00. */
const NOT_QUANTITIES = /\b[MNR]\d+\b|(?<=^\s*)\d{1,2}[.)、](?!\d)|[(（]\d[)）]|\b[a-z]\d[a-z]\b|(?<=\d[:：])00\b/gim;

const RANGE_SIGN = /^ ?(?:[-–~～到至]|to|or) ?$/;

export function digitNumerals(text: string): Figure[] {
  const ignored = Array.from(text.matchAll(NOT_QUANTITIES), spanOf);
  const numbers = Array.from(text.matchAll(DIGITS), (match) => {
    const { whole = "", fraction = "", scale = "", tail = "0", tailScale = "" } = match.groups ?? {};
    const factor = SCALES[scale.replace(/[\s多]/g, "").toLowerCase()] ?? 1;
    const extra = Number(tail) * (SCALES[tailScale] ?? factor / 10);
    return { ...spanOf(match), written: Number(whole.replace(/\D/g, "") + fraction), factor, extra };
  }).filter((number) => !ignored.some((span) => overlaps(span, number)));

  return numbers.map(({ start, end, written, factor, extra }, index) => {
    // In 3到5万 the scale belongs to both ends.
    const next = numbers[index + 1];
    const shared = next && factor === 1 && written < next.written && RANGE_SIGN.test(text.slice(end, next.start));
    return { start, end, value: written * (shared ? next.factor : factor) + extra, firm: true };
  });
}
