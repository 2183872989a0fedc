import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";

/** Keeps a failure to save for the caller to weigh, where LangGraph would fail a run whose work is already stored. */
export class LenientSaver extends SqliteSaver {
  readonly #failures = new Map<string, unknown>();

  override put(...input: Parameters<SqliteSaver["put"]>) {
    return super.put(...input).catch((error) => {
      this.#failures.set(input[0].configurable?.thread_id, error);
      return input[0];
    });
  }

  override putWrites(...input: Parameters<SqliteSaver["putWrites"]>) {
    return super.putWrites(...input).catch((error) => void this.#failures.set(input[0].configurable?.thread_id, error));
  }

  /** Why the thread's checkpoint could not be saved, if it could not since this was last asked. */
  takeFailure(threadId: string): unknown {
    const failure = this.#failures.get(threadId);
    this.#failures.delete(threadId);
    return failure;
  }
}
