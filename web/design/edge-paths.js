/** @import { Design, Edge, Step } from "../types.js" */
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

/** @typedef {ReturnType<typeof boxOf>} Box */
/** `lane` is the x that the edge runs along if it cannot go straight, and `detour` how far that is from its source. @typedef {{ key: string, pair: string, top: number, bottom: number, lane?: number, detour?: number }} Route */

/** An edge goes round if it leads back up, would pass under a step, or would lie on another between the same two. @param {Edge} edge @param {Box} from @param {Box} to @param {Box[]} boxes @param {Route[]} others */
function routeOf(edge, from, to, boxes, others) {
  const pair = `${edge.from} ${edge.to}`;
  const [top, bottom] = [Math.min(from.bottom, to.top), Math.max(from.bottom, to.top)];
  const alongside = (/** @type {Box | Route} */ other) => other.top < bottom && other.bottom > top;
  const passed = boxes.filter(alongside);
  const xAt = (/** @type {number} */ y) => from.middle + ((to.middle - from.middle) * (y - top)) / (bottom - top);
  const covered = passed.some(
    (box) => Math.abs(xAt((box.top + box.bottom) / 2) - box.middle) < box.middle - box.left + 10,
  );
  if (to.top >= from.bottom && !covered && others.every((other) => other.pair !== pair)) return { pair, top, bottom };

  const wanted = (from.middle + to.middle) / 2;
  const margin = edge.kind === "when" && !edge.condition ? CLEARANCE : LABEL_CLEARANCE;
  const taken = others.filter((other) => other.pair === pair || (other.lane !== undefined && alongside(other)));
  const lane = freeLane(wanted, [
    ...passed.map(({ left, right }) => span(left, right, margin)),
    ...taken.map(({ lane = wanted, pair: theirs }) => span(lane, lane, theirs === pair ? 4 * LANE_GAP : LANE_GAP)),
  ]);
  return { pair, top, bottom, lane, detour: Math.round(lane - from.middle) };
}

/** An edge keeps its route until one of its own ends moves, so that dragging a step redraws nothing else. @param {Design} design @param {Map<string, Route>} earlier */
export function routeEdges({ steps, edges }, earlier) {
  const boxes = new Map(steps.map((step) => [step.id, boxOf(step)]));
  /** @type {Map<string, Route>} */
  const routes = new Map();
  const unrouted = edges.flatMap((edge) => {
    const [from, to] = [boxes.get(edge.from), boxes.get(edge.to)];
    if (!from || !to) return [];
    const key = `${from.middle} ${from.bottom} ${to.middle} ${to.top} ${edge.kind} ${!edge.condition}`;
    const kept = earlier.get(edge.id);
    if (kept?.key !== key) return { edge, from, to, key };
    routes.set(edge.id, kept);
    return [];
  });
  for (const { edge, from, to, key } of unrouted) {
    routes.set(edge.id, { key, ...routeOf(edge, from, to, [...boxes.values()], [...routes.values()]) });
  }
  return routes;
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
