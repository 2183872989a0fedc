import { AppError } from "../errors/app-error.ts";
import { createHelperProcess, HelperLost } from "../isolation/helper-process.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { tooSlow } from "./too-slow.ts";
import type { Answer, Job, Request } from "./warehouse-process.js";

export type { Table } from "./warehouse-process.js";

export const QUERY_SECONDS = 3;
const BUILD_SECONDS = 30;

export type WarehouseAnswer = Omit<Answer, "refusal"> & { refusal?: Answer["refusal"] | "tooSlow" };

/** Large read-only databases, in a process of their own: killing a runaway query then costs no other tool its world. */
export function createWarehouses() {
  const helper = createHelperProcess<Request, Answer>("src/world/warehouse-process.js", 1000 * QUERY_SECONDS);

  async function ask(request: Request, seconds: number): Promise<Answer | undefined> {
    const answer = await helper.ask(request, 1000 * seconds).catch((error) => {
      if (!(error instanceof HelperLost)) throw error;
    });
    if (answer?.broken) throw new AppError("world_broken", { detail: answer.broken });
    return answer ?? undefined;
  }

  /** Returns the function that does a job in the warehouse that `build` makes, as it is after `setup`. */
  function open(build: string, setup: string) {
    const hash = fingerprint(build);
    return async function perform(job: Job): Promise<WarehouseAnswer> {
      const answer = await ask({ hash, setup, job }, QUERY_SECONDS);
      if (!answer && "select" in job) return { refusal: "tooSlow" };
      if (!answer) throw tooSlow(QUERY_SECONDS);
      if (!answer.unknown) return answer;
      if (!(await ask({ hash, build }, BUILD_SECONDS))) throw tooSlow(BUILD_SECONDS);
      return perform(job);
    };
  }

  return { open, busyMs: helper.busyMs, close: helper.close };
}

export type Warehouse = ReturnType<ReturnType<typeof createWarehouses>["open"]>;
