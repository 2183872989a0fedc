/** @import { Editor, Review, ReviewsView } from "../types.js" */
/** @import { Reviewing } from "./reviewing.js" */
import { html } from "htm/preact";
import { useEffect, useState } from "preact/hooks";
import { errorNotice, notice, progress, select, textBox } from "../shared/controls.js";
import { icon } from "../shared/icon.js";
import { shortDate, t } from "../shared/language.js";
import { useTask } from "../shared/requests.js";
import { stepOptions } from "./fields.js";
import { decisionLabel, FindingView } from "./finding.js";

/** @typedef {{ editor: Editor, reviewing: Reviewing }} Props */

/** @param {Props} props */
function QuestionBox({ editor, reviewing }) {
  const words = t().design;
  const task = useTask();
  const about = reviewing.about.value;
  function setAbout(/** @type {string} */ id) {
    reviewing.about.value = id;
  }
  const options = stepOptions(editor, () => true);
  const stepId = Object.hasOwn(options, about) ? about : "";
  const { question, posting, view, error } = reviewing;
  const pending = posting.value ? { ...posting.value, error: null } : view.value?.pending;

  /** @param {string} label @param {() => unknown} action @param {string} [className] */
  const button = (label, action, className) =>
    html`<button type="button" class=${className} onClick=${() => task.run(action)}>${label}</button>`;

  if (pending) {
    return html`<blockquote>${pending.text}</blockquote>
      ${
        pending.error
          ? notice(pending.error.code === "stopped" ? "info" : "error", pending.error.message, [
              button(t().interview.retry, reviewing.retry, "primary"),
              button(t().edit, reviewing.edit),
              button(t().interview.drop, reviewing.drop),
            ])
          : html`<div class="row spread">${progress(words.reviewing)}${button(t().stop, editor.session.stop)}</div>`
      }
      ${errorNotice(task.error)}`;
  }

  const ask = () => task.busy || task.run(() => reviewing.ask(stepId || null));
  return html`<fieldset class="box" disabled=${Boolean(editor.preview.value)}>
      ${textBox({
        label: words.question,
        placeholder: words.questionHint,
        value: question.value,
        onInput(text) {
          question.value = text;
        },
        onEnter: () => question.value.trim() && ask(),
      })}
      <div class="line">
        ${select(words.about, { "": words.wholeDesign, ...options }, stepId, setAbout)}
        <button type="button" class="primary" onClick=${ask}>${editor.draft.dirty.value ? words.saveAndAsk : words.ask}</button>
      </div>
    </fieldset>
    ${errorNotice(task.error || error.value)}`;
}

/** @param {{ editor: Editor, review: Review, decisions: ReviewsView["decisions"], open: boolean }} props */
function ReviewView({ editor, review, decisions, open: newest }) {
  const words = t().design;
  const [toggled, toggle] = useState(/** @type {boolean | null} */ (null));
  const open = toggled ?? newest;
  const { number, revision, mode, step, question, answer, findings } = review;
  const decisionOn = (/** @type {number} */ finding) =>
    decisions.findLast((entry) => entry.review === number && entry.finding === finding);
  const undecided = findings.filter((_, index) => !decisionOn(index + 1)).length;
  const outdated = revision !== editor.draft.saved.value.revision || editor.draft.dirty.value;

  return html`<section class="review" aria-label=${words.review(number, revision)}>
    <button type="button" class="quiet disclosure" aria-expanded=${open} onClick=${() => toggle(!open)}>
      ${icon("chevronRight")}<strong>${words.review(number, revision)}</strong>
      ${undecided > 0 && html`<span class="status neutral">${words.undecided(undecided)}</span>`}
    </button>
    ${
      open &&
      html`<p class="hint">${[words.reviewModes[mode], step?.name, outdated && words.outdated].filter(Boolean).join(" · ")}</p>
        <blockquote>${question}</blockquote>
        <p class="answer">${answer}</p>
        <ol>
          ${findings.map(
            (finding, index) =>
              html`<${FindingView} editor=${editor} review=${number} number=${index + 1} finding=${finding} decision=${decisionOn(index + 1)} />`,
          )}
        </ol>`
    }
  </section>`;
}

/** @param {Props} props */
export function ReviewPanel({ editor, reviewing }) {
  const words = t().design;
  useEffect(() => void reviewing.load(), [editor.session.practice.value, words]);
  const { reviews = [], decisions = [] } = reviewing.view.value ?? {};
  return html`<div class="scroll padded">
    <${QuestionBox} editor=${editor} reviewing=${reviewing} />
    ${reviews.length === 0 && html`<p class="hint">${words.noReviews}</p>`}
    ${reviews
      .toReversed()
      .map(
        (review, index) =>
          html`<${ReviewView} key=${review.number} editor=${editor} review=${review} decisions=${decisions} open=${index === 0} />`,
      )}
    ${
      decisions.length > 0 &&
      html`<section class="review" aria-label=${words.decisionRecord}>
        <h3>${words.decisionRecord}</h3>
        ${decisions.map(
          (entry) =>
            html`<div class="entry">
              <div class="row">
                <span class="source-id">${entry.review}.${entry.finding}</span>
                <span class="hint">${shortDate(entry.decidedAt)}</span>${decisionLabel(entry)}
              </div>
              <strong>${entry.title}</strong>
              <p>${entry.reason}</p>
            </div>`,
        )}
      </section>`
    }
  </div>`;
}
