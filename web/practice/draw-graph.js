/** @import { GraphOutline } from "../types.js" */
import { Graph, layout } from "@dagrejs/dagre";
import { html } from "htm/preact";

const CHARACTER_WIDTH = 7.3;
const NODE_HEIGHT = 28;

/** @param {string} node */
const labelOf = (node) => node.replace(/^__(.*)__$/, "$1");

/** A line that rounds each bend. @param {{ x: number, y: number }[]} points */
function curve(points) {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1];
      if (index === 0 || !next) return `${index === 0 ? "M" : "L"}${x},${y}`;
      return `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}`;
    })
    .join(" ");
}

/** @param {GraphOutline} outline @param {string[]} steps The nodes that ran, in order. */
export function drawGraph({ name, nodes, edges }, steps) {
  const graph = new Graph().setGraph({ ranksep: 34, nodesep: 16, edgesep: 14, marginx: 8, marginy: 8 });
  for (const node of nodes)
    graph.setNode(node, { width: labelOf(node).length * CHARACTER_WIDTH + 20, height: NODE_HEIGHT });
  // Dagre breaks cycles in the order that it meets edges, so this keeps the nodes in their declared order.
  const inOrder = edges.toSorted((a, b) => nodes.indexOf(a.target) - nodes.indexOf(b.target));
  for (const { source, target } of inOrder) graph.setEdge(source, target, {});
  layout(graph);

  const lines = edges.map(({ source, target, conditional }) => {
    const taken = steps.some((step, index) => step === source && steps[index + 1] === target);
    return html`<path class="edge ${taken ? "taken" : ""} ${conditional ? "conditional" : ""}"
      d=${curve(graph.edge(source, target).points)} marker-end="url(#${name}-${taken})" />`;
  });
  const boxes = nodes.map((node) => {
    const { x, y, width, height } = graph.node(node);
    const waiting = name === "main" && node === steps.at(-1);
    return html`<g class="node ${steps.includes(node) ? "taken" : ""} ${waiting ? "waiting" : ""}">
      <rect x=${x - width / 2} y=${y - height / 2} width=${width} height=${height} rx=${node.startsWith("__") ? 14 : 6} />
      <text x=${x} y=${y}>${labelOf(node)}</text>
    </g>`;
  });
  const arrowheads = [true, false].map(
    (taken) =>
      html`<marker id="${name}-${taken}" class=${taken ? "taken" : ""} markerUnits="userSpaceOnUse"
        markerWidth="8" markerHeight="8" refX="7" refY="4" orient="auto"><path d="M0,0.5 L8,4 L0,7.5z" /></marker>`,
  );
  const { width, height } = graph.graph();
  return html`<svg width=${width} viewBox="0 0 ${width} ${height}" aria-hidden="true">${arrowheads}${lines}${boxes}</svg>`;
}
