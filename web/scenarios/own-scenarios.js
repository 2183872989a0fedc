/** @import { OwnScenarios } from "../types.js" */
import { html } from "htm/preact";
import { notice } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { useResource } from "../shared/requests.js";

const SHOWN_PROBLEMS = 3;

/** The broken folders, and where a new one goes. @param {{ revision: unknown }} props */
export function OwnScenarioNotes({ revision }) {
  const words = t().scenarios;
  /** @type {{ data?: OwnScenarios }} */
  const { data } = useResource("/own-scenarios", revision);
  if (!data) return null;
  return html`
    ${data.broken.map(({ id, problems }) =>
      notice(
        "warning",
        html`<div class="prose">
          <strong>${words.broken(id)}</strong>
          ${problems.slice(0, SHOWN_PROBLEMS).map((problem) => html`<code>${problem}</code>`)}
          <p>${words.brokenAdvice}</p>
        </div>`,
      ),
    )}
    <p class="hint">${words.invented} ${words.ownFolder} <code>${data.folder}</code></p>
  `;
}
