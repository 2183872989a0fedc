/** @import { DebriefView, Session } from "../types.js" */
import { html } from "htm/preact";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { navigate, practiceUrl } from "../shared/router.js";
import { messageLink } from "./message-link.js";

/**
 * @typedef {{ session: Session, debrief: DebriefView, onHint: (number: number, step: number) => unknown,
 *   onReveal: (what: { hint: number } | { all: true }) => unknown }} Props
 */

/** @param {Props & { hint: DebriefView["hints"][number] }} props */
function Hint({ session, debrief, hint, onHint, onReveal }) {
  const words = t().debrief;
  const { number, step, category, leadId, topic, question, state } = hint;

  function takeToInterview() {
    session.questions.toBox(question ?? "");
    navigate(practiceUrl(session.id));
  }

  const actions = html`<div class="row">
    <button type="button" onClick=${question ? takeToInterview : () => onHint(number, step + 1)}>
      ${question ? words.askThis : `${topic ? words.showQuestion : words.showTopic} (−${debrief.hintStepCost})`}
    </button>
    <button type="button" class="quiet" onClick=${() => onReveal({ hint: number })}>${icon("eye")}${words.revealThis}</button>
  </div>`;

  return html`<li class="entry">
    <div class="row">
      <h4>${words.hintIn(t().categories[category])}</h4>
      ${state === "found" && html`<span class="status confirmed">${words.found}</span>`}
      ${state === "revealed" && html`<span class="status open">${words.revealed}</span>`}
    </div>
    ${leadId && html`<p>${words.followsFrom} ${messageLink(leadId)}</p>`}
    ${topic && html`<p>${words.topic}${topic}</p>`}
    ${question && html`<blockquote>${question}</blockquote>`}
    ${hint.statement && html`<p>${hint.statement}</p>`}
    ${state === "hidden" && actions}
  </li>`;
}

/** @param {Props} props */
export function Hints(props) {
  const { debrief, onHint, onReveal } = props;
  const words = t().debrief;
  const anyHidden = debrief.categories.some(({ hidden }) => hidden > 0);
  return html`
    <p class="hint">${anyHidden ? words.hintsLead : words.nothingHidden}</p>
    <ol aria-live="polite">${debrief.hints.map((hint) => html`<${Hint} key=${hint.number} hint=${hint} ...${props} />`)}</ol>
    <div class="row">
      ${
        debrief.canHint &&
        html`<button type="button" onClick=${() => onHint(debrief.hints.length + 1, 1)}>
          ${icon("lightbulb")}${words.takeHint} (−${debrief.hintStepCost})
        </button>`
      }
      ${anyHidden && html`<button type="button" class="quiet" onClick=${() => onReveal({ all: true })}>${icon("eye")}${words.revealAll}</button>`}
    </div>
  `;
}
