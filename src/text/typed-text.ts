import { z } from "zod";
import { because } from "./reasons.ts";

export const TEXT_LIMIT = 4000;

/** What a learner types into one box. The limit counts characters as people do, not UTF-16 units. */
export const TypedText = z
  .string()
  .refine((text) => /\S/.test(text), because({ en: "must not be empty", zh: "不能为空" }))
  .refine((text) => [...text].length <= TEXT_LIMIT, { params: { characterLimit: TEXT_LIMIT } })
  // SQLite would store half a surrogate pair as something else, and a repeat would no longer compare equal.
  .overwrite((text) => text.toWellFormed());
