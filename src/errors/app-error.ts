import { fillBoth, type LocalisedValues } from "../text/fill.ts";
import type { Language } from "../text/language.ts";
import { ERRORS, type ErrorCode } from "./catalogue.ts";

/** An error as plain data, fit for graph state and the database, and worded only when it is shown. */
export type Failure = { code: ErrorCode; values?: LocalisedValues };

export class AppError extends Error {
  readonly failure: Failure;

  constructor(code: ErrorCode, values?: LocalisedValues) {
    super(fillBoth(ERRORS[code], values).en);
    this.failure = { code, values };
  }
}

/** Anything unforeseen is logged here and reported without its details. */
export function toFailure(error: unknown): Failure {
  if (error instanceof AppError) return error.failure;
  if (error instanceof Error && "code" in error && error.code === "SQLITE_FULL") return { code: "disk_full" };
  console.error(error);
  return { code: "internal" };
}

export function describeFailure({ code, values }: Failure, language: Language) {
  return { code, message: fillBoth(ERRORS[code], values)[language] };
}
