/** @import { ComponentChildren } from "preact" */
/** @import { IconName } from "./icon.js" */
import { html } from "htm/preact";
import { icon } from "./icon.js";

/** @param {IconName} name @param {string} label @param {() => unknown} onClick */
export const iconButton = (name, label, onClick, disabled = false) =>
  html`<button type="button" class="quiet square" disabled=${disabled} aria-label=${label} title=${label} onClick=${onClick}>
    ${icon(name)}
  </button>`;

/** @param {"info" | "warning" | "error"} tone @param {ComponentChildren} text @param {ComponentChildren} [actions] */
export const notice = (tone, text, actions) =>
  html`<div class="notice ${tone}" role=${tone === "error" ? "alert" : "status"}>
    <div class="notice-text">${icon(tone === "info" ? "info" : "circleAlert")}<div>${text}</div></div>
    ${actions && html`<div class="row">${actions}</div>`}
  </div>`;

/** @param {string | undefined} error */
export const errorNotice = (error) => (error ? notice("error", error) : null);

/** @param {string} title @param {ComponentChildren} body */
export const section = (title, body) => html`<section aria-label=${title}><h3>${title}</h3>${body}</section>`;

/** @param {string} text */
export const progress = (text) => html`<span class="progress" role="status"><span class="spinner" />${text}</span>`;

/**
 * @template {string} T
 * @param {string} label
 * @param {Record<T, string>} options
 * @param {T} value
 * @param {(value: T) => unknown} onChange
 */
export function select(label, options, value, onChange) {
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const change = (event) => onChange(/** @type {T} */ (event.currentTarget.value));
  return html`<select aria-label=${label} title=${label} value=${value} onChange=${change}>
    ${Object.entries(options).map(([key, text]) => html`<option value=${key}>${text}</option>`)}
  </select>`;
}

/**
 * @template {string} T
 * @param {string} label
 * @param {Record<T, string>} options
 * @param {T} value
 * @param {(value: T) => unknown} onChange
 */
export const segmented = (label, options, value, onChange) =>
  html`<div class="segmented" role="group" aria-label=${label}>
    ${Object.entries(options).map(
      ([key, text]) =>
        html`<button type="button" aria-pressed=${key === value} onClick=${() => onChange(/** @type {T} */ (key))}>
          ${text}
        </button>`,
    )}
  </div>`;

/**
 * A box that grows with its text. With `onEnter`, Enter submits and Shift+Enter breaks the line.
 * @param {{ label: string, value: string, onInput: (text: string) => void, onEnter?: () => unknown,
 *   placeholder?: string, id?: string }} box
 */
export function textBox({ label, value, onInput, onEnter, placeholder, id }) {
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    // Enter also confirms an input method's candidate; Safari reports that only as keyCode 229.
    const composing = event.isComposing || event.keyCode === 229;
    if (!onEnter || event.key !== "Enter" || event.shiftKey || composing) return;
    event.preventDefault();
    onEnter();
  }
  /** @param {{ currentTarget: HTMLTextAreaElement }} event */
  const input = (event) => onInput(event.currentTarget.value);
  return html`<textarea id=${id} aria-label=${label} rows="2" value=${value} placeholder=${placeholder}
    onInput=${input} onKeyDown=${onKeyDown} />`;
}

/** Waits for the next draw, which may be what puts the element on the page. @param {string} id */
export const focusSoon = (id) => requestAnimationFrame(() => document.getElementById(id)?.focus());
