import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { load, YAMLException } from "js-yaml";
import type { z } from "zod";
import { fillBoth } from "../text/fill.ts";
import type { Language, Localised } from "../text/language.ts";
import { reasonOf } from "../text/reasons.ts";
import { MISTAKES } from "./wording.ts";
import { type FieldPath, lineCutByComment, lineOf } from "./yaml-lines.ts";

const MOST_KILOBYTES = 500;

/** A mistake in a scenario, where its author can find it. */
export type Problem = { file: string; line?: number; field?: string; message: Localised };

export const describeProblem = ({ file, line, field, message }: Problem, language: Language): string =>
  [line ? `${file}:${line}` : file, field, message[language]].filter(Boolean).join(": ");

export type YamlFile<T> = {
  /** Missing when the file has problems. */
  data?: T;
  problems: Problem[];
  problemAt: (path: FieldPath, message: Localised) => Problem;
};

function plainWords(issue: z.core.$ZodIssue): Localised {
  const { code, input } = issue;
  if (input === undefined) return MISTAKES.missing;
  if (input === null) return MISTAKES.empty;
  const wantsText = code === "invalid_union" || (code === "invalid_type" && issue.expected === "string");
  return wantsText && typeof input === "object" && !Array.isArray(input) ? MISTAKES.notText : reasonOf(issue);
}

/** Slips of input methods and pasting, which YAML's own messages blame on another line. */
const SLIPS: [RegExp, Localised][] = [
  [/^\s*[\w.-]+：|^ *\u3000/, MISTAKES.fullWidth],
  [/^ *(?:[\w.-]+:)?\u00a0/, MISTAKES.noBreakSpace],
  [/^```/, MISTAKES.codeFence],
];

function syntaxProblem(lines: string[], { mark, reason }: YAMLException): [message: Localised, line?: number] {
  if (!mark) return [fillBoth(MISTAKES.badYaml, { reason })];
  const { line } = mark;
  for (const [pattern, message] of SLIPS) {
    const index = lines.findIndex((text, at) => at <= line && at >= line - 2 && pattern.test(text));
    if (index >= 0) return [message, index + 1];
  }
  const message = /: [^{]*: /.test(lines[line] ?? "") ? MISTAKES.unquotedColon : MISTAKES.badYaml;
  return [fillBoth(message, { reason }), line + 1];
}

export function readYamlFile<T>(file: string, schema: z.ZodType<T>): YamlFile<T> {
  let text = "";
  const problemAt = (path: FieldPath, message: Localised) => ({
    file,
    line: lineOf(text, path),
    field: path.join("."),
    message,
  });
  const unreadable = (message: Localised, line?: number) => ({ problems: [{ file, line, message }], problemAt });

  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return unreadable(MISTAKES.noFile);
  if (stats.size > 1000 * MOST_KILOBYTES) return unreadable(fillBoth(MISTAKES.fileTooLarge, { limit: MOST_KILOBYTES }));
  text = legacyHookDecode(readFileSync(file));
  const lines = text.split(/\r\n?|\n/);
  const garbled = lines.findIndex((line) => line.includes("\uFFFD") || line.includes("\0"));
  if (garbled >= 0) return unreadable(MISTAKES.notUtf8, garbled + 1);

  try {
    // Nested aliases can make a small file expand without limit.
    const { data, error } = schema.safeParse(load(text, { maxAliases: 0 }), { reportInput: true });
    const cut = lineCutByComment(text);
    if (cut) return unreadable(MISTAKES.cutByComment, cut);
    const problems = (error?.issues ?? [])
      .slice(0, 50)
      .flatMap((issue) =>
        issue.code === "unrecognized_keys"
          ? issue.keys.slice(0, 10).map((key) => problemAt([...issue.path, key], MISTAKES.unknownField))
          : problemAt(issue.path, plainWords(issue)),
      );
    return { data, problems, problemAt };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return unreadable(...syntaxProblem(lines, error));
  }
}
