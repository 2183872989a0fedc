import type { Runtime } from "@langchain/langgraph";
import { z } from "zod";
import type { Model } from "../model/model.ts";
import type { Scenario } from "../scenario/schema.ts";

export const Mode = z.enum(["offline", "live"]);
export type Mode = z.infer<typeof Mode>;

/** LangGraph's runtime context: it reaches every node, subgraphs included, and is never checkpointed. */
export const ActionContext = z.object({
  practiceId: z.string(),
  mode: Mode,
  scenario: z.custom<Scenario>(),
  model: z.custom<Model>(),
});
export type ActionContext = z.infer<typeof ActionContext>;

export type ActionRuntime = Partial<Runtime<ActionContext>>;

export function contextOf({ context }: ActionRuntime): ActionContext {
  if (!context) throw new Error("The graph was run without its context.");
  return context;
}
