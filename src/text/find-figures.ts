import { chineseNumerals } from "./chinese-numerals.ts";
import { digitNumerals } from "./digit-numerals.ts";
import { englishNumerals } from "./english-numerals.ts";
import type { Figure } from "./figure.ts";
import { overlaps } from "./span.ts";

/** "6 pm" and "晚上六点" are the figure in "18:00". */
function onTheDayClock(text: string, { start, end, value }: Figure): number {
  const after = text.slice(end, end + 14);
  const before = text.slice(Math.max(0, start - 10), start);
  const untilHour = /^(?::\d\d)? ?(?:-|–|to) ?(\d+) ?p\.?m\b/i.exec(after)?.[1];
  const afternoon =
    /^(:\d\d)? ?p\.?m\b/i.test(after) ||
    value < Number(untilHour) % 12 ||
    (/(?:下午|晚上|傍晚) ?(?:.{1,3}点[到至] ?)?$/.test(before) && /^ ?[点:：]/.test(after));
  return afternoon && value < 12 && !before.endsWith(":") ? value + 12 : value;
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
