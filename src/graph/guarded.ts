import { z } from "zod";
import { type Failure, toFailure } from "../errors/app-error.ts";
import { type ActionContext, type ActionRuntime, contextOf } from "./action-context.ts";

/** The state field that every graph shares for the current action's failure. */
export const FailureField = z.custom<Failure>().nullish();

/**
 * Turns a node's exception into state. A node that throws leaves its thread stuck: the next resume is silently
 * dropped and the old node runs again. Nodes that call `interrupt()` are never wrapped, since that works by throwing.
 */
export function guarded<State, Update>(
  node: (state: State, context: ActionContext, runtime: ActionRuntime) => Update | Promise<Update>,
) {
  return async (state: State, runtime: ActionRuntime) => {
    try {
      return (await node(state, contextOf(runtime), runtime)) ?? {};
    } catch (error) {
      return { failure: toFailure(error) };
    }
  };
}

/** The router and destinations for `addConditionalEdges`: on to `next`, unless the action has failed. */
export function unlessFailed<Next extends string, Exit extends string>(next: Next, exit: Exit) {
  const route = ({ failure }: { failure?: Failure | null }) => (failure ? "failed" : "ok");
  return [route, { ok: next, failed: exit }] as const;
}
