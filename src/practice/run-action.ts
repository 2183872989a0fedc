import { Command } from "@langchain/langgraph";
import type { LenientSaver } from "../database/lenient-saver.ts";
import type { Failure } from "../errors/app-error.ts";
import type { ActionContext } from "../graph/action-context.ts";
import type { TextUpdate } from "../model/model.ts";
import type { Action, PracticeGraphs } from "./main-graph.ts";

export type Progress = { type: "step"; node: string } | ({ type: "text" } & TextUpdate);

export type Outcome = {
  failure?: Failure | null;
  version?: number | null;
  /** The nodes that ran, in order, as `graph/node`; then the one that is waiting, or the end. */
  path: string[];
};

const REVIEW_ACTIONS = new Set<Action["type"]>(["add_item", "edit_item", "remove_item", "finalise", "continue"]);

/**
 * Resumes a practice's thread with one action. The caller must not run two at once: LangGraph would lose one.
 * `resume` answers whichever interrupt is waiting, so the thread is first moved to the one that the action is meant for.
 */
export async function runAction(
  graph: PracticeGraphs["main"],
  context: ActionContext,
  action: Action,
  onProgress: (progress: Progress) => void,
): Promise<Outcome> {
  const thread = { configurable: { thread_id: context.practiceId } };
  const outcome: Outcome = { path: [] };

  /** Runs until the next interrupt and returns its name, or nothing if the graph ended. */
  async function advance(resume?: Action): Promise<unknown> {
    const stream = await graph.stream(resume ? new Command({ resume }) : {}, {
      ...thread,
      context,
      // One checkpoint when the run stops, not one after each node.
      durability: "exit",
      streamMode: ["updates", "custom"],
      subgraphs: true,
    });
    let waitingAt: unknown;
    for await (const [namespace, mode, chunk] of stream) {
      if (mode === "custom") onProgress({ type: "text", ...(chunk as TextUpdate) });
      else if ("__interrupt__" in chunk) waitingAt = (chunk.__interrupt__ as { value: unknown }[])[0]?.value;
      else {
        for (const [name, update] of Object.entries<Partial<Outcome> | undefined>(chunk)) {
          const node = `${namespace[0]?.split(":")[0] ?? "main"}/${name}`;
          outcome.path.push(node);
          if (update && "failure" in update) outcome.failure = update.failure;
          outcome.version = update?.version ?? outcome.version;
          onProgress({ type: "step", node });
        }
      }
    }
    // Moving to an interrupt counts only if it was saved. The action's own work is in the tables, and stands without.
    const unsaved = (graph.checkpointer as LenientSaver).takeFailure(context.practiceId);
    if (unsaved && resume !== action) throw unsaved;
    return waitingAt;
  }

  // A new, ended or broken thread ignores a resume without a word, so it is started afresh.
  const { tasks } = await graph.getState(thread);
  const parked = tasks.length === 1 && !tasks[0]?.error ? tasks[0]?.interrupts[0]?.value : undefined;
  let waitingAt = parked ?? (await advance());

  const forReview = REVIEW_ACTIONS.has(action.type);
  if (waitingAt === "human_review" && !forReview) waitingAt = await advance({ type: "continue" });
  if (waitingAt === "await_user" && forReview && "version" in action) {
    waitingAt = await advance({ type: "open_review", version: action.version });
  }
  if (waitingAt === (forReview ? "human_review" : "await_user")) waitingAt = await advance(action);

  outcome.path.push(`main/${waitingAt ?? "__end__"}`);
  return outcome;
}
