/** @import { Editor } from "../types.js" */
/** @import { Canvas } from "./canvas.js" */
import { useComputed } from "@preact/signals";
import { html } from "htm/preact";
import { sizeOf } from "./edits.js";

const MARGIN = 200;

// X6's own minimap draws every cell a second time, and without its Scroller it pans to the wrong place.

/** @param {{ editor: Editor, canvas: Canvas }} props */
export function Minimap({ editor, canvas }) {
  const map = useComputed(() => {
    const { steps } = editor.design.value;
    const [xs, ys] = [steps.map(({ x }) => x), steps.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
    return {
      viewBox: [left, top, Math.max(...xs) + 2 * MARGIN - left, Math.max(...ys) + 1.3 * MARGIN - top].join(" "),
      path: steps
        .map((step) => `M${step.x} ${step.y}h${sizeOf(step).width}v${sizeOf(step).height}H${step.x}z`)
        .join(""),
    };
  }).value;

  /** @param {PointerEvent & { currentTarget: SVGSVGElement }} event */
  function panTo({ buttons, clientX, clientY, currentTarget, pointerId }) {
    if (buttons !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    canvas.graph.centerPoint(x, y);
  }

  const { x, y, width, height } = canvas.area.value;
  return html`<svg class="minimap floating" viewBox=${map.viewBox} aria-hidden="true" onPointerDown=${panTo} onPointerMove=${panTo}>
    <path d=${map.path} />
    <rect x=${x} y=${y} width=${width} height=${height} />
  </svg>`;
}
