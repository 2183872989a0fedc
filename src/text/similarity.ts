function characterRuns(text: string): Set<string> {
  const characters = text.toLowerCase().match(/[\p{L}\p{N}]/gu) ?? [];
  // Two Latin letters say little, so a longer run stands in for what two Chinese characters do.
  const length = /\p{Script=Han}/u.test(text) ? 2 : 4;
  const starts = Math.max(1, characters.length - length + 1);
  return new Set(Array.from({ length: starts }, (_, start) => characters.slice(start, start + length).join("")));
}

/** How alike two wordings are, from 0 to 1: the Dice coefficient of their character runs. */
export function similarity(a: string, b: string): number {
  const [first, second] = [characterRuns(a), characterRuns(b)];
  return (2 * [...first].filter((run) => second.has(run)).length) / (first.size + second.size);
}
