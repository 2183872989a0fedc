import { join } from "node:path";
import { baselineDesign } from "../acceptance/baselines.ts";
import { BASELINES } from "../acceptance/eval-options.ts";
import { factsOf } from "../acceptance/grade.ts";
import { runSuite } from "../acceptance/run-suite.ts";
import { designFromFlow } from "../design/from-flow.ts";
import type { Design } from "../design/schema.ts";
import { AppError, describeFailure } from "../errors/app-error.ts";
import type { Engine } from "../runtime/engine.ts";
import { eventsOf } from "../runtime/events.ts";
import { readinessOf } from "../runtime/readiness.ts";
import type { Scenario } from "../scenario/schema.ts";
import type { Case, World } from "../scenario/world-schema.ts";
import type { Problem } from "../scenario/yaml-file.ts";
import { fillBoth, inBoth } from "../text/fill.ts";
import { type Localised, terminalLanguage } from "../text/language.ts";
import { CHECK_WORDS } from "./wording.ts";

const MOST_FOR_A_BASELINE = 0.25;

const noModel = () => {
  throw new Error("An offline run called the model.");
};

/** Why each of these cases does not pass offline. */
async function failuresOf(engine: Engine, design: Design, world: World, cases: Case[], { language }: Scenario) {
  const { blockers } = await readinessOf(design, { world, mode: "offline" }, engine.sandbox, terminalLanguage());
  if (blockers.length > 0)
    return blockers.map(({ stepId, message }) => fillBoth(CHECK_WORDS.cannotRun, { id: `${stepId}`, reason: message }));
  const modelFor = () => ({ chat: noModel, json: noModel, text: noModel });
  const suite = { design, world: { ...world, hidden: cases }, language, mode: "offline", trials: 1, modelFor } as const;
  const results = await runSuite(engine, { ...suite, signal: new AbortController().signal });
  return results.flatMap(({ status, index, events, misses }) => {
    const { failure } = eventsOf(events, "done")[0] ?? {};
    const error = eventsOf(events, "error").at(-1);
    const causes = [
      failure && describeFailure(failure, terminalLanguage()).message,
      ...misses.map(({ expectation, part }) => (expectation === undefined ? part : `expect.${expectation}`)),
      error && `${error.stepId}: ${error.message}`,
    ].filter(Boolean);
    return status === "passed"
      ? []
      : fillBoth(CHECK_WORDS.failsCase, { id: `${cases[index]?.id}`, causes: causes.join("; ") });
  });
}

/** Runs a world's own designs against its cases. */
export async function checkWorld(engine: Engine, folder: string, scenario: Scenario) {
  const found: Record<"mistakes" | "warnings", Problem[]> = { mistakes: [], warnings: [] };
  const { world, facts, language } = scenario;
  if (!world) return found;
  const note = (list: Problem[], file: string, message: Localised) =>
    list.push({
      file: join(folder, "world", `${file}.yaml`),
      message: fillBoth(CHECK_WORDS.inLanguage, { language, message }),
    });

  const flows = { reference: [...world.samples, ...world.hidden], starter: world.samples.slice(0, 1) };
  for (const name of ["reference", "starter"] as const) {
    try {
      const failures = await failuresOf(engine, designFromFlow(world[name]), world, flows[name], scenario);
      for (const failure of failures) note(found.mistakes, name, failure);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      note(
        found.mistakes,
        name,
        inBoth((reader) => describeFailure(error.failure, reader).message),
      );
    }
  }

  for (const name of BASELINES.filter((baseline) => baseline === "do-nothing" || world.tools.hand_over)) {
    const passed =
      world.hidden.length -
      (await failuresOf(engine, baselineDesign(name, world), world, world.hidden, scenario)).length;
    if (passed > MOST_FOR_A_BASELINE * world.hidden.length)
      note(found.warnings, "cases", fillBoth(CHECK_WORDS.tooEasy, { name, passed }));
  }
  const tested = world.hidden.flatMap(factsOf);
  for (const { id } of facts.filter(({ id, rule }) => rule && !tested.includes(id))) {
    note(found.warnings, "cases", fillBoth(CHECK_WORDS.untested, { id }));
  }
  return found;
}
