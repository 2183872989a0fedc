import { randomInt } from "node:crypto";
import fc from "fast-check";

export const LONG = process.env.LONG_TESTS === "1";
export const SEED = Number(process.env.SEED || (LONG ? randomInt(2 ** 31) : 20270104));

/** Only there to end a hang. */
export const PATIENT = { timeout: LONG ? 3_600_000 : 300_000 };

/** Checks a property `runs` times, or `longRuns` with LONG_TESTS=1. */
export async function check(property, { runs, longRuns = 20 * runs, ...options }) {
  const details = await fc.check(property, { seed: SEED, numRuns: LONG ? longRuns : runs, ...options });
  if (!details.failed) return;
  const again = `${LONG ? "LONG_TESTS=1 " : ""}SEED=${SEED}`;
  throw new Error(`Repeat with ${again}\n${fc.defaultReportMessage(details)}`, { cause: details.errorInstance });
}
