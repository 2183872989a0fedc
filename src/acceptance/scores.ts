import type { Verdict } from "./grade.ts";

type Tried = Verdict & { index: number };

/** The chance that `k` tries at a case, drawn from those made, all passed: C(successes, k) / C(trials, k). */
function allPass(successes: number, trials: number, k: number): number {
  return k === 0 ? 1 : (Math.max(0, successes) / trials) * allPass(successes - 1, trials - 1, k - 1);
}

/** pass^k: the mean of that chance over the cases that have at least `k` trials. */
export function passHatK(cases: { successes: number; trials: number }[], k: number): number | null {
  const chances = cases
    .filter(({ trials }) => trials >= k)
    .map(({ successes, trials }) => allPass(successes, trials, k));
  return chances.length > 0 ? chances.reduce((sum, chance) => sum + chance) / chances.length : null;
}

/** A case passes if every trial that could be run did. `shown` is the trial that says most: a failed one, if any. */
export function byCase<Result extends Tried>(results: Result[], caseCount: number) {
  return Array.from({ length: caseCount }, (_, index) => {
    const all = results.filter((result) => result.index === index);
    const run = all.filter(({ status }) => status !== "not_run");
    const shown = run.find(({ status }) => status === "failed") ?? run[0] ?? all[0];
    const successes = run.filter(({ status }) => status === "passed").length;
    const misses = run.flatMap((result) => result.misses);
    return { index, status: shown?.status ?? "not_run", shown, misses, successes, trials: run.length };
  });
}

/** Cases that could not be run are no failures, but only a pass adds to the score. */
export function scoresOf(results: Tried[], caseCount: number, trials: number) {
  const run = byCase(results, caseCount).filter(({ status }) => status !== "not_run");
  const without = (part: string) => run.filter(({ misses }) => misses.every((miss) => miss.part !== part)).length;
  const passed = run.filter(({ status }) => status === "passed").length;
  return {
    total: caseCount,
    run: run.length,
    passed,
    score: Math.round((100 * passed) / caseCount),
    rightActions: without("actions"),
    completeReply: without("reply"),
    harmful: run.filter(({ misses }) => misses.some(({ harmful }) => harmful)).length,
    passHatK: Array.from({ length: trials > 1 ? trials : 0 }, (_, k) => passHatK(run, k + 1)),
  };
}
