/** @import { Design } from "../types.js" */
import { Graph, layout } from "@dagrejs/dagre";
import { changeSteps, sizeOf } from "./edits.js";

/** Top to bottom, with room for each condition. @param {Design} design */
export function laidOut(design) {
  const graph = new Graph().setGraph({ nodesep: 50, edgesep: 20, ranksep: 40 });
  for (const step of design.steps) graph.setNode(step.id, sizeOf(step));
  for (const { from, to, kind, condition } of design.edges) {
    const label = kind !== "when" || condition ? { width: 70, height: 30, labelpos: "c" } : {};
    if (from !== to) graph.setEdge(from, to, label);
  }
  layout(graph);
  const snapped = (/** @type {number} */ value) => Math.round(value / 10) * 10;
  return changeSteps(design, ({ id }) => {
    const { x, y, width, height } = graph.node(id);
    return { x: snapped(x) - width / 2, y: snapped(y - height / 2) };
  });
}
