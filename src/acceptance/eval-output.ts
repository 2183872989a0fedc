import { describeFailure } from "../errors/app-error.ts";
import { eventsOf } from "../runtime/events.ts";
import type { World } from "../scenario/world-schema.ts";
import { fill } from "../text/fill.ts";
import type { Language } from "../text/language.ts";
import { describeExpectation } from "./explain.ts";
import type { TrialResult } from "./run-suite.ts";
import { byCase, scoresOf } from "./scores.ts";
import { ACCEPTANCE_WORDS } from "./wording.ts";

const BAR_WIDTH = 30;

export function progressBar(total: number): () => void {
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
export function printResults(world: World, results: TrialResult[], trials: number, language: Language): void {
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
