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

/** A query's 10,000 rows would otherwise stand in every step that took them in. What a resume replays is left whole. */
export function abridgeSteps<Event extends RunEvent>(event: Event): Event {
  if (event.type === "step") return { ...event, input: abridged(event.input) };
  return event.type === "step_done" ? { ...event, output: abridged(event.output) } : event;
}

/** For an event that will only be read. A file keeps its first rows, and its query can give the rest again. */
export function abridgeEvent<Event extends RunEvent>(event: Event, fileRows = MOST_ENTRIES): Event {
  if (event.type !== "tool_result") return abridgeSteps(event);
  const { attachment: whole, result } = event;
  const attachment = whole?.kind === "file" ? { ...whole, rows: whole.rows.slice(0, fileRows) } : whole;
  return { ...event, result: abridged(result), attachment };
}
