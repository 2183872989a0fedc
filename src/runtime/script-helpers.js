// The sandbox is given these functions' source text, so each uses nothing from outside itself.

/** What a step's code can use beside its variables. The clock stands at the case's time. @param {string} [now] */
export function scriptHelpers(now) {
  const day = (/** @type {unknown} */ date) => Date.parse(String(date).slice(0, 10));
  const time = Date.parse(now ?? "");
  class CaseDate extends Date {
    /** @param {[] | [number]} parts */
    constructor(...parts) {
      super(...(parts.length ? parts : /** @type {const} */ ([time])));
    }
    static now() {
      return time;
    }
  }
  return {
    addDays: (/** @type {string} */ date, /** @type {number} */ days) =>
      new Date(day(date) + days * 864e5).toISOString().slice(0, 10),
    daysBetween: (/** @type {string} */ from, /** @type {string} */ to) => (day(to) - day(from)) / 864e5,
    round: (/** @type {number} */ number, digits = 0) =>
      Math.round(Number((number * 10 ** digits).toPrecision(15))) / 10 ** digits,
    Date: now ? CaseDate : Date,
  };
}

/** Nothing for a missing value or false, so that `a && "text"` works, and JSON for an object. @param {unknown} value */
export function shown(value) {
  return value && typeof value === "object" ? JSON.stringify(value) : value === false ? "" : String(value ?? "");
}

/** `{{ … }}` holds an expression. A split on this has the expressions at its odd places. */
export const PLACEHOLDER = /\{\{(.*?)\}\}(?!\})/gs;
