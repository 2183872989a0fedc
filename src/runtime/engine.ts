import { createWorlds } from "../world/worlds.ts";
import { createSandbox } from "./sandbox.ts";

/** The child processes that runs need. Each starts on first use. */
export function createEngine() {
  const [sandbox, worlds] = [createSandbox(), createWorlds()];
  return { sandbox, worlds, close: () => Promise.all([sandbox.close(), worlds.close()]) };
}

export type Engine = ReturnType<typeof createEngine>;
