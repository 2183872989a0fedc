/** @import { Claim, DocumentView, Quote } from "../types.js" */
import { html } from "htm/preact";
import { errorNotice, iconButton, select, textBox } from "../shared/controls.js";
import { t } from "../shared/language.js";

/**
 * @param {{ claim: Claim, sources: DocumentView["sources"], busy: boolean, error: string,
 *   onChange: (claim: Claim) => void, onSave: () => void, onCancel: () => void }} props
 */
export function ItemForm({ claim, sources, busy, error, onChange, onSave, onCancel }) {
  const words = t().document;
  const { evidence } = claim;
  const all = [...sources.messages, ...sources.notes];
  const choices = Object.fromEntries(all.map(({ id, text }) => [id, `${id}  ${[...text].slice(0, 40).join("")}`]));

  /** A new quote starts as the whole source, to be trimmed. @param {string} id */
  function addQuote(id) {
    const quote = all.find((source) => source.id === id)?.text ?? "";
    onChange({ ...claim, text: claim.text || quote, evidence: [...evidence, { source: id, quote }] });
  }

  /** @param {Quote} quote @param {number} index */
  const quoteRow = ({ source, quote }, index) =>
    html`<div class="quote-row">
      <span class="source-id">${source}</span>
      ${textBox({
        label: words.quoteFrom(source),
        value: quote,
        onInput: (text) => onChange({ ...claim, evidence: evidence.with(index, { source, quote: text }) }),
      })}
      ${iconButton("x", t().notes.removeQuote, () => onChange({ ...claim, evidence: evidence.toSpliced(index, 1) }))}
    </div>`;

  return html`<div class="item-form">
    <div class="row">
      ${select(t().category, t().categories, claim.category, (category) => onChange({ ...claim, category }))}
      ${select(words.status, words.statuses, claim.status, (status) => onChange({ ...claim, status }))}
    </div>
    ${textBox({
      id: "item-box",
      label: words.itemText,
      placeholder: words.itemPlaceholder,
      value: claim.text,
      onInput: (text) => onChange({ ...claim, text }),
    })}
    ${evidence.map(quoteRow)}
    ${select(words.addQuote, { "": words.addQuote, ...choices }, "", addQuote)}
    ${errorNotice(error)}
    <div class="row">
      <span class="hint grow">${words.checkedAgain}</span>
      <button type="button" class="quiet" onClick=${onCancel}>${t().cancel}</button>
      <button type="button" class="primary" disabled=${busy || !claim.text.trim()} onClick=${onSave}>${t().save}</button>
    </div>
  </div>`;
}
