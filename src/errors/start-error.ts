import { type Localised, terminalLanguage } from "../text/language.ts";
import { AppError, describeFailure, isOutOfRoom, toFailure } from "./app-error.ts";

/** A reason why a command cannot go on, shown in the terminal as one line. */
export class StartError extends Error {
  constructor(message: Localised) {
    super(message[terminalLanguage()]);
  }
}

/** The line for an error that a user can mend. Anything else is a fault of ours, and deserves its stack. */
export function lineFor(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if (error instanceof AppError || isOutOfRoom(error))
    return describeFailure(toFailure(error), terminalLanguage()).message;
  return error instanceof StartError || "syscall" in error || error.name === "SqliteError" ? error.message : undefined;
}

export function portRefused(port: number, { code }: NodeJS.ErrnoException): StartError {
  const inUse = code === "EADDRINUSE";
  return new StartError({
    en: `Port ${port} ${inUse ? "is already in use" : `cannot be opened (${code})`}. Set another with PORT, in the environment or in .env.`,
    zh: `端口 ${port} ${inUse ? "已被占用" : `无法打开（${code}）`}。请在环境变量或 .env 中用 PORT 换一个。`,
  });
}
