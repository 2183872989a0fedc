import { readFileSync } from "node:fs";
import { packagePath } from "../package-path.ts";
import { fill, type Values } from "../text/fill.ts";
import type { Localised } from "../text/language.ts";

export const LANGUAGE_NAMES: Localised = { zh: "Simplified Chinese", en: "English" };

/** Read on each use, so that an edited prompt takes effect at once. */
export function readPrompt(pathInSrc: string, values?: Values): string {
  return fill(readFileSync(packagePath("src", pathInSrc), "utf8"), values);
}
