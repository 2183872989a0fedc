/** @import { Editor, StepKind } from "../types.js" */
/** @import { Canvas } from "./canvas.js" */
import { html } from "htm/preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { iconButton } from "../shared/controls.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { createCanvas } from "./canvas.js";
import { shapes } from "./icons.js";
import { ADDABLE_KINDS, KIND_SHAPES } from "./kinds.js";
import { Minimap } from "./minimap.js";
import { nudge, ShortcutList } from "./shortcuts.js";

const DRAGGED_KIND = "application/x-step-kind";
const ZOOM_STEP = 1.25;

/** Buttons to click, or to drag onto the canvas. @param {(kind: StepKind) => unknown} onAdd @param {boolean} disabled */
export function palette(onAdd, disabled) {
  const words = t().design;
  return ADDABLE_KINDS.map((kind) => {
    const onDragStart = (/** @type {DragEvent} */ event) => event.dataTransfer?.setData(DRAGGED_KIND, kind);
    return html`<button type="button" class="quiet small" draggable=${true} disabled=${disabled} title=${words.kindHints[kind]}
      aria-label=${words.addStep(words.kinds[kind])} onDragStart=${onDragStart} onClick=${() => onAdd(kind)}>
      ${icon(KIND_SHAPES[kind])}${words.kinds[kind]}
    </button>`;
  });
}

/** @param {Editor} editor */
export const tidyUp = (editor) =>
  editor.attempt(async () => {
    if (editor.edit((await import("./layout.js")).laidOut)) editor.viewport.fit();
  });

/** @param {{ editor: Editor, canvas: Canvas }} props */
function Controls({ editor, canvas }) {
  const words = t().design;
  const [keysShown, showKeys] = useState(false);
  const { graph, armed } = canvas;
  const { steps, edges } = editor.design.value;
  const readOnly = Boolean(editor.preview.value);
  const zoom = (/** @type {number} */ factor) => graph.zoomTo(graph.zoom() * factor);
  const hint = armed.value
    ? words.pickOtherPort
    : edges.length > 0
      ? ""
      : steps.length > 2
        ? words.howToConnect
        : words.howToStart;
  return html`
    <div class="palette floating" role="group" aria-label=${words.palette}>${palette(editor.addStep, readOnly)}</div>
    <p class="canvas-hint hint" role="status">${!readOnly && hint}</p>
    <div class="view-controls floating">
      ${iconButton(shapes.zoomOut, words.zoomOut, () => zoom(1 / ZOOM_STEP))}
      ${iconButton(shapes.zoomIn, words.zoomIn, () => zoom(ZOOM_STEP))}
      ${iconButton(shapes.fit, words.fit, canvas.fit)}
      ${iconButton(shapes.layout, words.tidyUp, () => tidyUp(editor), readOnly)}
      ${iconButton(shapes.keyboard, words.shortcuts, () => showKeys(true))}
    </div>
    <${Minimap} editor=${editor} canvas=${canvas} />
    ${keysShown && html`<${ShortcutList} onClose=${() => showKeys(false)} />`}
  `;
}

/** @param {{ editor: Editor }} props */
export function CanvasView({ editor }) {
  const container = useRef(/** @type {HTMLElement | null} */ (null));
  const [canvas, setCanvas] = useState(/** @type {Canvas | null} */ (null));
  useLayoutEffect(() => {
    const created = container.current && createCanvas(container.current, editor);
    setCanvas(created);
    return created?.dispose;
  }, [editor]);

  /** @param {DragEvent} event */
  function onDrop(event) {
    const kind = ADDABLE_KINDS.find((name) => name === event.dataTransfer?.getData(DRAGGED_KIND));
    if (!kind || !canvas) return;
    event.preventDefault();
    const { x, y } = canvas.graph.snapToGrid(event.clientX, event.clientY);
    editor.addStep(kind, { x: x - 100, y: y - 30 });
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key === "Escape" && canvas) canvas.armed.value = null;
    nudge(editor, event);
  }

  // X6 cancels the press that would move the focus, and Delete would then go to the last text field.
  const takeFocus = (/** @type {{ currentTarget: HTMLElement }} */ event) => event.currentTarget.focus();
  const allowDrop = (/** @type {DragEvent} */ event) =>
    event.dataTransfer?.types.includes(DRAGGED_KIND) && event.preventDefault();

  return html`<div class="canvas">
    <div class="surface" tabindex="0" role="application" aria-label=${t().design.canvasLabel}
      onPointerDown=${takeFocus} onKeyDown=${onKeyDown} onDragOver=${allowDrop} onDrop=${onDrop}>
      <div ref=${container} />
    </div>
    ${canvas && html`<${Controls} editor=${editor} canvas=${canvas} />`}
  </div>`;
}
