/** @import { Design, Edge, Step, StepKind } from "../types.js" */

// Each edit returns a new design and shares whatever it did not touch, which makes undo a list of designs.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Pick<Design, "steps" | "edges">} Fragment */

/** Random, so that an id in an old review never comes to mean another step. @param {string} prefix */
const newId = (prefix) => `${prefix}-${crypto.randomUUID().slice(0, 8)}`;

/** @param {Pick<Step, "kind">} step */
export const isTerminal = ({ kind }) => kind === "start" || kind === "end";

/** @param {Pick<Step, "kind">} step */
export const sizeOf = (step) => (isTerminal(step) ? { width: 120, height: 60 } : { width: 200, height: 60 });

/** @param {StepKind} kind @param {string} name @param {Point} at @returns {Step} */
export const newStep = (kind, name, { x, y }) => ({
  id: newId("step"),
  kind,
  name,
  x,
  y,
  inputs: [],
  outputs: [],
  tools: [],
  knowledge: [],
  writes: false,
  onError: null,
  agent: "",
  rationale: "",
  serves: [],
  code: "",
  arguments: {},
  purpose: "other",
  prompt: "",
  template: "",
  approval: false,
});

/** @param {string} from @param {string} to @returns {Edge} */
export const newEdge = (from, to) => ({ id: newId("edge"), from, to, kind: "when", condition: "", expression: "" });

/** The first place at or to the right of `wanted` where a step would cover no other. @param {Design} design @param {Point} wanted */
export function freeSpot({ steps }, wanted) {
  const spot = { x: Math.round(wanted.x / 10) * 10, y: Math.round(wanted.y / 10) * 10 };
  const covers = (/** @type {Step} */ step) =>
    spot.x < step.x + sizeOf(step).width + 20 && step.x < spot.x + 220 && Math.abs(step.y - spot.y) < 80;
  while (steps.some(covers)) spot.x += 240;
  return spot;
}

/** @param {Design} design @param {Partial<Fragment>} fragment @returns {Design} */
export const add = (design, { steps = [], edges = [] }) => ({
  ...design,
  steps: [...design.steps, ...steps],
  edges: [...design.edges, ...edges],
});

/** @param {Design} design @param {(step: Step) => Partial<Step> | false | undefined} changeOf @returns {Design} */
export const changeSteps = (design, changeOf) => ({
  ...design,
  steps: design.steps.map((step) => {
    const change = changeOf(step);
    return change ? { ...step, ...change } : step;
  }),
});

/** An error edge is no use unless its step follows it. @param {Design} design @param {Edge} edge @param {Partial<Edge>} change */
export function changeEdge(design, { id, from }, change) {
  const edges = design.edges.map((edge) => (edge.id === id ? { ...edge, ...change } : edge));
  return changeSteps(
    { ...design, edges },
    (step) =>
      change.kind === "error" && step.id === from && { onError: { retries: 0, ...step.onError, finally: "edge" } },
  );
}

/** Order decides which condition is tried first. @param {Design} design @param {Edge} a @param {Edge} b @returns {Design} */
export const swapEdges = (design, a, b) => ({
  ...design,
  edges: design.edges.map((edge) => (edge.id === a.id ? b : edge.id === b.id ? a : edge)),
});

/** Removes steps and edges by id, and the edges of those steps. The start stays. @param {Design} design @param {string[]} ids */
export function remove(design, ids) {
  const steps = design.steps.filter(({ id, kind }) => kind === "start" || !ids.includes(id));
  const kept = new Set(steps.map(({ id }) => id));
  const edges = design.edges.filter(({ id, from, to }) => !ids.includes(id) && kept.has(from) && kept.has(to));
  return { ...design, steps, edges };
}

/** These steps, but for the start, with the edges between them. @param {Design} design @param {string[]} ids @returns {Fragment} */
export function fragmentOf(design, ids) {
  const steps = design.steps.filter(({ id, kind }) => kind !== "start" && ids.includes(id));
  const inside = new Set(steps.map(({ id }) => id));
  return { steps, edges: design.edges.filter(({ from, to }) => inside.has(from) && inside.has(to)) };
}

/** A copy with new ids, set a little aside. @param {Fragment} fragment @returns {Fragment} */
export function copyOf({ steps, edges }) {
  const ids = new Map(steps.map(({ id }) => [id, newId("step")]));
  const renamed = (/** @type {string} */ id) => ids.get(id) ?? id;
  return {
    steps: steps.map((step) => ({ ...step, id: renamed(step.id), x: step.x + 60, y: step.y + 40 })),
    edges: edges.map((edge) => ({ ...edge, id: newId("edge"), from: renamed(edge.from), to: renamed(edge.to) })),
  };
}

/** An empty reason takes the mark off. @param {Design} design @param {string} itemId @param {string} reason @returns {Design} */
export const markMetOutside = (design, itemId, reason) => ({
  ...design,
  metOutside: [...design.metOutside.filter((met) => met.itemId !== itemId), ...(reason ? [{ itemId, reason }] : [])],
});
