import type { DesignKey } from "../design/schema.ts";
import { AppError } from "../errors/app-error.ts";
import { eventsOf } from "../runtime/events.ts";
import type { Records } from "./records.ts";
import type { StoredRun } from "./run-store.ts";

// In the playground each turn is a run of its own. A conversation goes by the number of its first.

const MOST_TURNS = 50;

export const conversationOf = (run: StoredRun) => (run.kind === "chat" ? (run.conversation ?? run.number) : undefined);

/** Oldest first. */
const turnsOf = (records: Records, practiceId: string, conversation: number) =>
  records.runs
    .list(practiceId)
    .flatMap((run) => (run.kind === "chat" && conversationOf(run) === conversation ? run : []))
    .reverse();

/** What a turn inherits: the exchanges that were completed, and every earlier event, which its world is rebuilt from. */
export function memoryOf(records: Records, run: StoredRun) {
  const turns = run.kind === "chat" && run.conversation ? turnsOf(records, run.practiceId, run.conversation) : [];
  const earlier = turns
    .filter(({ number }) => number < run.number)
    .map((turn) => ({ message: turn.trial.message, events: records.runs.ledger(turn) }));
  return {
    conversation: earlier.flatMap(({ message, events }) => {
      const [{ reply } = {}] = eventsOf(events, "done");
      return reply === undefined ? [] : { message, reply };
    }),
    earlierEvents: earlier.flatMap(({ events }) => events),
  };
}

/** Whoever began the conversation, if it can take another turn. */
export function speakerIn(records: Records, { practiceId, version }: DesignKey, conversation: number) {
  const turns = turnsOf(records, practiceId, conversation);
  const last = turns.at(-1);
  if (last?.version !== version) throw new AppError("no_run");
  if (!last.endedAt) throw new AppError("turn_under_way");
  if (turns.length >= MOST_TURNS) throw new AppError("too_many_turns", { limit: MOST_TURNS });
  return { name: last.user, context: last.trial.context };
}
