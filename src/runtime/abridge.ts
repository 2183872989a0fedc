import type { RunEvent } from "./events.ts";

const MOST_ENTRIES = 100;

function abridged<T>(value: T): T {
  if (Array.isArray(value)) {
    const left = value.length - MOST_ENTRIES;
    // One entry over is the mark that an earlier abridging left.
    return (left > 1 ? [...value.slice(0, MOST_ENTRIES), `… +${left}`] : value).map(abridged) as T;
  }
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, entry]) => [name, abridged(entry)])) as T;
}

/** For an event that will only be read: a query's 10,000 rows would otherwise stand in every step that took them in. */
export function abridgeEvent(event: RunEvent): RunEvent {
  if (event.type === "step") return { ...event, input: abridged(event.input) };
  if (event.type === "step_done") return { ...event, output: abridged(event.output) };
  return event.type === "tool_result" ? { ...event, result: abridged(event.result) } : event;
}
