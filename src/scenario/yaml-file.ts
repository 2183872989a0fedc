import { readFileSync } from "node:fs";
import { load, YAMLException } from "js-yaml";
import type { z } from "zod";
import { type FieldPath, lineOf } from "./yaml-lines.ts";

/** A mistake in a scenario, where its author can find it. */
export type Problem = { file: string; line: number; field: string; message: string };

export type YamlFile<T> = {
  /** Missing when the file has problems. */
  data?: T;
  problems: Problem[];
  problemAt: (path: FieldPath, message: string) => Problem;
};

export function readYamlFile<T>(file: string, schema: z.ZodType<T>): YamlFile<T> {
  const text = new TextDecoder().decode(readFileSync(file));
  const problemAt = (path: FieldPath, message: string) => ({
    file,
    line: lineOf(text, path),
    field: path.join("."),
    message,
  });

  try {
    // Nested aliases can make a small file expand without limit.
    const { data, error } = schema.safeParse(load(text, { maxAliases: 0 }));
    const problems = (error?.issues ?? []).flatMap((issue) =>
      issue.code === "unrecognized_keys"
        ? issue.keys.map((key) => problemAt([...issue.path, key], "there is no such field; check its spelling"))
        : problemAt(issue.path, issue.message),
    );
    return { data, problems, problemAt };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return { problems: [{ file, line: (error.mark?.line ?? 0) + 1, field: "", message: error.reason }], problemAt };
  }
}
