import { z } from "zod";
import { inBoth } from "./fill.ts";
import type { Localised } from "./language.ts";

// Why input does not fit a schema, in both languages: most parsing is done before the reader is known.

type Issue = z.core.$ZodIssue;

const { localeError: inChinese } = z.locales.zhCN();

const TYPES_IN_CHINESE: Record<string, string> = {
  string: "文本",
  number: "数字",
  int: "整数",
  boolean: " true 或 false",
  array: "列表",
  object: "对象",
  record: "对象",
};

/** The options of a `refine`, or the rest of an issue, for a reason in our own words. */
export const because = (reason: Localised) => ({ message: reason.en, params: { reason } });

export function reasonOf(issue: Issue): Localised {
  if (issue.code === "custom" && issue.params?.reason) return issue.params.reason;
  if (issue.code === "invalid_key" && issue.issues[0]) return reasonOf(issue.issues[0]);
  // A finished issue has lost its input, which zod's own wording would report as undefined.
  if (issue.code === "invalid_type")
    return { en: issue.message, zh: `应为${TYPES_IN_CHINESE[issue.expected] ?? ` ${issue.expected}`}` };
  return { en: issue.message, zh: String(inChinese(issue as z.core.$ZodRawIssue)) };
}

/** Each issue's place, if it has one, and its reason. */
export const listReasons = (issues: Issue[], placeOf = ({ path }: Issue) => path.join(".")): Localised =>
  inBoth((language) => {
    const [colon, semicolon] = language === "zh" ? ["：", "；"] : [": ", "; "];
    // A reason can quote the input, which can be of any length.
    const line = (issue: Issue) =>
      [placeOf(issue), reasonOf(issue)[language].slice(0, 500)].filter(Boolean).join(colon);
    return issues.map(line).join(semicolon);
  });
