import { overlaps } from "../text/span.ts";
import type { Evidence, Item } from "./schema.ts";

type Quoting = Pick<Item, "text" | "evidence">;

/** Notes can be edited, so their offsets mean nothing across versions. */
export const samePassage = (a: Evidence, b: Evidence): boolean =>
  a.source === b.source && (a.source.startsWith("M") ? overlaps(a, b) : a.quote === b.quote);

/** Whether `item` rests on nothing that `other` did not already rest on. */
export function addsNothingTo(item: Quoting, other: Quoting): boolean {
  if (item.evidence.length === 0) return item.text === other.text;
  return item.evidence.every((quote) => other.evidence.some((known) => samePassage(quote, known)));
}
