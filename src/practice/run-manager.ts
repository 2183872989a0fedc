import { EventEmitter } from "node:events";
import { toFailure } from "../errors/app-error.ts";
import type { Ending } from "../runtime/events.ts";
import type { Records } from "./records.ts";
import type { RunKey, StoredEvent } from "./run-store.ts";

type Listener = (entry: { id: number; event: StoredEvent }) => void;

export const threadOf = ({ practiceId, number }: RunKey) => `${practiceId}/run/${number}`;

/** Returns the event's id. */
const store = (records: Records, key: RunKey, event: StoredEvent) =>
  records.atomically(() => {
    if (event.type === "done") {
      records.runs.setStatus(key, event.status);
      records.checkpoints.remove(threadOf(key));
    }
    return records.runs.append(key, event);
  });

/** Whatever was running when the process died cannot go on. A run that was waiting for the learner can. */
export function endInterruptedRuns(records: Records): void {
  for (const key of records.runs.running()) store(records, key, { type: "done", status: "interrupted" });
}

/** The life of a run, whatever its kind: it goes on in the background, and each event is stored before it is told. */
export function createRunManager(records: Records) {
  const active = new Map<string, { stopper: AbortController; ended: Promise<void> }>();
  const listeners = new EventEmitter().setMaxListeners(0);
  let closed = false;

  function record(key: RunKey, event: StoredEvent): void {
    if (closed) return;
    const id = store(records, key, event);
    listeners.emit(threadOf(key), { id, event });
  }

  const end = (key: RunKey, ending: Ending) => record(key, { type: "done", ...ending });

  endInterruptedRuns(records);

  /** `work` resolves to the ending, or to nothing if the run now waits. */
  function drive(key: RunKey, work: (signal: AbortSignal) => Promise<Ending | undefined>): void {
    const stopper = new AbortController();
    records.runs.setStatus(key, "running");
    const ended = work(stopper.signal)
      .catch((error): Ending | undefined => (closed ? undefined : { status: "not_run", failure: toFailure(error) }))
      .then((ending) => {
        if (ending || stopper.signal.aborted) end(key, ending ?? { status: "cancelled" });
        else if (!closed) records.runs.setStatus(key, "waiting");
      })
      .catch(console.error)
      .finally(() => active.delete(threadOf(key)));
    active.set(threadOf(key), { stopper, ended });
  }

  const settled = (key: RunKey) => active.get(threadOf(key))?.ended;

  async function cancel(key: RunKey): Promise<void> {
    active.get(threadOf(key))?.stopper.abort();
    await settled(key);
    if (records.runs.get(key).status === "waiting") end(key, { status: "cancelled" });
  }

  return {
    record,
    drive,
    settled,
    cancel,

    /** Before a practice is deleted. This also removes its runs' checkpoints. */
    cancelAll: (practiceId: string) =>
      Promise.all(
        records.runs
          .list(practiceId)
          .filter(({ endedAt }) => !endedAt)
          .map(cancel),
      ),

    /** Replays the events after this id, then follows. Returns the way to stop. */
    subscribe(key: RunKey, after: number, listener: Listener): () => void {
      for (const entry of records.runs.events(key, after)) listener(entry);
      listeners.on(threadOf(key), listener);
      return () => listeners.off(threadOf(key), listener);
    },

    close(): void {
      closed = true;
      for (const { stopper } of active.values()) stopper.abort();
    },
  };
}
