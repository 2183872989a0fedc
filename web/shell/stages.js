import { practiceUrl, route } from "../shared/router.js";

/** The view that each stage opens with. */
export const STAGE_VIEWS = ["interview", "debrief", "design", "walk", "build"];

/** Counted from 0. @param {string} view */
export const stageOf = (view) => Math.max(0, STAGE_VIEWS.indexOf(view));

/** With no practice open, only the design has an address: it finds its own practice. @param {number} stage @param {string} [practiceId] */
export function stageUrl(stage, practiceId) {
  const view = STAGE_VIEWS[stage];
  // Stages 3 to 5 work on one design, so moving between them keeps to its version.
  const { view: from, version } = route.value;
  const pinned = version && stage >= 2 && stageOf(from) >= 2 ? [version] : [];
  if (view && practiceId) return practiceUrl(practiceId, view, ...pinned);
  return view === "design" ? "/design" : undefined;
}
