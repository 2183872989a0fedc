/** @import { Editor, Requirement } from "../types.js" */
import { html } from "htm/preact";
import { useMemo, useState } from "preact/hooks";
import { focusSoon, iconButton, segmented } from "../shared/controls.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { storedSignal } from "../shared/storage.js";
import { nameOf } from "./editor.js";
import { markMetOutside } from "./edits.js";
import { textField, unsettledLabel } from "./fields.js";

/** The ids of the confirmed items that nothing meets yet. @param {Editor} editor */
export const unservedIds = ({ problems }) =>
  problems.value.flatMap(({ code, itemIds = [] }) => (code === "unserved" ? itemIds : []));

/** @param {{ editor: Editor, item: Requirement, unserved: boolean }} props */
function RequirementRow({ editor, item, unserved }) {
  const words = t().design;
  const typed = useMemo(
    () =>
      storedSignal(
        sessionStorage,
        `${editor.session.id}:${editor.path}/outside/${item.id}`,
        /** @type {string | null} */ (null),
      ),
    [editor, item.id],
  );
  const reason = typed.value;
  function setReason(/** @type {string | null} */ text) {
    typed.value = text;
  }
  const { id, category, status, text } = item;
  const { steps, metOutside } = editor.design.value;
  const outside = metOutside.find(({ itemId }) => itemId === id);
  const unlinked = editor.selectedSteps.value.filter(({ serves }) => !serves.includes(id));
  const mark = (/** @type {string} */ why) => editor.edit((design) => markMetOutside(design, id, why.trim()));
  const link = () => editor.changeSelected(({ serves }) => ({ serves: [...new Set([...serves, id])] }));

  function askForReason() {
    setReason("");
    focusSoon(`reason-${id}`);
  }
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (reason?.trim() && mark(reason)) setReason(null);
  }

  const [only] = unlinked.length === 1 ? unlinked : [];
  return html`<li class="requirement" aria-label=${id}>
    <div class="row">
      <span class="source-id">${id}</span><span class="hint grow">${t().categories[category]}</span>
      ${unsettledLabel(item)}${unserved && html`<span class="status open">${words.noStepYet}</span>`}
    </div>
    <p>${text}</p>
    <fieldset class="row" disabled=${Boolean(editor.preview.value)}>
      ${steps
        .filter(({ serves }) => serves.includes(id))
        .map(
          (step) =>
            html`<button type="button" class="evidence" onClick=${() => editor.show(step.id)}>${icon("check")}<span>${nameOf(step)}</span></button>`,
        )}
      ${
        unlinked.length > 0 &&
        html`<button type="button" class="quiet small" onClick=${link}>
          ${icon("plus")}<span>${only ? words.linkToStep(nameOf(only)) : words.linkToSelected(unlinked.length)}</span>
        </button>`
      }
      ${
        status === "confirmed" &&
        !outside &&
        reason === null &&
        html`<button type="button" class="quiet small" onClick=${askForReason}>${words.metOutside}…</button>`
      }
      ${
        outside &&
        html`<div class="line grow">
          <p class="grow"><strong>${words.metOutside}</strong> ${outside.reason}</p>
          ${iconButton("x", words.unmark, () => mark(""))}
        </div>`
      }
    </fieldset>
    ${
      reason !== null &&
      html`<form class="line" onSubmit=${submit}>
        ${textField(reason, setReason, { id: `reason-${id}`, "aria-label": words.outsideReason, placeholder: words.outsideReason })}
        <button type="submit" disabled=${!reason.trim()}>${words.mark}</button>
        ${iconButton("x", t().cancel, () => setReason(null))}
      </form>`
    }
  </li>`;
}

/** @param {{ editor: Editor }} props */
export function RequirementsPanel({ editor }) {
  const words = t().design;
  const [filter, setFilter] = useState(/** @type {"all" | "unserved"} */ ("all"));
  const unserved = unservedIds(editor);
  const shown = editor.requirements.filter(({ id }) => filter === "all" || unserved.includes(id));
  const filters = {
    all: words.allItems(editor.requirements.length),
    unserved: `${words.noStepYet} ${unserved.length}`,
  };
  return html`<div class="scroll padded" tabindex="0">
    ${segmented(words.filter, filters, filter, setFilter)}
    <p class="hint">${unserved.length > 0 || editor.invalid.value ? words.howToLink : words.allServed}</p>
    <ul>${shown.map((item) => html`<${RequirementRow} key=${item.id} editor=${editor} item=${item} unserved=${unserved.includes(item.id)} />`)}</ul>
  </div>`;
}
