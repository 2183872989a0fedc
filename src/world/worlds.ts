import { AppError } from "../errors/app-error.ts";
import { createHelperProcess, HelperLost } from "../isolation/helper-process.ts";
import type { Tool, World } from "../scenario/world-schema.ts";
import { fingerprint } from "../text/fingerprint.ts";
import type { Answer, Call, Request, Row } from "./sql-process.js";

export type { Change, Row } from "./sql-process.js";

const SQL_TIMEOUT_MS = 3000;

export function callOf(tool: Tool, values: Record<string, unknown>, now: unknown): Call {
  const cell = (value: unknown) =>
    typeof value === "boolean" ? Number(value) : Array.isArray(value) ? JSON.stringify(value) : (value ?? null);
  const cells = Object.keys(tool.parameters).map((name) => [name, cell(values[name])]);
  return { tool, values: { now: cell(now), ...Object.fromEntries(cells) } };
}

/** Copies of simulated businesses, which live in a child process. */
export function createWorlds() {
  const helper = createHelperProcess<Request, Answer>("src/world/sql-process.js", SQL_TIMEOUT_MS);
  const hashes = new WeakMap<World, string>();
  const closed: number[] = [];
  let lastId = 0;

  /** A fresh copy, after the case's `setup` and these earlier calls. The same recipe rebuilds it if the process is lost. */
  function open(world: World, setup: string, calls: Call[] = []) {
    const { schema, rows } = world;
    const hash = hashes.get(world) ?? fingerprint([schema, rows]);
    hashes.set(world, hash);
    const id = ++lastId;
    let built = false;

    async function ask(call?: Call): Promise<Answer> {
      const recipe = built ? undefined : { hash, schema, rows, setup, calls };
      const answer = await helper.ask({ id, recipe, call, closed: closed.splice(0) }).catch((error) => {
        throw error instanceof HelperLost
          ? new AppError("world_broken", { detail: `> ${SQL_TIMEOUT_MS / 1000} s` })
          : error;
      });
      if (answer.broken) throw new AppError("world_broken", { detail: answer.broken });
      built = !answer.unknown;
      if (!built) return ask(call);
      if (call && answer.changes?.length) calls.push(call);
      return answer;
    }

    return {
      call: ask,
      tables: async () => (await ask()).result as Record<string, Row[]>,
      close: () => void closed.push(id),
    };
  }

  return { open, busyMs: helper.busyMs, close: helper.close };
}

export type Worlds = ReturnType<typeof createWorlds>;
export type WorldCopy = ReturnType<Worlds["open"]>;
