/** @import { Design, Step } from "../types.js" */
/** @import { Point } from "./edits.js" */
import { sizeOf } from "./edits.js";

// X6's obstacle-avoiding router searches a grid for each edge, and again on every move of a drag. This needs no search.

const CLEARANCE = 30;
const LABEL_CLEARANCE = 70;
const LANE_GAP = 24;
const BEND = 44;

/** @param {Step} step */
function boxOf(step) {
  const { width, height } = sizeOf(step);
  return { left: step.x, right: step.x + width, top: step.y, bottom: step.y + height, middle: step.x + width / 2 };
}

/** @param {number} left @param {number} right @param {number} margin @returns {[number, number]} */
const span = (left, right, margin) => [left - margin, right + margin];

/** The x nearest to `wanted` that is outside all these spans. @param {number} wanted @param {[number, number][]} spans */
function freeLane(wanted, spans) {
  let [left, right] = [wanted, wanted];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) if (start < right && right < end) right = end;
  for (const [start, end] of spans.toSorted((a, b) => b[1] - a[1])) if (start < left && left < end) left = start;
  return right - wanted <= wanted - left ? right : left;
}

/**
 * For each edge that leads back up, would pass under a step, or would lie on another between the same two steps:
 * how far to the side of its source it runs instead.
 * @param {Design} design
 */
export function detoursOf({ steps, edges }) {
  const boxes = new Map(steps.map((step) => [step.id, boxOf(step)]));
  const all = [...boxes.values()];
  /** @type {{ x: number, top: number, bottom: number, pair: string }[]} */
  const lanes = [];
  /** @type {Map<string, number>} */
  const detours = new Map();
  const joined = new Set();

  for (const edge of edges) {
    const [from, to] = [boxes.get(edge.from), boxes.get(edge.to)];
    if (!from || !to) continue;
    const pair = `${edge.from} ${edge.to}`;
    const [top, bottom] = [Math.min(from.bottom, to.top), Math.max(from.bottom, to.top)];
    const passed = all.filter((box) => box.top < bottom && box.bottom > top);
    const xAt = (/** @type {number} */ y) => from.middle + ((to.middle - from.middle) * (y - top)) / (bottom - top);
    const covered = passed.some(
      (box) => Math.abs(xAt((box.top + box.bottom) / 2) - box.middle) < box.middle - box.left + 10,
    );
    const repeated = joined.has(pair);
    joined.add(pair);
    if (to.top >= from.bottom && !covered && !repeated) continue;

    const margin = edge.kind === "when" && !edge.condition ? CLEARANCE : LABEL_CLEARANCE;
    const wanted = (from.middle + to.middle) / 2;
    const x = freeLane(wanted, [
      ...passed.map(({ left, right }) => span(left, right, margin)),
      ...lanes
        .filter((lane) => lane.top < bottom && lane.bottom > top)
        .map((lane) => span(lane.x, lane.x, lane.pair === pair ? 4 * LANE_GAP : LANE_GAP)),
      ...(repeated ? [span(wanted, wanted, 4 * LANE_GAP)] : []),
    ]);
    lanes.push({ x, top, bottom, pair });
    detours.set(edge.id, Math.round(x - from.middle));
  }
  return detours;
}

/** Leaves downwards and arrives downwards. @param {Point} from @param {Point} to @param {number} [detour] */
export function flowPath(from, to, detour) {
  const start = `M ${from.x} ${from.y}`;
  if (detour === undefined) {
    const reach = Math.max(BEND / 2, (to.y - from.y) / 2);
    return `${start} C ${from.x} ${from.y + reach} ${to.x} ${to.y - reach} ${to.x} ${to.y}`;
  }
  const x = from.x + detour;
  if (to.y < from.y) {
    const [under, over] = [from.y + BEND, to.y - BEND];
    return `${start} C ${from.x} ${under} ${x} ${under} ${x} ${from.y} L ${x} ${to.y} C ${x} ${over} ${to.x} ${over} ${to.x} ${to.y}`;
  }
  const bend = Math.min(1.4 * BEND, (to.y - from.y) / 2);
  const [leave, arrive] = [from.y + bend / 2, to.y - bend / 2];
  return `${start} C ${from.x} ${leave} ${x} ${leave} ${x} ${from.y + bend} L ${x} ${to.y - bend} C ${x} ${arrive} ${to.x} ${arrive} ${to.x} ${to.y}`;
}
