/** The view that each stage opens with. A stage with none has only its guide. */
export const STAGE_VIEWS = ["interview", "debrief"];

/** Counted from 0. @param {string} view */
export const stageOf = (view) => Math.max(0, STAGE_VIEWS.indexOf(view));
