import pLimit from "p-limit";
import type { Design } from "../design/schema.ts";
import type { Failure } from "../errors/app-error.ts";
import type { Mode } from "../graph/action-context.ts";
import type { ModelFor, Usage } from "../model/model.ts";
import { abridgeEvent } from "../runtime/abridge.ts";
import { advanceRun } from "../runtime/advance-run.ts";
import { compileDesign } from "../runtime/compile-design.ts";
import type { Engine } from "../runtime/engine.ts";
import type { RunEvent } from "../runtime/events.ts";
import { trialOf } from "../runtime/trial.ts";
import type { Run } from "../runtime/turn.ts";
import type { Case, World } from "../scenario/world-schema.ts";
import type { Language } from "../text/language.ts";
import { grade, type Verdict } from "./grade.ts";

const CASES_AT_ONCE = 16;

/** These would only happen again for every case that is left. */
const LASTING_FAILURES = new Set<Failure["code"]>([
  "model_not_configured",
  "bad_setting",
  "model_bad_key",
  "model_no_balance",
  "model_not_found",
  "model_unreachable",
  "agent_unreachable",
]);

/** One try at one hidden case. `index` is the case's place in the world's list. */
export type TrialResult = Verdict & {
  index: number;
  trial: number;
  events: RunEvent[];
  milliseconds: number;
  tokens: number;
};

export type Suite = {
  design: Design;
  world: World;
  language: Language;
  mode: Mode;
  trials: number;
  modelFor: ModelFor;
  signal: AbortSignal;
  onResult?: (result: TrialResult) => void;
  onUsage?: (usage: Usage) => void;
  casesAtOnce?: number;
  outsideAgent?: Run["outsideAgent"];
};

/** Runs and grades every hidden case, several at once. Nothing waits for a person, so nothing needs a checkpoint. */
export async function runSuite(engine: Engine, suite: Suite): Promise<TrialResult[]> {
  const { design, world, language, mode, signal, outsideAgent } = suite;
  const graph = compileDesign(design);
  const limit = pLimit(suite.casesAtOnce ?? CASES_AT_ONCE);
  let lasting: Failure | undefined;

  async function runTrial(testCase: Case, index: number, trial: number): Promise<TrialResult[]> {
    const began = performance.now();
    const events: RunEvent[] = [];
    let tokens = 0;
    function onUsage(usage: Usage): void {
      tokens += usage.input + usage.output;
      suite.onUsage?.(usage);
    }
    if (lasting) events.push({ type: "done", status: "not_run", failure: lasting });
    else if (!signal.aborted) {
      const setUp = {
        design,
        world,
        language,
        mode,
        signal,
        outsideAgent,
        events,
        kind: "acceptance" as const,
        onEvent() {},
      };
      const model = suite.modelFor({ signal, onUsage });
      const ending = await advanceRun(engine, graph, { ...setUp, model, trial: trialOf(world, testCase) });
      if (ending?.failure && LASTING_FAILURES.has(ending.failure.code)) lasting = ending.failure;
    }
    if (signal.aborted) return [];
    const result = {
      ...grade(world, testCase, events),
      index,
      trial,
      events: events.map((event) => abridgeEvent(event)),
      tokens,
      milliseconds: Math.round(performance.now() - began),
    };
    suite.onResult?.(result);
    return [result];
  }

  const trials = Array.from({ length: suite.trials }, (_, trial) =>
    world.hidden.map((testCase, index) => limit(runTrial, testCase, index, trial)),
  );
  return (await Promise.all(trials.flat())).flat();
}
