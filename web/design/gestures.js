/** @import { Graph } from "@antv/x6" */
/** @import { Editor } from "../types.js" */
import { signal } from "@preact/signals";

const CLICK_SLACK = 6;

/** A click or tap on one port and then on another. Returns the port that is waiting. @param {Graph} graph @param {Editor} editor */
export function connectByClicks(graph, editor) {
  const armed = signal(/** @type {Element | null} */ (null));
  const stepOf = (/** @type {Element} */ port) => graph.findViewByElem(port)?.cell.id ?? "";
  const isOutput = (/** @type {Element} */ port) => port.classList.contains("out");
  /** @type {PointerEvent | undefined} */
  let press;

  // Pointer events, because X6 reports no click on a port from a touch.
  graph.container.addEventListener("pointerdown", (event) => {
    press = event;
  });
  graph.container.addEventListener("pointerup", ({ x, y }) => {
    const [first, port] = [armed.value, press?.target];
    const clicked = press && Math.hypot(x - press.x, y - press.y) < CLICK_SLACK && !editor.preview.value;
    armed.value = null;
    if (!clicked || !(port instanceof Element) || !port.matches(".port") || port === first) return;
    if (!first || isOutput(first) === isOutput(port)) {
      armed.value = port;
      return;
    }
    const [from, to] = isOutput(first) ? [first, port] : [port, first];
    // After the click's own selection, which would replace that of the new edge.
    setTimeout(editor.connect, 0, stepOf(from), stepOf(to));
  });
  armed.subscribe((port) => {
    graph.container.querySelector(".armed")?.classList.remove("armed");
    port?.classList.add("armed");
  });
  return armed;
}

/** In proportion to the distance scrolled: X6's fixed step for each event makes a trackpad unusable. @param {Graph} graph */
export function zoomByWheel(graph) {
  /** @param {WheelEvent} event */
  function onWheel(event) {
    event.preventDefault();
    const { deltaX, deltaY, deltaMode, ctrlKey, clientX, clientY } = event;
    if (Math.abs(deltaX) > Math.abs(deltaY)) return void graph.translateBy(-deltaX, 0);
    // A pinch comes with Ctrl held and small deltas. Mode 1 counts lines.
    const distance = Math.max(-150, Math.min(150, deltaY * (deltaMode === 1 ? 30 : ctrlKey ? 6 : 1)));
    graph.zoomTo(graph.zoom() * Math.exp(-distance / 900), { center: graph.clientToGraph(clientX, clientY) });
  }
  graph.container.addEventListener("wheel", onWheel, { passive: false });
}
