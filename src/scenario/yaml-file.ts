import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { load, YAMLException } from "js-yaml";
import type { z } from "zod";
import { type FieldPath, lineCutByComment, lineOf } from "./yaml-lines.ts";

const MOST_KILOBYTES = 500;

/** A mistake in a scenario, where its author can find it. */
export type Problem = { file: string; line?: number; field?: string; message: string };

export const describeProblem = ({ file, line, field, message }: Problem): string =>
  [line ? `${file}:${line}` : file, field, message].filter(Boolean).join(": ");

export type YamlFile<T> = {
  /** Missing when the file has problems. */
  data?: T;
  problems: Problem[];
  problemAt: (path: FieldPath, message: string) => Problem;
};

const QUOTE_IT = 'put text that contains ": " in quotes';

function plainWords({ code, input, expected }: z.core.$ZodRawIssue): string | undefined {
  if (input === undefined) return "this field is missing";
  if (input === null) return "this field is empty";
  const wantsText = code === "invalid_union" || expected === "string";
  return wantsText && typeof input === "object" && !Array.isArray(input) ? `expected text; ${QUOTE_IT}` : undefined;
}

/** Slips of input methods and pasting, which YAML's own messages blame on another line. */
const SLIPS: [RegExp, string][] = [
  [/^\s*[\w.-]+：|^ *\u3000/, "use an ASCII colon and ASCII spaces here, not full-width ones"],
  [/^ *(?:[\w.-]+:)?\u00a0/, "this line has a no-break space; replace it with an ordinary one"],
  [/^```/, "remove this Markdown code fence"],
];

function syntaxProblem(lines: string[], { mark, reason }: YAMLException): [message: string, line?: number] {
  if (!mark) return [reason];
  const { line } = mark;
  for (const [pattern, message] of SLIPS) {
    const index = lines.findIndex((text, at) => at <= line && at >= line - 2 && pattern.test(text));
    if (index >= 0) return [message, index + 1];
  }
  return [/: [^{]*: /.test(lines[line] ?? "") ? `${reason}; ${QUOTE_IT}` : reason, line + 1];
}

export function readYamlFile<T>(file: string, schema: z.ZodType<T>): YamlFile<T> {
  let text = "";
  const problemAt = (path: FieldPath, message: string) => ({
    file,
    line: lineOf(text, path),
    field: path.join("."),
    message,
  });
  const unreadable = (message: string, line?: number) => ({ problems: [{ file, line, message }], problemAt });

  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return unreadable("this file is missing; check its name and its extension");
  if (stats.size > 1000 * MOST_KILOBYTES) return unreadable(`a file can be ${MOST_KILOBYTES} KB at most`);
  text = legacyHookDecode(readFileSync(file));
  const lines = text.split(/\r\n?|\n/);
  const garbled = lines.findIndex((line) => line.includes("\uFFFD") || line.includes("\0"));
  if (garbled >= 0) return unreadable("this is not UTF-8; save the file again with the encoding UTF-8", garbled + 1);

  try {
    // Nested aliases can make a small file expand without limit.
    const { data, error } = schema.safeParse(load(text, { maxAliases: 0 }), { error: plainWords });
    const cut = lineCutByComment(text);
    if (cut) return unreadable('" #" starts a comment; put this text in quotes, or a space after the #', cut);
    const problems = (error?.issues ?? [])
      .slice(0, 50)
      .flatMap((issue) =>
        issue.code === "unrecognized_keys"
          ? issue.keys
              .slice(0, 10)
              .map((key) => problemAt([...issue.path, key], "there is no such field; check its spelling"))
          : problemAt(issue.path, issue.code === "invalid_key" ? `${issue.issues[0]?.message}` : issue.message),
      );
    return { data, problems, problemAt };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return unreadable(...syntaxProblem(lines, error));
  }
}
