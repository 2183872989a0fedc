import type { Localised } from "./language.ts";

/** How many values some JSON holds, and how many levels it may nest. */
export type ShapeLimits = { values: number; depth?: number };

/** Far more than the largest design needs. */
export const REQUEST_SHAPE: ShapeLimits = { values: 100_000, depth: 100 };

/**
 * Says which limit the JSON is past, if any, without parsing it. A limit on bytes is not enough: `{},` takes twenty times
 * its size once parsed and hundreds once refused by a schema, and checking a deep value overflows the stack.
 */
export function shapeFault(
  json: string,
  { values: most, depth: deepest = Infinity }: ShapeLimits,
): Localised | undefined {
  let [values, depth, quoted] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === "\\") at++;
    else if (character === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (character === "]" || character === "}") depth--;
    else if (character === "," || character === "[" || character === "{") {
      if (character !== "," && ++depth > deepest)
        return { en: `JSON can nest ${deepest} levels at most`, zh: `JSON 最多嵌套 ${deepest} 层` };
      if (++values > most) return { en: `JSON can hold ${most} values at most`, zh: `JSON 最多包含 ${most} 个值` };
    }
  }
  return undefined;
}
