import { existsSync, readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { Command, Option } from "commander";
import { designFromFlow } from "../design/from-flow.ts";
import { importDesign } from "../design/read-design.ts";
import type { Design } from "../design/schema.ts";
import { AppError, describeFailure } from "../errors/app-error.ts";
import { StartError } from "../errors/start-error.ts";
import { createModelClient } from "../model/model-client.ts";
import { outsideDesign, outsideSuite } from "../outside/outside-agent.ts";
import { createEngine } from "../runtime/advance-run.ts";
import { eventsOf } from "../runtime/events.ts";
import { readinessOf } from "../runtime/readiness.ts";
import type { Catalogue } from "../scenario/catalogue.ts";
import { type World, worldOf } from "../scenario/world-schema.ts";
import type { Settings } from "../settings/settings.ts";
import { fill } from "../text/fill.ts";
import { Language } from "../text/language.ts";
import { BASELINES, baselineDesign } from "./baselines.ts";
import { describeExpectation } from "./explain.ts";
import { factsOf } from "./grade.ts";
import { MOST_TRIALS, runSuite, type TrialResult } from "./run-suite.ts";
import { byCase, scoresOf } from "./scores.ts";
import { ACCEPTANCE_WORDS } from "./wording.ts";

type Options = {
  design?: string;
  agentUrl?: string;
  reference?: true;
  baseline?: (typeof BASELINES)[number];
  language: Language;
  live?: true;
  trials: string;
  json?: true;
};

const EXIT = { passed: 0, failed: 1, notRun: 2 };
const BAR_WIDTH = 30;

function chosenDesign({ design, agentUrl, reference, baseline }: Options, world: World, language: Language): Design {
  if ([design, agentUrl, reference, baseline].filter(Boolean).length !== 1) {
    throw new StartError("Name one agent: --design FILE, --agent-url URL, --reference or --baseline NAME.");
  }
  if (agentUrl) return outsideDesign(world, language);
  if (baseline) return baselineDesign(baseline, world);
  if (!design) return designFromFlow(world.reference);
  if (!existsSync(design)) throw new StartError(`There is no file ${design}. Download one from the design's Export.`);
  return importDesign(legacyHookDecode(readFileSync(design)), []).design;
}

function progressBar(total: number): () => void {
  let done = 0;
  return () => {
    const filled = Math.round((BAR_WIDTH * ++done) / total);
    const bar = `[${"#".repeat(filled).padEnd(BAR_WIDTH)}] ${done}/${total}`;
    // A log file gets the last line only.
    if (process.stderr.isTTY) process.stderr.write(`\r${bar}${done === total ? "\n" : ""}`);
    else if (done === total) console.error(bar);
  };
}

/** With no practice there is no chain to trace, so each failure names its expectations and their facts. */
function printResults(world: World, results: TrialResult[], trials: number, language: Language): void {
  const words = ACCEPTANCE_WORDS[language];
  for (const { index, status, shown } of byCase(results, world.hidden.length)) {
    const testCase = world.hidden[index];
    console.log(`${words.statuses[status].padEnd(8)} ${testCase?.id}`);
    if (status === "passed" || !shown) continue;
    const [{ failure, status: ending } = {}] = eventsOf(shown.events, "done");
    const error = ending === "failed" ? eventsOf(shown.events, "error").at(-1) : undefined;
    const unmet = shown.misses.flatMap(({ expectation = -1, facts }) => {
      const wanted = testCase?.expect[expectation];
      return wanted && facts.length > 0 ? `${describeExpectation(wanted, language)}  [${facts.join(", ")}]` : [];
    });
    const reasons = [
      failure && describeFailure(failure, language).message,
      error && `${error.stepId}: ${error.message}`,
      ...unmet,
    ];
    for (const reason of reasons.filter(Boolean)) console.log(`         ${reason}`);
  }
  const { passHatK, ...scores } = scoresOf(results, world.hidden.length, trials);
  console.log(`\n${fill(words.passed, scores)}\n${fill(words.parts, scores)}`);
  for (const [k, chance] of passHatK.entries()) console.log(`pass^${k + 1}: ${chance?.toFixed(3) ?? "–"}`);
}

async function evaluate(
  catalogue: Catalogue,
  settings: Settings,
  scenarioId: string,
  options: Options,
): Promise<number> {
  const scenario = catalogue.get(scenarioId, options.language);
  const [world, { language }] = [worldOf(scenario), scenario];
  const design = chosenDesign(options, world, language);
  const outside = options.agentUrl ? outsideSuite(options.agentUrl, settings.secondsAllowed()) : undefined;
  const [mode, trials] = [options.live ? ("live" as const) : ("offline" as const), Number(options.trials)];
  const engine = createEngine();
  try {
    const { blockers = [], modelCalls = 0 } = outside
      ? {}
      : await readinessOf(design, { world, mode }, engine.sandbox, language);
    if (blockers.length > 0)
      throw new StartError(blockers.map(({ name, message }) => `${name}: ${message}`).join("\n"));
    const total = world.hidden.length;
    if (modelCalls > 0) console.error(`About ${modelCalls * total * trials} model calls.`);
    const signal = new AbortController().signal;
    const results = await runSuite(engine, {
      design,
      world,
      language,
      mode,
      trials,
      modelFor: createModelClient(settings.provider),
      ...outside,
      signal,
      onResult: progressBar(total * trials),
    });

    const { passed, score } = scoresOf(results, total, trials);
    const statuses = byCase(results, total).map(({ status }) => status);
    const cases = world.hidden.map((testCase, index) => ({
      id: testCase.id,
      passed: statuses[index] === "passed",
      facts: factsOf(testCase),
    }));
    if (options.json) console.log(JSON.stringify({ passed, total, score, cases }));
    else printResults(world, results, trials, language);
    const failure = results.flatMap(({ events }) => eventsOf(events, "done")[0]?.failure ?? [])[0];
    if (failure) console.error(describeFailure(failure, language).message);
    return results.some(({ status }) => status === "not_run")
      ? EXIT.notRun
      : passed < total
        ? EXIT.failed
        : EXIT.passed;
  } finally {
    await engine.close();
  }
}

export function evalCommand(catalogue: Catalogue, settings: Settings): Command {
  const trialCounts = Array.from({ length: MOST_TRIALS }, (_, index) => String(index + 1));
  return new Command("eval")
    .description("run an agent against a scenario's hidden cases; the output holds spoilers")
    .argument("<scenario>", "a scenario's id, such as after-sales")
    .option("--design <file>", "a design that was exported as JSON")
    .option("--agent-url <url>", "an agent of your own, served on this computer")
    .option("--reference", "the scenario's reference design")
    .addOption(new Option("--baseline <name>", "an agent that takes no effort").choices(BASELINES))
    .addOption(new Option("--language <language>", "of the cases").choices(Language.options).default("en"))
    .option("--live", "use the model that is set in .env; with --agent-url, leave out the recorded fields")
    .addOption(new Option("--trials <k>", "try each case this often").choices(trialCounts).default("1"))
    .option("--json", "print only {passed, total, score, cases}")
    .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT.notRun))
    .action(async (scenarioId: string, options: Options) => {
      process.exitCode = await evaluate(catalogue, settings, scenarioId, options).catch((error) => {
        const foreseen = error instanceof StartError || error instanceof AppError || "syscall" in error;
        console.error(foreseen ? error.message : error);
        return EXIT.notRun;
      });
    });
}
