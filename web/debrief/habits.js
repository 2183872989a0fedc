/** @import { DebriefView } from "../types.js" */
import { html } from "htm/preact";
import { t } from "../shared/language.js";
import { messageLink } from "./message-link.js";

/** @typedef {DebriefView["toChange"][number]} Habit */

const SHOWN = 2;

/** @param {Habit["examples"]} examples */
const quotes = (examples) =>
  examples.map(({ messageId, text }) => html`<blockquote>${messageLink(messageId)} ${text}</blockquote>`);

/** @param {Habit[]} habits @param {string} none What to say if there are none. */
export function habitList(habits, none) {
  const words = t().debrief;
  if (habits.length === 0) return html`<p class="hint">${none}</p>`;
  return habits.map(
    ({ id, title, advice, better, examples }) =>
      html`<div class="entry" key=${id}>
        <h4>${title}</h4>
        <p>${advice}</p>
        ${quotes(examples.slice(0, SHOWN))}
        ${
          examples.length > SHOWN &&
          html`<details>
            <summary class="hint">${words.moreTurns(examples.length - SHOWN)}</summary>
            ${quotes(examples.slice(SHOWN))}
          </details>`
        }
        ${better && html`<p class="better"><strong>${words.tryThis}</strong>${better}</p>`}
      </div>`,
  );
}
