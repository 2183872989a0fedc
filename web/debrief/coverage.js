/** @import { Category, DebriefView } from "../types.js" */
import { html } from "htm/preact";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { bar } from "./charts.js";
import { messageLink } from "./message-link.js";

/** @param {DebriefView["categories"][number]["known"]} facts */
export const factList = (facts) =>
  html`<ul class="facts">
    ${facts.map(
      ({ topic, statement, messageId, revealed, question }) =>
        html`<li>
          <div class="row">
            <strong>${topic}</strong>${messageLink(messageId)}
            ${revealed && html`<span class="status open">${t().debrief.revealed}</span>`}
          </div>
          <p>${statement}</p>
          ${question && html`<p class="hint">${t().debrief.couldHaveAsked}${question}</p>`}
        </li>`,
    )}
  </ul>`;

/** @param {{ debrief: DebriefView, onReveal: (category: Category) => unknown }} props */
export function Coverage({ debrief, onReveal }) {
  const words = t().debrief;
  return debrief.categories.map(
    ({ category, found, total, share, known, hidden }) =>
      html`<details class="category" key=${category}>
        <summary>
          ${icon("chevronRight")}<span>${t().categories[category]}</span>${bar(share)}
          <span class="figure">${Math.round(100 * share)}%</span><span class="figure hint">${found}/${total}</span>
        </summary>
        ${factList(known)}
        ${
          hidden > 0 &&
          html`<p class="row spread hint">
            ${words.stillHidden(hidden)}
            <button type="button" class="quiet small" onClick=${() => onReveal(category)}>${icon("eye")}${words.revealOne}</button>
          </p>`
        }
      </details>`,
  );
}
