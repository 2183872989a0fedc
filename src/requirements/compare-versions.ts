import { diffArrays } from "diff";
import { samePassage } from "./same-evidence.ts";
import type { Item } from "./schema.ts";

export type TextChange = { text: string; change?: "added" | "removed" };

export type Difference =
  { change: "added" | "removed"; item: Item } | { change: "changed"; item: Item; before: Item; words: TextChange[] };

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
const wordsOf = (text: string) => Array.from(segmenter.segment(text), ({ segment }) => segment);

function changedWords(before: string, after: string): TextChange[] {
  const words = { before: wordsOf(before), after: wordsOf(after) };
  // When most of it has changed, interleaving the two texts makes both unreadable.
  const changes = diffArrays(words.before, words.after, {
    maxEditLength: (words.before.length + words.after.length) / 3,
  });
  if (!changes) return [{ text: before, change: "removed" }, { text: "\n" }, { text: after, change: "added" }];
  return changes.map(({ value, added, removed }) => ({
    text: value.join(""),
    change: added ? "added" : removed ? "removed" : undefined,
  }));
}

const sameText = (a: Item, b: Item) => a.text === b.text;
const sharedQuote = (a: Item, b: Item) => a.evidence.some((quote) => b.evidence.some((q) => samePassage(quote, q)));

/** Item ids restart in each version, so items are paired by their text, then by what they quote. */
export function compareItems(earlier: Item[], later: Item[]): { differences: Difference[]; unchanged: number } {
  const unpaired = new Set(earlier);
  const pairs = new Map<Item, Item>();
  for (const alike of [sameText, sharedQuote]) {
    for (const item of later) {
      const before = pairs.has(item) ? undefined : [...unpaired].find((candidate) => alike(candidate, item));
      if (before && unpaired.delete(before)) pairs.set(item, before);
    }
  }

  const content = ({ category, status, text, evidence }: Item) => JSON.stringify([category, status, text, evidence]);
  const differences = later.flatMap((item): Difference[] => {
    const before = pairs.get(item);
    if (!before) return [{ change: "added", item }];
    if (content(before) === content(item)) return [];
    return [{ change: "changed", item, before, words: changedWords(before.text, item.text) }];
  });
  return {
    differences: [...differences, ...Array.from(unpaired, (item): Difference => ({ change: "removed", item }))],
    unchanged: later.length - differences.length,
  };
}
