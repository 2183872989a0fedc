/** @import { Session } from "../types.js" */
import { html } from "htm/preact";
import { errorNotice, focusSoon, notice, progress } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { useTask } from "../shared/requests.js";

/** The question that has no reply yet, with the reply so far or the reason why there is none. @param {{ session: Session, role: string }} props */
export function PendingQuestion({ session, role }) {
  const { pending, replySoFar, retry, edit, drop } = session.questions;
  const words = t().interview;
  const task = useTask();
  if (!pending.value) return null;
  const { text, error } = pending.value;

  /** @param {string} label @param {() => unknown} action @param {string} [className] */
  function choice(label, action, className) {
    function onClick() {
      focusSoon("question-box");
      task.run(action);
    }
    return html`<button type="button" class=${className} disabled=${task.busy} onClick=${onClick}>${label}</button>`;
  }

  return html`
    <article class="message learner pending">
      <header><strong>${words.you}</strong></header>
      <p class="text">${text}</p>
    </article>
    ${
      error
        ? notice(error.code === "stopped" ? "info" : "error", error.message, [
            choice(words.retry, retry, "primary"),
            choice(t().edit, edit),
            choice(words.drop, drop),
          ])
        : html`<article class="message stakeholder pending">
          <header><strong>${role}</strong>${progress(replySoFar.value ? words.replying : words.thinking)}</header>
          <p class="text">${replySoFar.value}</p>
        </article>`
    }
    ${errorNotice(task.error)}
  `;
}
