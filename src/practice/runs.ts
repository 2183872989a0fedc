import { z } from "zod";
import { MOST_TRIALS } from "../acceptance/eval-options.ts";
import { designAt } from "../design/designs.ts";
import { namesOf } from "../design/findings.ts";
import type { Design, DesignKey } from "../design/schema.ts";
import { AppError } from "../errors/app-error.ts";
import type { ModelFor, Usage } from "../model/model.ts";
import { openSample } from "../outside/open-sample.ts";
import { outsideSuite } from "../outside/outside-agent.ts";
import { createEngine } from "../runtime/engine.ts";
import { type Answer, eventsOf, type RunEvent } from "../runtime/events.ts";
import { readinessOf } from "../runtime/readiness.ts";
import { type Trial, trialOf } from "../runtime/trial.ts";
import { Request, type World, worldOf } from "../scenario/world-schema.ts";
import type { Language } from "../text/language.ts";
import { TypedText } from "../text/typed-text.ts";
import { faultIn, toolNamed } from "../world/parameters.ts";
import type { WorldCopy } from "../world/worlds.ts";
import { MOST_TURNS, memoryOf, turnsOf } from "./conversation.ts";
import type { Records } from "./records.ts";
import { designOfRun } from "./run-design.ts";
import { createRunManager, threadOf } from "./run-manager.ts";
import type { RunKey } from "./run-store.ts";

/** A sample by its id, or a case that the learner has made up. */
export const NewWalk = z.union([z.object({ sampleId: z.string() }), Request.extend({ message: TypedText })]);
/** `user` is an index into the world's users. It matters only for a new conversation. */
export const NewTurn = z.object({
  message: TypedText,
  user: z.int().default(0),
  conversation: z.int().positive().optional(),
});
export const NewAcceptance = z
  .object({ trials: z.int().min(1).max(MOST_TRIALS).default(1), agentUrl: z.string().max(2000).optional() })
  .prefault({});

function trialFor(request: z.infer<typeof NewWalk>, world?: World): Trial {
  if ("message" in request) return { ...request, context: { ...world?.context, ...request.context } };
  const sample = world?.samples.find(({ id }) => id === request.sampleId);
  if (!world || !sample) throw new AppError("no_case");
  return trialOf(world, sample);
}

/** Walk-throughs, chats and acceptance runs of a practice's newest saved design. */
export function createRuns(records: Records, modelFor: ModelFor, secondsAllowed: () => number) {
  const engine = createEngine();
  const manager = createRunManager(records);
  /** One at a time, for the whole app. */
  let sample: ReturnType<typeof openSample> | undefined;

  async function closeSample(next?: typeof sample): Promise<void> {
    const open = sample;
    sample = next;
    await (await open)?.close();
  }

  /** A run keeps the mode and the revision that it began with. */
  function setUpOf(key: RunKey) {
    const run = records.runs.get(key);
    const { world, language } = records.practices.get(key.practiceId).scenario;
    const design = designOfRun(records, run);
    const onUsage = (usage: Usage) => records.practices.addUsage(key.practiceId, usage);
    return { run, design, world, language, mode: run.mode, onUsage };
  }

  const { ledger } = records.runs;

  function add(...[key, ...rest]: Parameters<typeof records.runs.add>): RunKey {
    manager.requireNotLeaving(key);
    return records.runs.add(key, ...rest);
  }

  /** Starts or resumes a run of one case, which can wait for the learner. */
  function advanceCase(key: RunKey, trial: Trial, answer?: Answer): void {
    const { run: stored, onUsage, ...setUp } = setUpOf(key);
    manager.drive(key, async (signal) => {
      const { compileDesign } = await import("../runtime/compile-design.ts");
      const { advanceRun } = await import("../runtime/advance-run.ts");
      const graph = compileDesign(setUp.design, await records.checkpoints.saver());
      // The manager records the ending, together with the status.
      const onEvent = (event: RunEvent) => event.type === "done" || manager.record(key, event);
      const run = {
        ...setUp,
        trial,
        kind: stored.kind,
        ...memoryOf(records, stored),
        events: ledger(key),
        onEvent,
        signal,
        model: modelFor({ signal, onUsage }),
      };
      const ending = await advanceRun(engine, graph, run, { threadId: threadOf(key), answer });
      if (!ending) records.checkpoints.prune(threadOf(key));
      return ending;
    });
  }

  function readiness(practiceId: string, design: Design, language: Language) {
    const { scenario, mode } = records.practices.get(practiceId);
    return readinessOf(design, { world: scenario.world, mode }, engine.sandbox, language);
  }

  async function requireRunnable(key: DesignKey, language: Language): Promise<void> {
    const [blocker] = (await readiness(key.practiceId, designAt(records, key, language).design, language)).blockers;
    if (blocker) throw new AppError("not_runnable", { name: blocker.name, message: blocker.message });
  }

  function readWorld<T>(world: World, read: (copy: WorldCopy) => Promise<T>): Promise<T> {
    const copy = engine.worlds.open(world);
    return read(copy).finally(copy.close);
  }

  const usersOf = (world: World) => readWorld(world, (copy) => copy.users());

  /** Whoever began the conversation, if it can take another turn. */
  function speakerIn({ practiceId, version }: DesignKey, conversation: number) {
    const turns = turnsOf(records, practiceId, conversation);
    const last = turns.at(-1);
    if (last?.version !== version) throw new AppError("no_run");
    if (!last.endedAt) throw new AppError("turn_under_way");
    if (turns.length >= MOST_TURNS) throw new AppError("too_many_turns", { limit: MOST_TURNS });
    return { name: last.user, context: last.trial.context };
  }

  return {
    ...manager,
    readiness,

    /** The first rows of each table, as every sample finds them. */
    tablesOf: (world: World) => readWorld(world, (copy) => copy.tables()),
    usersOf,

    startWalk(key: DesignKey, request: z.infer<typeof NewWalk>): RunKey {
      const { scenario, mode } = records.practices.get(key.practiceId);
      const trial = trialFor(request, scenario.world);
      const sampleId = "sampleId" in request ? request.sampleId : undefined;
      const started = add(key, records.designs.newest(key), mode, { kind: "walk", trial, sampleId });
      advanceCase(started, trial);
      return started;
    },

    /** One turn in the playground. It runs the newest saved design, so a step can be mended in mid-conversation. */
    async startChat(
      key: DesignKey,
      { message, user, conversation }: z.infer<typeof NewTurn>,
      language: Language,
    ): Promise<RunKey> {
      const { scenario, mode } = records.practices.get(key.practiceId);
      const users = await usersOf(worldOf(scenario));
      if (mode !== "live") throw new AppError("needs_live");
      const revision = records.designs.newest(key);
      await requireRunnable(key, language);
      const speaker = conversation ? speakerIn(key, conversation) : users[user];
      if (!speaker) throw new AppError("no_user");
      const trial = { message, context: speaker.context };
      const started = add(key, revision, mode, { kind: "chat", trial, user: speaker.name, conversation });
      advanceCase(started, trial);
      return started;
    },

    /** `questionKey` names the question, so that a second click cannot answer the next one. */
    async answer(key: RunKey, questionKey: string, answer: Answer): Promise<void> {
      const isLatest = () => eventsOf(ledger(key), "question").at(-1)?.key === questionKey;
      // The question is told a moment before the graph has stopped at it.
      if (isLatest()) await manager.settled(key);
      const { run, design, world, language } = setUpOf(key);
      const asked = eventsOf(ledger(key), "question").at(-1);
      if (run.kind === "acceptance" || run.status !== "waiting" || asked?.key !== questionKey)
        throw new AppError("not_waiting");
      const { question, stepId } = asked;
      const offered =
        question.kind !== "branch" || answer.kind !== "branch" || [null, ...question.edgeIds].includes(answer.edgeId);
      if (question.kind !== answer.kind || !offered) throw new AppError("not_waiting");

      const tool = question.kind === "approval" ? toolNamed(world, question.tool) : undefined;
      const detail =
        tool && answer.kind === "approval" && answer.arguments && faultIn(tool.parameters, answer.arguments);
      if (detail) throw new AppError("bad_arguments", { detail });
      const [step] = namesOf(design, [stepId], language);
      manager.requireNotLeaving(key);
      records.atomically(() => {
        if (step && answer.kind === "branch" && answer.edgeId === null) records.runs.noteGap(key, step, answer.note);
        records.runs.setStatus(key, "running");
      });
      advanceCase(key, run.trial, answer);
    },

    async startAcceptance(
      key: DesignKey,
      { trials, agentUrl }: z.infer<typeof NewAcceptance>,
      language: Language,
    ): Promise<RunKey> {
      const { scenario, mode } = records.practices.get(key.practiceId);
      const world = worldOf(scenario);
      const revision = records.designs.newest(key);
      const outside = agentUrl === undefined ? undefined : outsideSuite(agentUrl, secondsAllowed());
      if (!outside) await requireRunnable(key, language);
      if (records.runs.list(key.practiceId).some(({ kind, endedAt }) => kind === "acceptance" && !endedAt)) {
        throw new AppError("already_running");
      }

      const started = add(key, revision, mode, { kind: "acceptance", trials, agentUrl });
      const { run: _, ...setUp } = setUpOf(started);
      manager.drive(started, async (signal) => {
        const { runSuite } = await import("../acceptance/run-suite.ts");
        await runSuite(engine, {
          ...setUp,
          ...outside,
          world,
          trials,
          modelFor,
          signal,
          onResult: (result) => manager.record(started, { type: "trial", ...result }),
        });
        return { status: signal.aborted ? "cancelled" : "finished" };
      });
      return started;
    },

    /** Opens a fresh copy of a sample's world over MCP, in place of any that was open. */
    async openSample(world: World, sampleId: string, language: Language): Promise<string> {
      const opening = openSample(engine, world, trialFor({ sampleId }, world), language);
      await closeSample(opening);
      return (await opening).url;
    },
    closeSample: () => closeSample(),

    close(): void {
      void closeSample();
      manager.close();
      void engine.close();
    },
  };
}

export type Runs = ReturnType<typeof createRuns>;
