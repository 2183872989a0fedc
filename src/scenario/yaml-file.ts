import { readFileSync } from "node:fs";
import { isNode, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";

export type FieldPath = readonly PropertyKey[];

/** A mistake in a scenario, where its author can find it. */
export type Problem = { file: string; line: number; field: string; message: string };

export type YamlFile<T> = {
  /** Missing when the file has problems. */
  data?: T;
  problems: Problem[];
  problemAt: (path: FieldPath, message: string) => Problem;
};

export function readYamlFile<T>(file: string, schema: z.ZodType<T>): YamlFile<T> {
  const lineCounter = new LineCounter();
  const text = new TextDecoder().decode(readFileSync(file));
  const document = parseDocument(text, { lineCounter, prettyErrors: false });

  function lineOf(path: FieldPath): number {
    const node = document.getIn(path, true);
    if (isNode(node) && node.range) return lineCounter.linePos(node.range[0]).line;
    return path.length > 0 ? lineOf(path.slice(0, -1)) : 1;
  }
  const problemAt = (path: FieldPath, message: string) => ({
    file,
    line: lineOf(path),
    field: path.join("."),
    message,
  });

  // Later syntax errors mostly follow from the first.
  const [syntax] = document.errors;
  if (syntax) {
    const { line } = lineCounter.linePos(syntax.pos[0]);
    return { problems: [{ file, line, field: "", message: syntax.message }], problemAt };
  }
  const { data, error } = schema.safeParse(document.toJS());
  return { data, problems: error?.issues.map((issue) => problemAt(issue.path, issue.message)) ?? [], problemAt };
}
