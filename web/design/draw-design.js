/** @import { Graph } from "@antv/x6" */
/** @import { Editor } from "../types.js" */
import { edgeMetadata, stepMarkup } from "./cells.js";
import { routeEdges } from "./edge-paths.js";
import { sizeOf } from "./edits.js";
import { X6 } from "./x6.js";

/** Returns a function that brings the graph into step with the design, and touches only the cells that differ. @param {Graph} graph @param {Editor} editor */
export function designDrawer(graph, { design, problems, problemsByStep, agents }) {
  /** What each cell was last drawn from. @type {Map<string, string>} */
  let drawn = new Map();
  /** @type {ReturnType<typeof routeEdges>} */
  let routes = new Map();

  return () => {
    const { steps, edges } = design.value;
    /** @type {typeof drawn} */
    const wanted = new Map();
    /** @param {string} id @param {unknown} look */
    const differs = (id, look) => wanted.set(id, JSON.stringify(look)).get(id) !== drawn.get(id);

    const newNodes = steps.flatMap((step) => {
      const { id, x, y } = step;
      const markup = stepMarkup(step, { problems: problemsByStep.value.get(id) ?? [], agents: agents.value });
      const changed = differs(id, markup);
      // Against the design, not the node, so that a drag under way is left alone.
      const moved = differs(`${id} at`, [x, y]);
      const node = graph.getCellById(id);
      if (!node?.isNode()) return new X6.Node({ id, x, y, ...sizeOf(step), markup, zIndex: 1 });
      if (changed) node.setMarkup(markup).setSize(sizeOf(step));
      if (moved) node.setPosition(x, y);
      return [];
    });

    if (drawn.size > 0) graph.addCell(newNodes);

    const faulty = new Set(problems.value.flatMap(({ edgeIds = [] }) => edgeIds));
    routes = routeEdges(design.value, routes);
    const newEdges = edges.flatMap((edge) => {
      const metadata = edgeMetadata(edge, { detour: routes.get(edge.id)?.detour, faulty: faulty.has(edge.id) });
      const changed = differs(edge.id, metadata);
      const line = graph.getCellById(edge.id);
      if (!line?.isEdge()) return graph.createEdge(metadata);
      const { source, target, connector, attrs, labels } = metadata;
      if (changed)
        line
          .setSource({ cell: source })
          .setTarget({ cell: target })
          .setConnector(connector)
          .setAttrs(attrs)
          .setLabels(labels);
      return [];
    });

    if (drawn.size === 0) graph.resetCells([...newNodes, ...newEdges]);
    else {
      // Removing a node removes its edges, so those that now lead elsewhere have been moved first.
      graph.removeCells([...drawn.keys()].flatMap((id) => (!wanted.has(id) && graph.getCellById(id)) || []));
      graph.addCell(newEdges);
    }
    drawn = wanted;
  };
}
