/** @import { Cell, Graph } from "@antv/x6" */
/** @import { Editor } from "../types.js" */
import { effect, signal } from "@preact/signals";
import { focusSoon } from "../shared/controls.js";
import { designDrawer } from "./draw-design.js";
import { changeSteps } from "./edits.js";
import { connectByClicks, zoomByWheel } from "./gestures.js";
import { X6 } from "./x6.js";

/** @typedef {ReturnType<typeof createCanvas>} Canvas */

const READABLE_ZOOM = 0.6;

/** @param {HTMLElement} container @param {Editor} editor */
function createGraph(container, { design, preview }) {
  /** @param {Cell | null | undefined} cell */
  const kindOf = (cell) => design.peek().steps.find(({ id }) => id === cell?.id)?.kind;
  /** @type {Graph} */
  const graph = new X6.Graph({
    container,
    autoResize: true,
    // Drawn later, a cell that is removed and then restored by undo leaves its old view behind.
    async: false,
    grid: 10,
    panning: true,
    scaling: { min: 0.05, max: 2 },
    preventDefaultContextMenu: false,
    clickThreshold: 3,
    magnetThreshold: "onleave",
    interacting: () => ({ nodeMovable: !preview.peek(), magnetConnectable: !preview.peek(), edgeMovable: false }),
    connecting: {
      sourceAnchor: "out",
      targetAnchor: "in",
      connectionPoint: "anchor",
      allowBlank: false,
      allowEdge: false,
      // Measured from a step's outline, inside it too, so it has to exceed half a step's height.
      snap: { radius: 34, anchor: "bbox" },
      createEdge: () => graph.createEdge({ zIndex: 0, connector: "flow" }),
      validateMagnet: ({ magnet }) => magnet.classList.contains("out"),
      // A step loops to itself only at its own input port, so that a slip of the mouse draws nothing.
      validateConnection: ({ sourceCell, targetCell, targetMagnet }) =>
        kindOf(targetCell) !== "start" &&
        (targetCell !== sourceCell || Boolean(targetMagnet?.classList.contains("in"))),
    },
  });
  return graph;
}

/** The design is the one source of truth: gestures edit it, and the graph is drawn from it. @param {HTMLElement} container @param {Editor} editor */
export function createCanvas(container, editor) {
  const graph = createGraph(container, editor);
  const selection = new X6.Selection({
    rubberband: true,
    modifiers: "shift",
    multipleSelectionModifiers: ["shift", "ctrl", "meta"],
  });
  graph.use(selection).use(new X6.Snapline({ tolerance: 6 }));
  const armed = connectByClicks(graph, editor);
  zoomByWheel(graph);
  const area = signal(graph.getGraphArea());
  const draw = designDrawer(graph, editor);
  let following = false;

  /** The graph reports changes that came from the editor too. @param {() => void} change */
  function follow(change) {
    following = true;
    change();
    const ids = editor.selection.value;
    const shown = selection.cells.map(({ id }) => id);
    if (ids.length !== shown.length || ids.some((id) => !shown.includes(id))) selection.reset(ids);
    following = false;
  }

  /** For the palette, and for the hint under it that shows until there is an edge. */
  const headroom = () => (editor.design.peek().edges.length > 0 ? 70 : 110);

  function fit() {
    const box = graph.getAllCellsBBox();
    if (box && container.clientWidth > 0)
      graph.zoomToRect(box, {
        padding: { top: headroom(), bottom: 40, left: 40, right: 40 },
        maxScale: 1,
      });
  }

  /** As much as can be read, from the start down. */
  function open() {
    fit();
    const start = graph.getCellById(editor.design.peek().steps.find(({ kind }) => kind === "start")?.id ?? "");
    if (graph.zoom() >= READABLE_ZOOM || !start) return;
    const { x, y } = start.getBBox().getTopCenter();
    graph.zoomTo(READABLE_ZOOM);
    graph.centerPoint(x, y + (container.clientHeight / 2 - headroom()) / READABLE_ZOOM);
  }

  /** @param {string} [id] */
  function bringIntoView(id = "") {
    const centre = graph.getCellById(id)?.getBBox().getCenter();
    const clearOfControls = graph.getGraphArea().inflate(0, -60 / graph.zoom());
    if (centre && !clearOfControls.containsPoint(centre)) graph.centerPoint(centre.x, centre.y);
  }

  graph.on("selection:changed", ({ selected }) => following || editor.select(selected.map(({ id }) => id)));
  graph.on("cell:dblclick", ({ cell }) => {
    editor.show(cell.id);
    focusSoon(cell.isEdge() ? `condition-${cell.id}` : "step-name");
  });
  graph.on(
    "node:moved",
    ({ node }) => editor.selection.value.includes(node.id) || setTimeout(editor.select, 0, [node.id]),
  );
  graph.on("node:moved", () =>
    editor.edit((design) =>
      changeSteps(design, ({ id, x, y }) => {
        const at = graph.getCellById(id).getBBox();
        return (at.x !== x || at.y !== y) && { x: Math.round(at.x), y: Math.round(at.y) };
      }),
    ),
  );
  graph.on("edge:connected", ({ edge }) => {
    const [from, to] = [edge.getSourceCellId(), edge.getTargetCellId()];
    // The dragged line gives way to the design's own edge, once X6 has finished with it.
    setTimeout(() => {
      edge.remove();
      editor.connect(from, to);
    });
  });
  for (const event of ["translate", "scale", "resize"]) {
    graph.on(event, () => {
      area.value = graph.getGraphArea();
    });
  }

  const stops = [
    effect(() => follow(draw)),
    effect(() => {
      const [lit, { steps, edges }] = [editor.lit.value, editor.design.value];
      container.classList.toggle("lit", lit.size > 0);
      for (const { id } of [...steps, ...edges]) {
        const element = graph.findViewByCell(id)?.container;
        if (element && element.getAttribute("data-lit") !== (lit.get(id) ?? null)) {
          if (lit.has(id)) element.setAttribute("data-lit", `${lit.get(id)}`);
          else element.removeAttribute("data-lit");
        }
      }
    }),
    effect(() => bringIntoView([...editor.lit.value].findLast(([, how]) => how !== "taken")?.[0])),
    editor.design.subscribe(() => {
      armed.value = null;
    }),
    effect(() => bringIntoView(editor.opened.value)),
  ];
  open();
  Object.assign(editor.viewport, { fit: open, centre: () => graph.getGraphArea().getCenter() });

  return {
    graph,
    area,
    armed,
    fit,
    dispose() {
      for (const stop of stops) stop();
      following = true;
      graph.dispose();
    },
  };
}
