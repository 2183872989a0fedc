import type { ReviewRequest } from "../design/review-schema.ts";
import type { DesignKey } from "../design/schema.ts";
import { AppError, toFailure } from "../errors/app-error.ts";
import type { Mode } from "../graph/action-context.ts";
import { matcherFor } from "../interview/offline/matcher.ts";
import type { NewNote, Question } from "../interview/schema.ts";
import type { ModelFor } from "../model/model.ts";
import { loadModelLibrary } from "../model/stream-completion.ts";
import type { Scenario } from "../scenario/schema.ts";
import { createActionQueue } from "./action-queue.ts";
import { type Change, createEventLog } from "./events.ts";
import type { Action, PracticeGraphs } from "./main-graph.ts";
import type { Records } from "./records.ts";
import type { Outcome } from "./run-action.ts";

/** The page has fetched what it needs by then. */
const WARM_UP_AFTER_MS = 500;

/** Every question, note, document and review goes through here: into its queue, then through the main graph. */
export function createPractices(records: Records, modelFor: ModelFor) {
  const queue = createActionQueue();
  const events = createEventLog();
  const running = new Map<string, Action>();
  const underWay = new Map<string, { content: string; result: Promise<unknown> }>();

  let compiled: Promise<PracticeGraphs> | undefined;

  function graphs(): Promise<PracticeGraphs> {
    compiled ??= import("./main-graph.ts").then(({ buildPracticeGraphs }) => buildPracticeGraphs(records));
    return compiled;
  }

  /** To report a failure here would say that a stored action was not, and a retry would then repeat it. */
  function tidyUp(practiceId: string, { path }: Outcome): void {
    try {
      records.atomically(() => {
        records.checkpoints.prune(practiceId);
        records.practices.recordPath(practiceId, path);
      });
    } catch (error) {
      // This logs it, unless it is a full disk.
      toFailure(error);
    }
  }

  async function run(practiceId: string, action: Action, signal: AbortSignal): Promise<Outcome> {
    const { mode, scenario } = records.practices.get(practiceId);
    const model = modelFor({ signal, onUsage: (usage) => records.practices.addUsage(practiceId, usage) });
    running.set(practiceId, action);
    events.publish(practiceId, { type: "start", action: action.type });
    try {
      const context = { practiceId, mode, scenario, model };
      const { runAction } = await import("./run-action.ts");
      const outcome = await runAction((await graphs()).main, context, action, (progress) =>
        events.publish(practiceId, progress),
      );
      tidyUp(practiceId, outcome);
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

  /** For an action that may call a model. A repeated requestId replays a success, joins a running call, or retries a failure. */
  async function actOnce<T>(
    practiceId: string,
    action: Action,
    requestId: string,
    answered: () => T | undefined,
  ): Promise<T> {
    const [key, content] = [`${practiceId} ${action.type} ${requestId}`, JSON.stringify(action)];
    const joined = underWay.get(key);
    if (joined && joined.content !== content) throw new AppError("request_id_reused");
    const known = (joined?.result as Promise<T> | undefined) ?? answered();
    if (known) return known;

    const result = act(practiceId, action, () => stored(answered()));
    underWay.set(key, { content, result });
    return result.finally(() => underWay.delete(key));
  }

  /** Tells other tabs of a change made outside the graph. A running action's own last event will do as well. */
  function announce(practiceId: string, action: Change): void {
    if (!running.has(practiceId)) events.publish(practiceId, { type: "done", action });
  }

  return {
    graphs,
    events,
    act,
    announce,
    stop: queue.stop,
    running: (practiceId: string) => running.get(practiceId),

    create: (scenario: Scenario, mode: Mode): string =>
      records.atomically(() => {
        const id = records.practices.add(scenario, mode);
        records.transcript.append(id, mode, { kind: "statement", text: scenario.opening });
        return id;
      }),

    /** Loads and trains, while the learner reads the page, what their first question would otherwise wait for. */
    warmUp(practiceId: string): void {
      const { mode, scenario } = records.practices.get(practiceId);
      const prepare = async () =>
        Promise.all([graphs(), mode === "offline" ? matcherFor(scenario) : loadModelLibrary()]);
      setTimeout(() => prepare().catch(console.error), WARM_UP_AFTER_MS).unref();
    },

    /** Takes effect from the next action. */
    setMode(practiceId: string, mode: Mode): void {
      records.practices.setMode(practiceId, mode);
      announce(practiceId, "set_mode");
    },

    ask: (practiceId: string, question: Question) =>
      actOnce(practiceId, { type: "ask", question }, question.requestId, () =>
        records.questions.answered(practiceId, question),
      ),

    reviewDesign: (key: DesignKey, request: ReviewRequest) =>
      actOnce(key.practiceId, { type: "review_design", version: key.version, request }, request.requestId, () =>
        records.reviews.answered(key, request),
      ),

    /** Queued, so that it cannot take the question from under a running review. */
    dropReview: (key: DesignKey) => queue.run(key.practiceId, () => records.reviews.drop(key)),

    async addNote(practiceId: string, note: NewNote) {
      const saved = () => records.notes.saved(practiceId, note);
      return saved() ?? act(practiceId, { type: "add_note", note }, () => stored(saved()));
    },

    async remove(practiceId: string): Promise<void> {
      queue.stop(practiceId);
      await queue.run(practiceId, () => {
        records.atomically(() => {
          records.checkpoints.removeTree(practiceId);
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
