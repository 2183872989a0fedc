import { EventEmitter } from "node:events";
import { AppError, toFailure } from "../errors/app-error.ts";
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

/** A run has to end even if that cannot be stored, or it would show as running for ever. Returns the last entry. */
function storeEnding(records: Records, key: RunKey, ending: Ending) {
  try {
    const event = { type: "done", ...ending } as const;
    return { id: store(records, key, event), event };
  } catch (error) {
    const event = { type: "done", status: "not_run", failure: toFailure(error) } as const;
    return { id: records.runs.holdEnding(key, event), event };
  }
}

/** Whatever was running when the process died cannot go on. A run that was waiting for the learner can. */
export function endInterruptedRuns(records: Records): void {
  for (const key of records.runs.running()) storeEnding(records, key, { status: "interrupted" });
}

/** The life of a run, whatever its kind: it goes on in the background, and each event is stored before it is told. */
export function createRunManager(records: Records) {
  const active = new Map<string, { stopper: AbortController; ended: Promise<void> }>();
  const listeners = new EventEmitter().setMaxListeners(0);
  /** The practices that are being deleted. */
  const leaving = new Set<string>();
  let closed = false;

  function record(key: RunKey, event: StoredEvent): void {
    if (closed) return;
    const id = store(records, key, event);
    listeners.emit(threadOf(key), { id, event });
  }

  function requireNotLeaving({ practiceId }: Pick<RunKey, "practiceId">): void {
    if (leaving.has(practiceId)) throw new AppError("no_practice");
    records.practices.get(practiceId);
  }

  endInterruptedRuns(records);

  /** For a run that is stored as running. `work` resolves to the ending, or to nothing if the run now waits. */
  function drive(key: RunKey, work: (signal: AbortSignal) => Promise<Ending | undefined>): void {
    const stopper = new AbortController();
    const ended = work(stopper.signal)
      .then((ending): Ending | undefined => {
        if (ending || stopper.signal.aborted) return ending ?? { status: "cancelled" };
        records.runs.setStatus(key, "waiting");
        return undefined;
      })
      .catch((error): Ending | undefined => (closed ? undefined : { status: "not_run", failure: toFailure(error) }))
      .then((ending) => {
        if (!ending || closed) return;
        // If one case of many threw, the others are still calling the model.
        stopper.abort();
        listeners.emit(threadOf(key), storeEnding(records, key, ending));
      })
      .catch(console.error)
      .finally(() => active.delete(threadOf(key)));
    active.set(threadOf(key), { stopper, ended });
  }

  const settled = (key: RunKey) => active.get(threadOf(key))?.ended;

  async function halt(key: RunKey): Promise<void> {
    active.get(threadOf(key))?.stopper.abort();
    await settled(key);
  }

  async function cancel(key: RunKey): Promise<void> {
    await halt(key);
    if (records.runs.get(key).status === "waiting") record(key, { type: "done", status: "cancelled" });
  }

  return {
    record,
    drive,
    settled,
    cancel,

    requireNotLeaving,

    /** Stops a practice's runs, and lets none start or resume until `remove` is over: one would outlive the deletion. */
    async withNoneRunning(practiceId: string, remove: () => Promise<void>): Promise<void> {
      requireNotLeaving({ practiceId });
      leaving.add(practiceId);
      try {
        await Promise.all(records.runs.list(practiceId).map(halt));
        const waiting = records.runs.list(practiceId).filter(({ status }) => status === "waiting");
        const lastEntries = waiting.map((run) => ({ run, id: records.runs.events(run).length + 1 }));
        await remove();
        // Only now, so that a deletion that fails leaves them waiting.
        for (const { run, id } of lastEntries)
          listeners.emit(threadOf(run), { id, event: { type: "done", status: "cancelled" } });
      } finally {
        leaving.delete(practiceId);
      }
    },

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
