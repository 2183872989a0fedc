import { type Runtime, StateSchema } from "@langchain/langgraph";
import { z } from "zod";
import { AppError } from "../../errors/app-error.ts";
import { scriptHelpers } from "../../runtime/script-helpers.js";
import { CallFailure, type Kit, type Variables } from "./kit.ts";

export const State = new StateSchema({ variables: z.custom<Variables>(), failed: z.boolean().default(false) });
type Channels = typeof State.State;

/** The kit holds connections, which are no part of the state, so it travels as LangGraph's runtime context. */
export const Context = z.object({ kit: z.custom<Kit>() });

type Code<Result> = (variables: Variables, kit: Kit) => Result | Promise<Result>;

/** As on the canvas, code gets a copy of the variables, so only what it returns lasts. */
const run = <Result>(code: Code<Result>, { variables }: Channels, { context }: Partial<Runtime>) =>
  code({ ...scriptHelpers(variables.context?.now), ...structuredClone(variables) }, context?.kit as Kit);

/** Makes a node of a step. With `catches`, a failure sets `error` and goes on, for `branch` to route. */
export const node = (step: Code<unknown>, { retries = 0, catches = false } = {}) =>
  async function perform(state: Channels, runtime: Partial<Runtime>): Promise<Channels> {
    for (let attempt = 0; ; attempt++) {
      try {
        const outputs = JSON.parse(JSON.stringify((await run(step, state, runtime)) ?? {}));
        return { variables: { ...state.variables, ...outputs }, failed: false };
      } catch (error) {
        if (error instanceof CallFailure && attempt < retries) continue;
        // A provider's failure is not the design's to handle.
        if (!catches || error instanceof AppError) throw error;
        return { variables: { ...state.variables, error: (error as Error).message }, failed: true };
      }
    }
  };

/** Makes a conditional edge of a function that names the next step. */
export const branch = (next: Code<string>, { onError = "" } = {}) =>
  async function route(state: Channels, runtime: Partial<Runtime>): Promise<string> {
    return state.failed ? onError : run(next, state, runtime);
  };
