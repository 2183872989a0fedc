/** @import { ComponentChildren } from "preact" */
/** @import { Editor, Requirement } from "../types.js" */
import { html } from "htm/preact";
import { useState } from "preact/hooks";
import { select } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { nameOf } from "./editor.js";

/** @param {string} label @param {ComponentChildren} control */
export const field = (label, control) => html`<label class="field"><span>${label}</span>${control}</label>`;

/** @param {string} value @param {(text: string) => unknown} onText @param {Record<string, unknown>} [attributes] */
export function textField(value, onText, attributes) {
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const onInput = (event) => onText(event.currentTarget.value);
  return html`<input type="text" autocomplete="off" value=${value} onInput=${onInput} ...${attributes} />`;
}

/** @param {string} text */
const namesIn = (text) => text.split(/[,，、;；]/).flatMap((name) => name.trim() || []);

/** Names between commas. What was typed stays for as long as it means the same. @param {{ names: string[], placeholder: string, list?: string, onNames: (names: string[]) => unknown }} props */
export function NamesField({ names, placeholder, list, onNames }) {
  const [typed, setTyped] = useState("");
  const joined = names.join(", ");
  /** @param {string} text */
  function onText(text) {
    setTyped(text);
    onNames(namesIn(text));
  }
  return textField(namesIn(typed).join(", ") === joined ? typed : joined, onText, { placeholder, list });
}

/** With a button, because arrow keys change a closed list's value. @param {{ label: string, action: string, options: Record<string, string>, onPick: (value: string) => unknown }} props */
export function Picker({ label, action, options, onPick }) {
  const [chosen, choose] = useState("");
  const value = Object.hasOwn(options, chosen) ? chosen : "";
  function pick() {
    choose("");
    onPick(value);
  }
  return html`<div class="line">
    ${select(label, { "": label, ...options }, value, choose)}
    <button type="button" aria-disabled=${!value} onClick=${() => value && pick()}>${action}</button>
  </div>`;
}

/** The steps that pass `test`, by id, numbered as in the list. @param {Editor} editor @param {(step: import("../types.js").Step) => boolean} test */
export const stepOptions = ({ design }, test) =>
  Object.fromEntries(
    design.value.steps.flatMap((step, index) => (test(step) ? [[step.id, `${index + 1}. ${nameOf(step)}`]] : [])),
  );

/** @param {Requirement} item */
export const unsettledLabel = ({ status }) =>
  status !== "confirmed" && html`<span class="status ${status}">${t().document.statuses[status]}</span>`;
