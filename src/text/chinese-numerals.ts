import type { Figure } from "./figure.ts";
import { contains, spanOf } from "./span.ts";

const PLACES: Record<string, number> = { 十: 10, 百: 100, 千: 1e3, 万: 1e4, 亿: 1e8 };
const digitOf = (character: string) =>
  "零一二三四五六七八九".indexOf(character.replace(/[两俩]/, "二").replace("〇", "零"));

const NUMERAL =
  /([百千万]分之)?([零〇一二两俩三四五六七八九十百千万亿]+)(?:点([零一二三四五六七八九]+)(?![十刻点]))?(成(?![员功本品交])|个?半|(?<=点.+)[万亿])?/g;

/** Words spelled with numerals that state no quantity. */
const IDIOMS =
  /一一|五一(?![十百千万])|[万统唯逐同]一|一[般直样起定旦律致切些下会点共]|十分(?!钟|之)|(?<![一二两三四五六七八九十几] ?)千万|第三方|(?:周|星期|礼拜)[一二三四五六]|双十[一二]|三七二十一|乱七八糟|七七八八|五花八门|一五一十|十有八九|八九不离十|一清二楚|三天两头|接二连三|不管三七|零[售件食碎散钱部配]|百[度货姓]|万[能无]|[过这前]两天|两[件句]事?|一两[个句]|二[维手次]/g;

const UNIT = /^[ 多来余]?[个天日号周月年秒分小点元块毛人名位家台件次条单笔倍级张份行批类种轮款套篇封班度吨米层页项]/;
/** 一 is also the indefinite article, so it is firm only before an exact measure. */
const EXACT_UNIT = /^(?:秒|分钟|个?小时|元|个?工作日|[周年]|个(?:月|星期)|天[以之]?内)/;

/** Amounts that are spelled with no numeral. */
const IMPLYING = /每个?[天日周月年]|(?<![个上下大一二两三四五六七八九十])半(?:个?小时|年)/g;
const impliedBy = (word: string) => (word.startsWith("每") ? 1 : word.endsWith("年") ? 6 : 30);

const FORMAL = "壹贰叁肆伍陆柒捌玖拾佰仟";
const everyday = (formal: string) =>
  Array.from(formal, (character) => "一二三四五六七八九十百千"[FORMAL.indexOf(character)]).join("");

function wholeValue(numeral: string): number {
  let total = 0;
  let section = 0;
  let digit = 0;
  // A last digit with no 零 before it takes the next place down: 一千二 is 1200, 一千零二 is 1002.
  let lastPlace = 1;
  for (const character of numeral) {
    const place = PLACES[character];
    if (place === undefined) {
      digit = digit * 10 + digitOf(character);
      if (digit === 0) lastPlace = 1;
      continue;
    }
    if (place < 1e4) section += (digit || 1) * place;
    else {
      total = total > place ? total + (section + digit) * place : (total + section + digit || 1) * place;
      section = 0;
    }
    digit = 0;
    lastPlace = place / 10;
  }
  return total + section + digit * lastPlace;
}

/** 两三天 and 三四百 name two neighbouring values. */
function readings(numeral: string): string[] {
  const [, head, low, high, tail] =
    /^(.?十|)([一二两三四五六七八])([二两三四五六七八九])([十百千万]*)$/.exec(numeral) ?? [];
  return low ? [`${head}${low}${tail}`, `${head}${high}${tail}`] : [numeral];
}

export function chineseNumerals(original: string): Figure[] {
  const text = original.replace(new RegExp(`[${FORMAL}]{2,}`, "g"), everyday);
  const idioms = Array.from(text.matchAll(IDIOMS), spanOf);
  const numerals = [...text.matchAll(NUMERAL)].flatMap((match) => {
    const [, percent, numeral = "", decimals, suffix] = match;
    const span = spanOf(match);
    if (!percent && idioms.some((idiom) => contains(idiom, span))) return [];
    if (numeral === "一" && suffix === "半") return [{ ...span, value: 50, firm: false }];
    const after = text.slice(span.end, span.end + 6);
    const approximate = /[几上数成]/.test(text[span.start - 1] ?? "") && /^[十百千万]/.test(numeral);
    const counted = numeral === "一" ? EXACT_UNIT.test(after) : numeral.length > 1 || UNIT.test(after);
    const firm = !approximate && !after.startsWith("几") && (counted || Boolean(percent ?? decimals ?? suffix));
    const half = suffix?.endsWith("半") ? 0.5 : 0;
    const fraction = decimals ? Number(`0.${Array.from(decimals, digitOf).join("")}`) : half;
    const scale = suffix === "成" ? 10 : (PLACES[suffix ?? ""] ?? 1);
    return readings(numeral).map((reading) => ({ ...span, value: (wholeValue(reading) + fraction) * scale, firm }));
  });
  const implied = Array.from(text.matchAll(IMPLYING), (match) => ({
    ...spanOf(match),
    value: impliedBy(match[0]),
    firm: match[0].startsWith("半"),
  }));
  return [...numerals, ...implied];
}
