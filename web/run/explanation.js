/** @import { BrokenLink, Editor, Explanation } from "../types.js" */
import { html } from "htm/preact";
import { messageLink } from "../debrief/message-link.js";
import { t } from "../shared/language.js";
import { practiceUrl } from "../shared/router.js";
import { changeList } from "./values.js";

/** @param {Editor} editor @param {{ id: string, name: string }} step */
const stepButton = (editor, { id, name }) =>
  html`<button type="button" class="evidence" disabled=${editor.design.value.steps.every((step) => step.id !== id)} onClick=${() => editor.show(id)}><span>${name}</span></button>`;

/** The way back to where the link broke. @param {Editor} editor @param {BrokenLink} broken */
function wayBack(editor, { link, messageId, itemIds, steps }) {
  const words = t().run;
  const to = (/** @type {string} */ view, /** @type {string} */ label) =>
    html`<a class="message-link" href=${practiceUrl(editor.session.id, view)}>${label}</a>`;
  function showRequirements() {
    editor.panel.value = "requirements";
    setTimeout(() => document.querySelector(`.requirement[aria-label="${itemIds[0]}"]`)?.scrollIntoView(), 50);
  }
  if (link === "never_asked") return to("interview", words.backToInterview);
  if (link === "not_understood") return messageLink(messageId);
  if (link === "not_written") return [messageLink(messageId), to("documents", t().debrief.toDocument)];
  if (link === "not_designed")
    return html`<button type="button" class="evidence" onClick=${showRequirements}>${itemIds.join(", ")}</button>`;
  return steps.map((step) => stepButton(editor, step));
}

/** What the agent did and, if that was wrong, where the chain broke. @param {{ editor: Editor, explanation: Explanation, children?: import("preact").ComponentChildren }} props */
export function ExplanationView({
  editor,
  explanation: { reply, changes, error, expected, withheld, links },
  children,
}) {
  const words = t().run;
  // Hidden facts of one category look the same, so they are shown once.
  const distinct = [...new Map(links.map((broken) => [JSON.stringify(broken), broken])).values()];
  return html`
    <h4>${words.whatItDid}</h4>
    ${changes.length > 0 ? changeList(changes) : html`<p class="hint">${words.noChanges}</p>`}
    ${reply ? html`<blockquote>${reply}</blockquote>` : html`<p class="hint">${words.noReply}</p>`}
    ${children}
    ${(expected.length > 0 || withheld > 0) && html`<h4>${words.expected}</h4>`}
    ${expected.map((text) => html`<p class="expected">${text}</p>`)}
    ${withheld > 0 && html`<p class="hint">${words.withheld(withheld)}</p>`}
    ${(error || links.length > 0) && html`<h4>${words.whereItBroke}</h4>`}
    <ul class="links">
      ${
        error &&
        html`<li class="built_wrong">
          <strong>${error.label}</strong>
          <p>${error.message}</p>
          <div class="row">${stepButton(editor, error.step)}</div>
        </li>`
      }
      ${distinct.map(
        (broken) =>
          html`<li class=${broken.link}>
            <div><strong>${broken.label}</strong> <span class="hint">${t().categories[broken.category]}</span></div>
            <p>${broken.statement ?? words.linkHints[broken.link === "not_understood" ? "not_understood" : "never_asked"]}</p>
            ${broken.doubt && html`<p class="hint">${broken.doubt}</p>`}
            <div class="row">${wayBack(editor, broken)}</div>
          </li>`,
      )}
    </ul>
  `;
}
