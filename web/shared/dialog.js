/** @import { ComponentChildren } from "preact" */
import { signal } from "@preact/signals";
import { html } from "htm/preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { iconButton } from "./controls.js";
import { t } from "./language.js";

/**
 * A native modal dialog, open for as long as it is drawn.
 * @param {{ title: string, size?: "wide" | "full", onClose: () => void, children: ComponentChildren }} props
 */
export function Dialog({ title, size, onClose, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing, unlike removing, hands the focus back.
    return () => dialog?.close();
  }, []);
  // `close` comes a frame after Esc, when a quick Enter may have opened the next dialog. `cancel` comes at once.
  const onGone = (/** @type {{ currentTarget: Element }} */ event) => event.currentTarget.isConnected && onClose();
  return html`<dialog ref=${element} class=${size} aria-labelledby=${titleId} closedby="any" onCancel=${onClose} onClose=${onGone}>
    <header><h2 id=${titleId}>${title}</h2>${iconButton("x", t().close, onClose)}</header>
    <div class="dialog-body">${children}</div>
  </dialog>`;
}

/** @typedef {{ title: string, body: ComponentChildren, action: string, danger?: boolean }} Question */

const asked = signal(/** @type {(Question & { answer: (yes: boolean) => void }) | null} */ (null));

/** @param {Question} question @returns {Promise<boolean>} */
export function confirmFirst(question) {
  return new Promise((resolve) => {
    asked.value = {
      ...question,
      answer(yes) {
        asked.value = null;
        resolve(yes);
      },
    };
  });
}

export function Confirmation() {
  if (!asked.value) return null;
  const { title, body, action, danger, answer } = asked.value;
  return html`<${Dialog} title=${title} onClose=${() => answer(false)}>
    <div class="prose">${body}</div>
    <div class="row end">
      <button type="button" autofocus=${danger} onClick=${() => answer(false)}>${t().cancel}</button>
      <button type="button" autofocus=${!danger} class=${danger ? "danger" : "primary"} onClick=${() => answer(true)}>
        ${action}
      </button>
    </div>
  <//>`;
}
