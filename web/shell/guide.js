import { signal } from "@preact/signals";
import { html } from "htm/preact";
import { Dialog } from "../shared/dialog.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { route } from "../shared/router.js";
import { stageUrl } from "./stages.js";

const shown = signal(/** @type {number | null} */ (null));

/** @param {number | null} stage Counted from 0; null closes the guide. */
export function openGuide(stage) {
  shown.value = stage;
}

/** @param {string} title @param {string[]} lines @param {boolean} [open] */
const entry = (title, lines, open = false) =>
  html`<details open=${open}>
    <summary>${icon("chevronRight")}${title}</summary>
    <ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>
  </details>`;

export function Guide() {
  const words = t().guide;
  const index = shown.value;
  const stage = index === null ? undefined : words.stages[index];
  if (index === null || !stage) return null;
  const url = stageUrl(index, route.value.practiceId);
  return html`<${Dialog} title=${words.title} size="wide" onClose=${() => openGuide(null)}>
    <div class="segmented wrap" role="group" aria-label=${t().sidebar.stages}>
      ${words.stages.map(
        ({ name }, other) =>
          html`<button type="button" aria-pressed=${other === index} onClick=${() => openGuide(other)}>
            ${other + 1} ${name}
          </button>`,
      )}
    </div>
    <div class="guide" key=${index}>
      <h3>${words.goal}</h3>
      <p>${stage.goal}</p>
      ${entry(words.tasks, stage.tasks, true)}
      ${entry(words.questions, stage.questions)}
      ${entry(words.deliverable, stage.deliverable)}
      ${entry(words.done, stage.done)}
    </div>
    ${url && html`<div class="row end"><a class="button" href=${url} onClick=${() => openGuide(null)}>${words.open(stage.name)}${icon("arrowRight")}</a></div>`}
  <//>`;
}
