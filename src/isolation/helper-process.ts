import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import pLimit from "p-limit";
import { packagePath } from "../package-path.ts";

/** The process ran out of time or died, and the next request will get a new one. */
export class HelperLost extends Error {}

/**
 * A child process that answers one message at a time and is killed if it takes too long. Only that stops a runaway
 * query or a long native call: a worker thread cannot be terminated inside one.
 */
export function createHelperProcess<Request, Answer>(script: string, timeoutMs: number) {
  const inTurn = pLimit(1);
  let child: ChildProcess | undefined;
  let busyMs = 0;

  async function start(): Promise<ChildProcess> {
    const { SystemRoot } = process.env;
    // It gets none of the app's environment, the key least of all.
    const started = fork(packagePath(script), {
      env: { TZ: "UTC", SystemRoot },
      execArgv: [],
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    child = started;
    started.on("error", () => started.kill("SIGKILL"));
    started.once("exit", () => {
      if (child === started) child = undefined;
    });
    await nextMessage(started).catch(() => {
      throw new Error(`${script} did not start.`);
    });
    return started;
  }

  function nextMessage(from: ChildProcess): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const onExit = () => reject(new HelperLost());
      from.once("exit", onExit).once("message", (message) => {
        from.off("exit", onExit);
        resolve(message);
      });
    });
  }

  return {
    ask: (request: Request, allowedMs = timeoutMs): Promise<Answer> =>
      inTurn(async () => {
        const helper = child ?? (await start());
        const began = performance.now();
        const timer = setTimeout(() => helper.kill("SIGKILL"), allowedMs);
        helper.send(request as object);
        try {
          return (await nextMessage(helper)) as Answer;
        } finally {
          clearTimeout(timer);
          busyMs += performance.now() - began;
        }
      }),

    /** All the time spent waiting for answers so far. */
    busyMs: () => busyMs,

    async close(): Promise<void> {
      if (child?.kill("SIGKILL")) await once(child, "exit");
    },
  };
}
