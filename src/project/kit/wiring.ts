import { type Runtime, StateSchema } from "@langchain/langgraph";
import { z } from "zod";
import { AppError } from "../../errors/app-error.ts";
import { isOutputs } from "../../runtime/run-rules.ts";
import { scriptHelpers } from "../../runtime/script-helpers.js";
import { RUNTIME_WORDS } from "../../runtime/wording.ts";
import { CallFailure, type CaseKit, type Kit, type Variables } from "./kit.ts";

export const State = new StateSchema({ variables: z.custom<Variables>(), failed: z.boolean().default(false) });
type Channels = typeof State.State;

/** The kit holds connections, which are no part of the state, so it travels as LangGraph's runtime context. */
export const Context = z.object({ kit: z.custom<CaseKit>() });

type Code = (variables: Variables, kit: Kit) => unknown;

/** A misspelt name would otherwise be undefined, and quietly send a case down the wrong branch. */
const strict = (variables: Variables) =>
  new Proxy(variables, {
    get(_, name: string) {
      if (name in variables) return variables[name];
      throw new ReferenceError(`'${name}' is not defined. If it may have no value yet, name it in graph.ts.`);
    },
  });

function outputsIn(returned: unknown, mayReturnNothing: boolean): Variables {
  const value = JSON.parse(JSON.stringify(returned ?? (mayReturnNothing ? {} : null)));
  if (isOutputs(value)) return value;
  throw new Error(RUNTIME_WORDS.en.returnAnObject);
}

/** `names` are the variables that can be read before they are set. */
export function wiring(names: string[]) {
  const unset = Object.fromEntries(names.map((name) => [name, undefined]));

  /** As on the canvas, code gets a copy of the variables, so only what it returns lasts. */
  function run(code: Code, state: Channels, { context }: Partial<Runtime>) {
    const variables = structuredClone(state.variables);
    const visible = { ...scriptHelpers(variables.context?.now), ...unset, ...variables };
    return code(strict(visible), { ...(context?.kit as CaseKit), variables });
  }

  return {
    /** Makes a node of a step. With `catches`, a failure sets `error` and goes on, for `branch` to route. */
    node: (step: Code, { retries = 0, catches = false, mayReturnNothing = false } = {}) =>
      async function perform(state: Channels, runtime: Partial<Runtime>): Promise<Channels> {
        for (let attempt = 0; ; attempt++) {
          try {
            const outputs = outputsIn(await run(step, state, runtime), mayReturnNothing);
            return { variables: { ...state.variables, ...outputs }, failed: false };
          } catch (thrown) {
            if (thrown instanceof CallFailure && attempt < retries) continue;
            // A provider's failure is not the design's to handle.
            if (!catches || thrown instanceof AppError) throw thrown;
            const error = thrown instanceof Error ? thrown.message : JSON.stringify(thrown);
            return { variables: { ...state.variables, error }, failed: true };
          }
        }
      },

    /** Makes a conditional edge of a function that names the next step. */
    branch: (next: Code, { onError = "" } = {}) =>
      async function route(state: Channels, runtime: Partial<Runtime>): Promise<string> {
        return state.failed ? onError : String(await run(next, state, runtime));
      },
  };
}
