import { z } from "zod";
import { MOST_TRIALS } from "../acceptance/eval-options.ts";
import { AppError } from "../errors/app-error.ts";
import type { Answer, Question } from "../runtime/events.ts";
import { type Trial, trialOf } from "../runtime/trial.ts";
import { Request, type World } from "../scenario/world-schema.ts";
import { TypedText } from "../text/typed-text.ts";
import { faultIn, toolNamed } from "../world/parameters.ts";

// What a learner can send to start a run or to answer one.

/** A sample by its id, or a case that the learner has made up. */
export const NewWalk = z.union([z.object({ sampleId: z.string() }), Request.extend({ message: TypedText })]);
/** `user` is an index into the world's users. It matters only for a new conversation. */
export const NewTurn = z.object({
  message: TypedText,
  user: z.int().default(0),
  conversation: z.int().positive().optional(),
});
export const NewAcceptance = z
  .object({ trials: z.int().min(1).max(MOST_TRIALS).default(1), agentUrl: z.string().max(2000).optional() })
  .prefault({});

export function trialFor(request: z.infer<typeof NewWalk>, world?: World): Trial {
  if ("message" in request) return { ...request, context: { ...world?.context, ...request.context } };
  const sample = world?.samples.find(({ id }) => id === request.sampleId);
  if (!world || !sample) throw new AppError("no_case");
  return trialOf(world, sample);
}

export function requireFittingAnswer(question: Question, answer: Answer, world?: World): void {
  const offered =
    question.kind !== "branch" || answer.kind !== "branch" || [null, ...question.edgeIds].includes(answer.edgeId);
  if (question.kind !== answer.kind || !offered) throw new AppError("not_waiting");

  const tool = question.kind === "approval" ? toolNamed(world, question.tool) : undefined;
  const detail = tool && answer.kind === "approval" && answer.arguments && faultIn(tool.parameters, answer.arguments);
  if (detail) throw new AppError("bad_arguments", { detail });
}
