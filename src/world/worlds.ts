import { AppError } from "../errors/app-error.ts";
import { createHelperProcess, HelperLost } from "../isolation/helper-process.ts";
import { TOOL_KINDS } from "../scenario/tool-kinds.ts";
import type { Case, Tool, World } from "../scenario/world-schema.ts";
import { fingerprint } from "../text/fingerprint.ts";
import type { Language } from "../text/language.ts";
import { callBuiltIn, type ToolOutcome } from "./built-in-tools.ts";
import type { Answer, Call, Request, Row } from "./sql-process.js";
import { tooSlow } from "./too-slow.ts";
import { createWarehouses } from "./warehouses.ts";

export type { Change, Row } from "./sql-process.js";

const SQL_TIMEOUT_MS = 3000;
const ROWS_SHOWN = 50;

type Values = Record<string, unknown>;

/** What a copy starts from: the case's set-up and clock, and the writes that have been made since. */
export type Origin = Partial<Pick<Case, "setup" | "warehouseSetup" | "context">> & {
  writes?: { tool: Tool; values: Values }[];
};

function callOf(tool: Tool, values: Values, now: unknown): Call {
  const cell = (value: unknown) =>
    typeof value === "boolean" ? Number(value) : Array.isArray(value) ? JSON.stringify(value) : (value ?? null);
  const cells = Object.keys(tool.parameters).map((name) => [name, cell(values[name])]);
  return { tool, values: { now: cell(now), ...Object.fromEntries(cells) } };
}

/** Copies of simulated businesses, which live in a child process. */
export function createWorlds() {
  const helper = createHelperProcess<Request, Answer>("src/world/sql-process.js", SQL_TIMEOUT_MS);
  const warehouses = createWarehouses();
  const hashes = new WeakMap<World, string>();
  const closed: number[] = [];
  let lastId = 0;

  /** A fresh copy. The same recipe rebuilds it if the process is lost. */
  function open(world: World, { setup = "", warehouseSetup = "", context, writes = [] }: Origin = {}) {
    const { schema, rows } = world;
    const hash = hashes.get(world) ?? fingerprint([schema, rows]);
    hashes.set(world, hash);
    const id = ++lastId;
    const now = context?.now;
    const warehouse = warehouses.open(world.warehouse, warehouseSetup);
    const calls = writes.flatMap(({ tool, values }) => (tool.kind in TOOL_KINDS ? [] : callOf(tool, values, now)));
    let built = false;

    async function ask(call?: Call, select?: string): Promise<Answer> {
      const recipe = built ? undefined : { hash, schema, rows, setup, calls };
      const request = { id, recipe, call, select, shown: ROWS_SHOWN, closed: closed.splice(0) };
      const answer = await helper.ask(request).catch((error) => {
        throw error instanceof HelperLost ? tooSlow(SQL_TIMEOUT_MS / 1000) : error;
      });
      if (answer.broken) throw new AppError("world_broken", { detail: answer.broken });
      built = !answer.unknown;
      if (!built) return ask(call, select);
      if (call && answer.changes?.length) calls.push(call);
      return answer;
    }

    return {
      async call(tool: Tool, values: Values, language: Language): Promise<ToolOutcome> {
        if (tool.kind in TOOL_KINDS)
          return callBuiltIn(tool.kind, values, { warehouse, now: `${now ?? ""}`, language });
        const call = callOf(tool, values, now);
        const answer = tool.kind === "warehouse" ? warehouse({ result: tool.result, values: call.values }) : ask(call);
        return { changes: [], ...(await answer) };
      },

      /** The first rows of each table, the warehouse's too. */
      async tables(): Promise<Record<string, Row[]>> {
        const described = world.warehouse ? await warehouse({ describe: ROWS_SHOWN }) : undefined;
        const { tables = [] } = (described?.result ?? {}) as { tables?: { name: string; sample: Row[] }[] };
        return {
          ...((await ask()).result as object),
          ...Object.fromEntries(tables.map(({ name, sample }) => [name, sample])),
        };
      },

      /** Whom the learner can be in the playground. With no query for them, just whoever the world's context names. */
      async users() {
        const rows = world.users ? ((await ask(undefined, world.users)).result as Row[]) : [{}];
        return rows.map(({ name, ...own }: Row) => ({ name: `${name ?? "–"}`, context: { ...world.context, ...own } }));
      },

      close: () => void closed.push(id),
    };
  }

  return {
    open,
    busyMs: () => helper.busyMs() + warehouses.busyMs(),
    close: () => Promise.all([helper.close(), warehouses.close()]),
  };
}

export type Worlds = ReturnType<typeof createWorlds>;
export type WorldCopy = ReturnType<Worlds["open"]>;
