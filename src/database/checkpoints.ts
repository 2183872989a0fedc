import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import type { Database } from "./open-database.ts";

/** LangGraph's checkpoints, on the app's own connection so that they can join its transactions. */
export async function openCheckpoints(database: Database) {
  const saver = new SqliteSaver(database);
  // The saver creates its tables on first use.
  await saver.getTuple({ configurable: { thread_id: "" } });

  const newest = database
    .prepare<[string], string>("SELECT max(checkpoint_id) FROM checkpoints WHERE thread_id = ? AND checkpoint_ns = ''")
    .pluck();
  const deletions = ["writes", "checkpoints"].map((table) =>
    database.prepare(`DELETE FROM ${table} WHERE thread_id = ? AND NOT (checkpoint_ns = '' AND checkpoint_id IS ?)`),
  );
  const keepOnly = database.transaction((threadId: string, checkpointId: string | null) => {
    for (const deletion of deletions) deletion.run(threadId, checkpointId);
  });

  return {
    saver,
    /** Keeps the newest root checkpoint, which is all that a resume needs. */
    prune: (threadId: string) => keepOnly(threadId, newest.get(threadId) ?? null),
    remove: (threadId: string) => keepOnly(threadId, null),
  };
}

export type Checkpoints = Awaited<ReturnType<typeof openCheckpoints>>;
