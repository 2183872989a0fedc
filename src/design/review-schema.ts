import { z } from "zod";
import type { Mode } from "../graph/action-context.ts";
import { Question } from "../interview/schema.ts";
import { TypedText } from "../text/typed-text.ts";

/** `stepId` narrows the question to one step. `revision` is by default the newest. */
export const ReviewRequest = Question.extend({ stepId: z.string().nullish(), revision: z.int().optional() });
export type ReviewRequest = z.infer<typeof ReviewRequest>;

export type ReviewDesignAction = { type: "review_design"; version: number; request: ReviewRequest };

export const Severity = z.enum(["high", "medium", "low"]);
export type Severity = z.infer<typeof Severity>;

/** A step under the name that it had in the reviewed revision. */
export type StepName = { id: string; name: string };

export type Finding = {
  source: "check" | "checklist" | "model";
  severity: Severity;
  title: string;
  steps: StepName[];
  itemIds: string[];
  why: string;
  suggestion: string;
};

export type Verdict = { step: StepName | null; answer: string; findings: Finding[] };

export type Review = Verdict & { number: number; revision: number; mode: Mode; question: string; createdAt: string };

export const NewDecision = z.object({ decision: z.enum(["accept", "defer", "reject"]), reason: TypedText });
export type NewDecision = z.infer<typeof NewDecision>;

/** `review` and `finding` count from 1. */
export type Decision = NewDecision & { review: number; finding: number; decidedAt: string };
