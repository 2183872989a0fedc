import { practiceUrl } from "../shared/router.js";

/** The view that each stage opens with. A stage with none has only its guide. */
export const STAGE_VIEWS = ["interview", "debrief", "design"];

/** Counted from 0. @param {string} view */
export const stageOf = (view) => Math.max(0, STAGE_VIEWS.indexOf(view));

/** With no practice open, only the design has an address: it finds its own practice. @param {number} stage @param {string} [practiceId] */
export function stageUrl(stage, practiceId) {
  const view = STAGE_VIEWS[stage];
  if (view && practiceId) return practiceUrl(practiceId, view);
  return view === "design" ? "/design" : undefined;
}
