import { existsSync, readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { designFromFlow } from "../design/from-flow.ts";
import { importDesign } from "../design/read-design.ts";
import type { Design } from "../design/schema.ts";
import { describeFailure } from "../errors/app-error.ts";
import { StartError } from "../errors/start-error.ts";
import { createModelClient } from "../model/model-client.ts";
import { outsideDesign, outsideSuite } from "../outside/outside-agent.ts";
import { packagePath } from "../package-path.ts";
import { createEngine } from "../runtime/engine.ts";
import { eventsOf } from "../runtime/events.ts";
import { readinessOf } from "../runtime/readiness.ts";
import { createCatalogue } from "../scenario/catalogue.ts";
import { type World, worldOf } from "../scenario/world-schema.ts";
import { pathsIn } from "../settings/home.ts";
import type { Settings } from "../settings/settings.ts";
import { fill } from "../text/fill.ts";
import type { Language } from "../text/language.ts";
import { baselineDesign } from "./baselines.ts";
import { type EvalOptions, EXIT } from "./eval-options.ts";
import { printResults, progressBar } from "./eval-output.ts";
import { factsOf } from "./grade.ts";
import { runSuite } from "./run-suite.ts";
import { byCase, scoresOf } from "./scores.ts";
import { ACCEPTANCE_WORDS } from "./wording.ts";

function chosenDesign(
  { design, agentUrl, reference, baseline }: EvalOptions,
  world: World,
  language: Language,
): Design {
  if ([design, agentUrl, reference, baseline].filter(Boolean).length !== 1) {
    throw new StartError({
      en: "Name one agent: --design FILE, --agent-url URL, --reference or --baseline NAME.",
      zh: "请指定一个智能体：--design 文件、--agent-url 地址、--reference 或 --baseline 名称。",
    });
  }
  if (agentUrl) return outsideDesign(world, language);
  if (baseline) return baselineDesign(baseline, world);
  if (!design) return designFromFlow(world.reference);
  if (!existsSync(design)) {
    throw new StartError({
      en: `There is no file ${design}. Download one from the design's Export.`,
      zh: `没有 ${design} 这个文件。请在方案的“导出”里下载一个。`,
    });
  }
  return importDesign(legacyHookDecode(readFileSync(design)), []).design;
}

/** Resolves to the exit status. */
export async function evaluate(
  home: string,
  settings: Settings,
  scenarioId: string,
  options: EvalOptions,
): Promise<number> {
  const scenario = createCatalogue(packagePath("scenarios"), pathsIn(home).ownScenarios).get(
    scenarioId,
    options.language,
  );
  const [world, { language }] = [worldOf(scenario), scenario];
  const design = chosenDesign(options, world, language);
  const outside = options.agentUrl ? outsideSuite(options.agentUrl, settings.secondsAllowed()) : undefined;
  const [mode, trials] = [options.live ? ("live" as const) : ("offline" as const), Number(options.trials)];
  const engine = createEngine();
  try {
    const { blockers = [], modelCalls = 0 } = outside
      ? {}
      : await readinessOf(design, { world, mode }, engine.sandbox, language);
    for (const { name, message } of blockers) console.error(`${name}: ${message}`);
    if (blockers.length > 0) return EXIT.notRun;
    const total = world.hidden.length;
    if (modelCalls > 0)
      console.error(fill(ACCEPTANCE_WORDS[language].aboutCalls, { count: modelCalls * total * trials }));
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
