import { AppError, toFailure } from "../errors/app-error.ts";
import type { Mode } from "../graph/action-context.ts";
import type { Round } from "../interview/question-store.ts";
import type { NewNote, Question } from "../interview/schema.ts";
import type { ModelFor } from "../model/model.ts";
import type { Scenario } from "../scenario/schema.ts";
import { createActionQueue } from "./action-queue.ts";
import { createEventLog } from "./events.ts";
import { type Action, buildPracticeGraphs } from "./main-graph.ts";
import type { Records } from "./records.ts";
import { type Outcome, runAction } from "./run-action.ts";

/** Every change to the interview or the documents goes through here: into its queue, then through the main graph. */
export function createPractices(records: Records, modelFor: ModelFor) {
  const graphs = buildPracticeGraphs(records);
  const queue = createActionQueue();
  const events = createEventLog();
  const running = new Map<string, Action>();
  const asking = new Map<string, { text: string; round: Promise<Round> }>();

  async function run(practiceId: string, action: Action, signal: AbortSignal): Promise<Outcome> {
    const { mode, scenario } = records.practices.get(practiceId);
    const model = modelFor({ signal, onUsage: (usage) => records.practices.addUsage(practiceId, usage) });
    running.set(practiceId, action);
    events.publish(practiceId, { type: "start", action: action.type });
    try {
      const context = { practiceId, mode, scenario, model };
      const outcome = await runAction(graphs.main, context, action, (progress) => events.publish(practiceId, progress));
      records.atomically(() => {
        records.checkpoints.prune(practiceId);
        records.practices.recordPath(practiceId, outcome.path);
      });
      if (outcome.failure) throw new AppError(outcome.failure.code, outcome.failure.values);
      events.publish(practiceId, { type: "done", action: action.type });
      return outcome;
    } catch (error) {
      const failure = toFailure(error);
      events.publish(practiceId, { type: "error", action: action.type, failure });
      throw new AppError(failure.code, failure.values);
    } finally {
      running.delete(practiceId);
    }
  }

  /** `read` runs before the next action can, so that it sees this one's result. */
  function act<T>(practiceId: string, action: Action, read: (outcome: Outcome) => T): Promise<T> {
    return queue.run(practiceId, async (signal) => read(await run(practiceId, action, signal)));
  }

  function stored<T>(result: T | undefined): T {
    if (!result) throw new Error("An action succeeded but stored nothing.");
    return result;
  }

  return {
    graphs,
    events,
    act,
    stop: queue.stop,
    running: (practiceId: string) => running.get(practiceId),

    create: (scenario: Scenario, mode: Mode): string =>
      records.atomically(() => {
        const id = records.practices.add(scenario, mode);
        records.transcript.append(id, mode, { kind: "statement", text: scenario.opening });
        return id;
      }),

    /** Takes effect from the next action. */
    setMode(practiceId: string, mode: Mode): void {
      records.practices.setMode(practiceId, mode);
      if (!running.has(practiceId)) events.publish(practiceId, { type: "done", action: "set_mode" });
    },

    /** A repeated requestId replays a success, joins a running call, or retries a failure. */
    async ask(practiceId: string, question: Question): Promise<Round> {
      const answered = () => records.questions.answered(practiceId, question);
      const key = `${practiceId} ${question.requestId}`;
      const joined = asking.get(key);
      if (joined && joined.text !== question.text) throw new AppError("request_id_reused");
      const known = joined?.round ?? answered();
      if (known) return known;

      const round = act(practiceId, { type: "ask", question }, () => stored(answered()));
      asking.set(key, { text: question.text, round });
      return round.finally(() => asking.delete(key));
    },

    async addNote(practiceId: string, note: NewNote) {
      const saved = () => records.notes.saved(practiceId, note);
      return saved() ?? act(practiceId, { type: "add_note", note }, () => stored(saved()));
    },

    async remove(practiceId: string): Promise<void> {
      queue.stop(practiceId);
      await queue.run(practiceId, () => {
        records.atomically(() => {
          records.checkpoints.remove(practiceId);
          records.practices.remove(practiceId);
        });
        records.emptyLog();
        events.publish(practiceId, { type: "done", action: "delete" });
        events.forget(practiceId);
      });
    },
  };
}

export type Practices = ReturnType<typeof createPractices>;
