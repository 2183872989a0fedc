import { z } from "zod";

export const TEXT_LIMIT = 4000;

/** What a learner types into one box. The limit counts characters as people do, not UTF-16 units. */
export const TypedText = z
  .string()
  .regex(/\S/, "must not be empty")
  .refine((text) => [...text].length <= TEXT_LIMIT, { params: { characterLimit: TEXT_LIMIT } })
  // SQLite would store half a surrogate pair as something else, and a repeat would no longer compare equal.
  .overwrite((text) => text.toWellFormed());
