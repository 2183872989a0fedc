import { MOST_TRIALS } from "../acceptance/eval-options.ts";
import { designAt, problemsOf } from "../design/designs.ts";
import { DESIGN_LIMITS, type DesignKey } from "../design/schema.ts";
import { trialOf } from "../runtime/trial.ts";
import type { World } from "../scenario/world-schema.ts";
import type { Language } from "../text/language.ts";
import { completeFields } from "../world/complete-fields.ts";
import { catalogueOf } from "../world/parameters.ts";
import type { Action } from "./main-graph.ts";
import { whyUnanswered } from "./practice-view.ts";
import type { Records } from "./records.ts";

/** The wall: the tools, the samples' requests, and only the number of hidden cases. */
function viewWorld(world?: World) {
  if (!world) return null;
  const samples = world.samples.map((sample) => {
    const { message, context, fields } = trialOf(world, sample);
    return { id: sample.id, message, context, fields: completeFields(world, fields ?? {}) };
  });
  return {
    tools: catalogueOf(world),
    fields: world.fields,
    samples,
    hiddenCount: world.hidden.length,
    mostTrials: MOST_TRIALS,
  };
}

/** The newest revision, with what the editor needs around it. `language` is that of the problems. */
export function viewDesign(records: Records, key: DesignKey, language: Language) {
  const { scenario } = records.practices.get(key.practiceId);
  const saved = designAt(records, key, scenario.language);
  const problems = problemsOf(saved.design, saved.requirements, records.runs.gaps(key), language);
  return {
    ...saved,
    problems,
    history: records.designs.history(key),
    limits: DESIGN_LIMITS,
    world: viewWorld(scenario.world),
  };
}

export type DesignView = ReturnType<typeof viewDesign>;

export function viewReviews({ reviews }: Records, key: DesignKey, running: Action | undefined, language: Language) {
  const waiting = reviews.pending(key);
  const underWay = running?.type === "review_design" && running.request.requestId === waiting?.requestId;
  const pending = waiting && {
    ...waiting,
    failure: undefined,
    error: underWay ? null : whyUnanswered(waiting, language),
  };
  return { reviews: reviews.list(key), decisions: reviews.decisions(key), pending: pending ?? null };
}

export type ReviewsView = ReturnType<typeof viewReviews>;
