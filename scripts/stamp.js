import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

/**
 * A file that records what some work was last done for, so that it is redone only when that changes.
 * @param {string} file
 * @param {unknown} inputs
 */
export function stamp(file, inputs) {
  const hash = createHash("sha256").update(JSON.stringify(inputs)).digest("hex");
  return { fresh: existsSync(file) && readFileSync(file, "utf8") === hash, save: () => writeFileSync(file, hash) };
}
