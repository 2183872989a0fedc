import { signal } from "@preact/signals";

const PREFIX = "agent-lab:";

/**
 * A signal that is kept in `storage`. Drafts use `sessionStorage`, so that two tabs never share a slot.
 * @template T
 * @param {Storage} storage
 * @param {string} name
 * @param {T} initial
 * @returns {import("@preact/signals").Signal<T>}
 */
export function storedSignal(storage, name, initial) {
  const stored = signal(JSON.parse(storage.getItem(PREFIX + name) ?? "null") ?? initial);
  stored.subscribe((value) => store(storage, name, value === initial ? null : value));
  return stored;
}

/** @param {Storage} storage @param {string} name @param {unknown} value Null removes the entry. */
export function store(storage, name, value) {
  if (value === null) storage.removeItem(PREFIX + name);
  else storage.setItem(PREFIX + name, JSON.stringify(value));
}

/** @param {Storage} storage @param {string} start */
const keysUnder = (storage, start) => Object.keys(storage).filter((key) => key.startsWith(PREFIX + start));

/** The values whose names begin with `start`, in the order of their names. @param {string} start */
export const storedUnder = (start) =>
  keysUnder(localStorage, start)
    .sort()
    .map((key) => JSON.parse(localStorage.getItem(key) ?? "null"));

/** @param {Storage} storage @param {RegExp} name */
export const hasStored = (storage, name) => keysUnder(storage, "").some((key) => name.test(key));

/** @param {string} practiceId */
export function forgetDrafts(practiceId) {
  for (const storage of [localStorage, sessionStorage]) {
    for (const key of keysUnder(storage, `${practiceId}:`)) storage.removeItem(key);
  }
}
