import { expect } from "vitest";

// Ways to take one rule out of a reference design. Each fails if it changes nothing.

export const without = (from, to) => (design) => {
  const edges = design.edges.filter((edge) => !(edge.from === from && edge.to === to));
  expect(edges.length).toBeLessThan(design.edges.length);
  return { ...design, edges };
};

/** Replaces text in the design's JSON. */
export const rewrite = (pattern, replacement) => (design) => {
  const text = JSON.stringify(design);
  expect(text.replace(pattern, replacement)).not.toBe(text);
  return JSON.parse(text.replace(pattern, replacement));
};
