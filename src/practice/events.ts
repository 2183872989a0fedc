import type { Failure } from "../errors/app-error.ts";
import type { Action } from "./main-graph.ts";
import type { Progress } from "./run-action.ts";

/** What changes a practice without going through its graph. */
export type Change = "set_mode" | "save_design" | "decide" | "reveal" | "delete";

export type PracticeEvent =
  | { type: "start"; action: Action["type"] }
  | Progress
  | { type: "error"; action: Action["type"]; failure: Failure }
  | { type: "done"; action: Action["type"] | Change };

type Entry = { id: number; event: PracticeEvent };
type Listener = (entry: Entry) => void;

/** How much of finished actions is kept for a client that reconnects. */
const KEPT_EVENTS = 500;

/** Each practice's recent events. They only mirror the tables, so memory is enough. */
export function createEventLog() {
  const channels = new Map<string, { entries: Entry[]; listeners: Set<Listener> }>();
  // Starting from the clock keeps ids rising across restarts.
  let lastId = Date.now() * 1000;

  function channel(practiceId: string) {
    const found = channels.get(practiceId) ?? { entries: [], listeners: new Set<Listener>() };
    channels.set(practiceId, found);
    return found;
  }

  function underWay(entries: Entry[]): Entry[] {
    const boundary = entries.findLastIndex(({ event }) => event.type !== "step" && event.type !== "text");
    return entries[boundary]?.event.type === "start" ? entries.slice(boundary) : [];
  }

  return {
    publish(practiceId: string, event: PracticeEvent): void {
      const { entries, listeners } = channel(practiceId);
      if (event.type === "start") entries.splice(0, entries.length - KEPT_EVENTS);
      const entry = { id: ++lastId, event };
      entries.push(entry);
      for (const listener of listeners) listener(entry);
    },

    /** Replays what came after `afterId` or, with none, the action under way. Returns the way to unsubscribe. */
    subscribe(practiceId: string, afterId: number | undefined, listener: Listener): () => void {
      const { entries, listeners } = channel(practiceId);
      for (const entry of afterId === undefined ? underWay(entries) : entries.filter(({ id }) => id > afterId)) {
        listener(entry);
      }
      listeners.add(listener);
      return () => listeners.delete(listener);
    },

    forget: (practiceId: string) => channels.delete(practiceId),
  };
}

export type EventLog = ReturnType<typeof createEventLog>;
