import type { z } from "zod";
import { designAt } from "../design/designs.ts";
import { namesOf } from "../design/findings.ts";
import type { Design, DesignKey } from "../design/schema.ts";
import { AppError } from "../errors/app-error.ts";
import type { ModelFor, Usage } from "../model/model.ts";
import { outsideSuite } from "../outside/outside-agent.ts";
import { abridgeSteps } from "../runtime/abridge.ts";
import { createEngine } from "../runtime/engine.ts";
import { type Answer, eventsOf, type RunEvent } from "../runtime/events.ts";
import { readinessOf } from "../runtime/readiness.ts";
import type { Trial } from "../runtime/trial.ts";
import { worldOf } from "../scenario/world-schema.ts";
import type { Language } from "../text/language.ts";
import { memoryOf, speakerIn } from "./conversation.ts";
import type { Records } from "./records.ts";
import { designOfRun } from "./run-design.ts";
import { createRunManager, threadOf } from "./run-manager.ts";
import { type NewAcceptance, type NewTurn, type NewWalk, requireFittingAnswer, trialFor } from "./run-requests.ts";
import type { RunKey } from "./run-store.ts";
import { createSampleWorlds } from "./sample-worlds.ts";

/** Walk-throughs, chats and acceptance runs of a practice's newest saved design. */
export function createRuns(records: Records, modelFor: ModelFor, secondsAllowed: () => number) {
  const engine = createEngine();
  const samples = createSampleWorlds(engine);
  const manager = createRunManager(records);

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
      const onEvent = (event: RunEvent) => event.type === "done" || manager.record(key, abridgeSteps(event));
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

  return {
    ...manager,
    readiness,
    samples,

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
      const world = worldOf(scenario);
      if (mode !== "live") throw new AppError("needs_live");
      const revision = records.designs.newest(key);
      await requireRunnable(key, language);
      const speaker = conversation ? speakerIn(records, key, conversation) : (await samples.usersOf(world))[user];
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
      requireFittingAnswer(asked.question, answer, world);
      const [step] = namesOf(design, [asked.stepId], language);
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

    close(): void {
      void samples.closeOverMcp();
      manager.close();
      void engine.close();
    },
  };
}

export type Runs = ReturnType<typeof createRuns>;
