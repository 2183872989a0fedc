import { AppError } from "../errors/app-error.ts";

/** For a scenario's own SQL that had to be killed. */
export const tooSlow = (seconds: number) =>
  new AppError("world_broken", { detail: { en: `it ran for over ${seconds} s`, zh: `运行超过了 ${seconds} 秒` } });
