import { readFindings } from "../debrief/findings.ts";
import { scoreOf } from "../debrief/score.ts";
import type { Records } from "./records.ts";

const MOST_ATTEMPTS = 12;

export const currentScore = (records: Records, practiceId: string): number =>
  scoreOf(readFindings(records, practiceId, records.practices.get(practiceId).scenario)).score;

/** The latest practices that have a round, oldest first, with their scores. */
export const listAttempts = (records: Records) =>
  records.practices.begun(MOST_ATTEMPTS).map((attempt) => ({ ...attempt, score: currentScore(records, attempt.id) }));

export type Attempt = ReturnType<typeof listAttempts>[number];
