/** @import { Attempt } from "../types.js" */
import { html } from "htm/preact";
import { errorNotice } from "../shared/controls.js";
import { shortDate, t } from "../shared/language.js";
import { useResource } from "../shared/requests.js";
import { practiceUrl } from "../shared/router.js";
import { bar } from "./charts.js";

/** What makes a score less comparable with others. @param {Pick<Attempt, "attempt" | "revealedCount">} practice */
export const scoreLabels = ({ attempt, revealedCount }) => [
  attempt > 1 && html`<span class="status neutral">${t().debrief.repeat(attempt)}</span>`,
  revealedCount > 0 && html`<span class="status open">${t().debrief.revealedCount(revealedCount)}</span>`,
];

/** @param {{ practiceId: string, revision: unknown }} props */
export function Attempts({ practiceId, revision }) {
  const words = t().debrief;
  /** @type {{ data?: Attempt[], error?: string }} */
  const { data: attempts = [], error } = useResource("/attempts", revision);
  return html`${errorNotice(error)}
    <table class="attempts">
      <thead><tr>${words.attemptColumns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>
        ${attempts.map(
          (attempt) =>
            html`<tr key=${attempt.id} aria-current=${attempt.id === practiceId}>
              <td>
                <div class="row">
                  <a href=${practiceUrl(attempt.id, "debrief")}>${attempt.title}</a>
                  <span class="hint">${shortDate(attempt.createdAt)}</span>${scoreLabels(attempt)}
                </div>
              </td>
              <td>${attempt.firstScore ?? "–"}</td>
              <td><div class="scored">${bar(attempt.score / 100)}<span class="figure">${attempt.score}</span></div></td>
            </tr>`,
        )}
      </tbody>
    </table>`;
}
