import pLimit, { type LimitFunction } from "p-limit";

type Lane = { limit: LimitFunction; stopper: AbortController; jobs: number };

/** Runs one practice's jobs one at a time, in order. Other practices do not wait. */
export function createActionQueue() {
  const lanes = new Map<string, Lane>();

  return {
    async run<T>(practiceId: string, job: (signal: AbortSignal) => T | Promise<T>): Promise<T> {
      const lane = lanes.get(practiceId) ?? { limit: pLimit(1), stopper: new AbortController(), jobs: 0 };
      lanes.set(practiceId, lane);
      lane.jobs++;
      try {
        return await lane.limit(job, lane.stopper.signal);
      } finally {
        if (--lane.jobs === 0) lanes.delete(practiceId);
      }
    },

    /** Aborts the signal of every job now running or waiting. Jobs that call no model finish as usual. */
    stop(practiceId: string): void {
      const lane = lanes.get(practiceId);
      if (!lane) return;
      lane.stopper.abort();
      lane.stopper = new AbortController();
    },
  };
}
