import type { Language } from "../text/language.ts";

// What the command line needs to know of `eval` before it loads the engine.

export const BASELINES = ["do-nothing", "hand-over-all"] as const;
export const MOST_TRIALS = 8;
export const EXIT = { passed: 0, failed: 1, notRun: 2 };

export type EvalOptions = {
  design?: string;
  agentUrl?: string;
  reference?: true;
  baseline?: (typeof BASELINES)[number];
  language: Language;
  live?: true;
  trials: string;
  json?: true;
};
