/** @import { Editor } from "../types.js" */
import { html } from "htm/preact";
import { Dialog } from "../shared/dialog.js";
import { t } from "../shared/language.js";

/** `mod` is Ctrl or ⌘. @param {Editor} editor @returns {Record<string, () => unknown>} */
const shortcutsOf = (editor) => ({
  "mod+z": editor.undo,
  "mod+shift+z": editor.redo,
  "mod+y": editor.redo,
  "mod+c": editor.copy,
  "mod+x"() {
    editor.copy();
    editor.removeSelected();
  },
  "mod+v": editor.paste,
  "mod+d": editor.duplicate,
  "mod+a": () => editor.select(editor.design.value.steps.map(({ id }) => id)),
  "mod+s": editor.save,
  delete: editor.removeSelected,
  backspace: editor.removeSelected,
  escape: () => editor.select([]),
});

/** Returns the way to stop listening. @param {Editor} editor */
export function listenForShortcuts(editor) {
  const shortcuts = shortcutsOf(editor);
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const inField =
      event.target instanceof Element &&
      event.target.matches("input:not([type=checkbox]), textarea, select, [contenteditable]");
    if (inField || event.altKey || document.querySelector("dialog[open]")) return;
    const keys = [(event.ctrlKey || event.metaKey) && "mod", event.shiftKey && "shift", event.key.toLowerCase()];
    const name = keys.filter(Boolean).join("+");
    const copyingText = name === "mod+c" && getSelection()?.toString();
    // Far from the canvas and the list's rows, the selection is out of mind.
    const deletesUnseen =
      /^(?:delete|backspace)$/.test(name) &&
      !document.activeElement?.matches("body, .surface, #step-list, .step-row > .line *");
    if (!shortcuts[name] || copyingText || deletesUnseen) return;
    event.preventDefault();
    shortcuts[name]();
  }
  addEventListener("keydown", onKeyDown);
  return () => removeEventListener("keydown", onKeyDown);
}

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-10, 0], ArrowRight: [10, 0], ArrowUp: [0, -10], ArrowDown: [0, 10] };

/** Only while the canvas has the focus: elsewhere the arrows scroll. @param {Editor} editor @param {KeyboardEvent} event */
export function nudge(editor, event) {
  const offset = ARROWS[event.key];
  if (!offset || event.altKey) return;
  event.preventDefault();
  editor.changeSelected(({ x, y }) => ({ x: x + offset[0], y: y + offset[1] }), `nudge ${editor.selection.value}`);
}

/** @param {{ onClose: () => void }} props */
export function ShortcutList({ onClose }) {
  const words = t().design;
  return html`<${Dialog} title=${words.shortcuts} onClose=${onClose}>
    <dl class="shortcuts">${words.shortcutList.map(([action, keys]) => html`<dt>${action}</dt><dd>${keys}</dd>`)}</dl>
    <p class="hint">${words.shortcutNote}</p>
  <//>`;
}
