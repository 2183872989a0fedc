/** @import { NoteDraft } from "./note-taking.js" */
import { html } from "htm/preact";
import { iconButton, select, textBox } from "../shared/controls.js";
import { t } from "../shared/language.js";

/**
 * @param {{ id: string, label: string, note: NoteDraft, onChange: (note: NoteDraft) => void, onSave: () => unknown,
 *   onCancel?: () => void }} props
 */
export function NoteForm({ id, label, note, onChange, onSave, onCancel }) {
  const words = t().notes;
  /** @param {KeyboardEvent} event */
  const onKeyDown = ({ key, isComposing }) => key === "Escape" && !isComposing && onCancel?.();
  return html`<div class="box" onKeyDown=${onKeyDown}>
    ${
      note.quote &&
      html`<div class="attached-quote">
        <blockquote><span class="source-id">${note.quote.source}</span> ${note.quote.quote}</blockquote>
        ${iconButton("x", words.removeQuote, () => onChange({ ...note, quote: null }))}
      </div>`
    }
    ${textBox({
      id,
      label,
      placeholder: words.placeholder,
      value: note.text,
      onInput: (text) => onChange({ ...note, text }),
      onEnter: onSave,
    })}
    <div class="row">
      ${select(t().category, t().categories, note.category, (category) => onChange({ ...note, category }))}
      <span class="grow" />
      ${onCancel && html`<button type="button" class="quiet" onClick=${onCancel}>${t().cancel}</button>`}
      <button type="button" disabled=${!note.text.trim()} onClick=${onSave}>${onCancel ? t().save : words.save}</button>
    </div>
  </div>`;
}
