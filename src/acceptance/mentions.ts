import { locateAnchors } from "../scenario/anchors.ts";
import { findFigures } from "../text/find-figures.ts";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const ISO_DATE = /^(\d{4})-(\d\d)-(\d\d)$/;
const NUMERIC_DATE = /(?<![\d.])(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})(?:T[\d:.]+Z?)?(?!\d)/g;

/** -6.7% is not 6.7%. The dash of a range such as 5-7% is no sign. */
const FALL = /(?<![\d%])[-−][\d.]+\s*[%％]/g;

/** 3月10日, 三月十号, 10 March, March 10th, 2026-03-10 and 10/3/2026 are one date. A year, if given, has to be right. */
function mentionsDate(text: string, year: number, month: number, day: number): boolean {
  const digits = text
    .normalize("NFKC")
    .replace(/[一二三四五六七八九十]+(?=\s*[月日号])/g, (numeral) => String(findFigures(`${numeral}天`)[0]?.value));
  const [m, d, name] = [`0?${month}`, `0?${day}`, `${MONTHS[month - 1]}[a-z]*\\.?`];
  // The end of a range may leave its month out: 3月4日至10日, March 4-10.
  const from = "(?:\\d\\d?(?:[日号]|st|nd|rd|th)? ?(?:[-–~至到]|to) ?)?";
  const ordinal = `${d}(?:st|nd|rd|th)?`;
  const forms = [
    `${m}\\s*月\\s*${from}${d}`,
    `${ordinal}(?: of)?[ -]${name}`,
    `${name} (?:the )?${from}${ordinal}`,
    `(?<!\\d[/-])(?:${year}[-/.]${m}[-/.]${d}|${d}[-/.]${m}[-/.]${year}|(?:${m}[-/]${d}|${d}/${m})(?:/${year})?)(?![-/]\\d)`,
  ];
  const otherYear = `(?!${year})\\d{4}`;
  const pattern = `(?<!\\d|${otherYear}\\s*年\\s*)(?:${forms.join("|")})(?![\\da-su-z]|,?[ -]${otherYear})`;
  return new RegExp(pattern, "i").test(digits);
}

/** Numbers and dates match whole and by value, and terms whatever their case or spacing. */
export function mentions(text: string, wanted: string | number): boolean {
  const [, year, month, day] = ISO_DATE.exec(String(wanted))?.map(Number) ?? [];
  if (year && month && day) return mentionsDate(text, year, month, day);
  // The 10 in a date and the 50 in an id are not amounts. The digits after a currency's code are.
  const searched =
    typeof wanted === "number"
      ? text
          .replace(NUMERIC_DATE, " ")
          .replace(/\b(?!CNY|RMB)[A-Z]+-?\d+/g, " ")
          .replace(/CNY|RMB/g, " ")
          .replace(FALL, " ")
      : text;
  const [places = []] = locateAnchors(searched, [[wanted]]);
  // 不含税 does not say 含税.
  return places.some(({ start }) => typeof wanted === "number" || searched[start - 1] !== "不");
}
