import { z } from "zod";

export const Language = z.enum(["zh", "en"]);
export type Language = z.infer<typeof Language>;

export type Localised<T = string> = Record<Language, T>;

/** That of the computer's locale, which `LANG` sets outside Windows. */
export const terminalLanguage = (): Language =>
  new Intl.DateTimeFormat().resolvedOptions().locale.startsWith("zh") ? "zh" : "en";
