import type { Database } from "./open-database.ts";

/** LangGraph's checkpoints, on the app's own connection so that they can join its transactions. */
export function openCheckpoints(database: Database) {
  // The saver makes its tables when it is first used.
  const hasTables = database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'writes'");
  const tables = () => (hasTables.get() ? ["writes", "checkpoints"] : []);

  const deleteFrom = (table: string, threadId: string, but: string) =>
    database.prepare(`DELETE FROM ${table} WHERE thread_id = @threadId AND NOT (${but})`).run({ threadId });
  const deleteAllBut = database.transaction((threadId: string, but: string) => {
    for (const table of tables()) deleteFrom(table, threadId, but);
  });

  return {
    /** LangGraph takes longer to load than the rest of the app, so it is left until a graph has to run. */
    async saver() {
      const { SqliteSaver } = await import("@langchain/langgraph-checkpoint-sqlite");
      return new SqliteSaver(database);
    },

    async lenientSaver() {
      const { LenientSaver } = await import("./lenient-saver.ts");
      return new LenientSaver(database);
    },

    /** Keeps the newest root checkpoint, which is all that a resume needs. */
    prune: (threadId: string) =>
      deleteAllBut(
        threadId,
        `checkpoint_ns = '' AND checkpoint_id =
          (SELECT max(checkpoint_id) FROM checkpoints WHERE thread_id = @threadId AND checkpoint_ns = '')`,
      ),

    remove: (threadId: string) => deleteAllBut(threadId, "FALSE"),

    /** Also removes the threads whose ids go on from this one with a slash. */
    removeTree(threadId: string): void {
      for (const table of tables()) {
        database.prepare(`DELETE FROM ${table} WHERE thread_id = ? OR thread_id GLOB ?`).run(threadId, `${threadId}/*`);
      }
    },
  };
}
