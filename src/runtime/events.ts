import { z } from "zod";
import type { Failure } from "../errors/app-error.ts";
import type { ModelTurn } from "../model/model.ts";
import type { ToolOutcome } from "../world/built-in-tools.ts";

export type Variables = Record<string, unknown>;

/** What a run can wait for. An approval with no `tool` is of the step's inputs. */
export type Question =
  | { kind: "approval"; tool?: string; arguments: Variables }
  | { kind: "result"; outputs: string[] }
  | { kind: "branch"; edgeIds: string[] };

const Values = z.record(z.string(), z.json());

/** Approving with `arguments` is an edit. A branch of null means that none fits. */
export const Answer = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("approval"), approved: z.boolean(), arguments: Values.optional() }),
  z.object({ kind: z.literal("result"), outputs: Values.default({}), fails: z.boolean().default(false) }),
  z.object({ kind: z.literal("branch"), edgeId: z.string().nullable(), note: z.string().max(4000).default("") }),
]);
export type Answer = z.infer<typeof Answer>;

/** `not_run` is no fault of the design: the provider or the world failed. */
export type Ending = {
  status: "finished" | "failed" | "gap" | "cancelled" | "not_run" | "interrupted";
  reply?: string;
  failure?: Failure;
};

export type StepEvent =
  | { type: "step"; input: Variables }
  | ({ type: "text" } & ModelTurn)
  | { type: "tool_call"; tool: string; arguments: unknown }
  | ({ type: "tool_result"; tool: string; arguments: unknown; reached: boolean } & ToolOutcome)
  | { type: "question"; question: Question }
  | { type: "answer"; answer: Answer }
  | { type: "error"; message: string; script: boolean }
  | { type: "step_done"; output: Variables; edgeId?: string };

/**
 * The one record of a run: it feeds the browser, the stored trace and the grader, and is the ledger too.
 * `key` is the step's execution, the attempt and the index within it.
 */
export type RunEvent = (StepEvent & { key: string; stepId: string }) | ({ type: "done" } & Ending);

export type EventOf<Type> = Extract<RunEvent, { type: Type }>;

export const eventsOf = <Type extends RunEvent["type"]>(events: RunEvent[], type: Type) =>
  events.filter((event): event is EventOf<Type> => event.type === type);
