import type { Span } from "./span.ts";

/**
 * A number found in a text, by value. A `firm` figure asserts a quantity and needs a source. The rest ("one of them",
 * "一个", "twice") are often just grammar: they can support a figure, but never need support.
 */
export type Figure = Span & { value: number; firm: boolean };
