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

/** SQLite says only "disk I/O error" when a quota stops a write, or there is no room for the log's index. */
export const isOutOfRoom = (error: unknown) =>
  /^(?:SQLITE_FULL|SQLITE_IOERR_(?:WRITE|SHMSIZE)|ENOSPC|EDQUOT)$/.test(Object(error).code);

/** Anything unforeseen is logged here and reported without its details. */
export function toFailure(error: unknown): Failure {
  if (error instanceof AppError) return error.failure;
  if (isOutOfRoom(error)) return { code: "disk_full" };
  console.error(error);
  return { code: "internal" };
}

export function describeFailure({ code, values }: Failure, language: Language) {
  return { code, message: fillBoth(ERRORS[code], values)[language] };
}
