/** @import { Note, Session } from "../types.js" */
/** @import { NoteDraft } from "./note-taking.js" */
import { html } from "htm/preact";
import { errorNotice, focusSoon, iconButton, progress } from "../shared/controls.js";
import { confirmFirst } from "../shared/dialog.js";
import { t } from "../shared/language.js";
import { useTask } from "../shared/requests.js";
import { NoteForm } from "./note-form.js";

/** @param {NoteDraft} note */
export function noteBody({ text, quote }) {
  const source = quote && html`<span class="source-id">${quote.source}</span>`;
  if (quote?.quote === text) return html`<blockquote>${source} ${text}</blockquote>`;
  return html`<p class="text">${text}</p>${quote && html`<blockquote>${source} ${quote.quote}</blockquote>`}`;
}

/** @param {{ session: Session, note: Note }} props */
function SavedNote({ session, note }) {
  const words = t().notes;
  const task = useTask();
  const { id } = note;
  const { edits, setEdit, saveEdit } = session.notes;
  const edited = edits.value[id];

  function stopEditing() {
    setEdit(id, null);
    focusSoon(`note-${id}`);
  }

  async function remove() {
    const question = { title: words.deleteTitle(id), body: noteBody(note), action: t().delete, danger: true };
    if (await confirmFirst(question)) await session.change("DELETE", `/notes/${id}`);
  }

  function startEditing() {
    setEdit(id, note);
    focusSoon(`edit-${id}`);
  }

  return html`<li class="note" id="note-${id}" tabindex="-1">
    <header>
      <span class="source-id">${id}</span><span class="hint grow">${t().categories[note.category]}</span>
      ${task.busy && edited && progress(words.queued)}
      ${!edited && iconButton("pencil", words.edit(id), startEditing)}
      ${iconButton("trash", words.delete(id), () => task.run(remove))}
    </header>
    ${(!edited || edited.error) && noteBody(note)}
    ${errorNotice(edited?.error ?? task.error)}
    ${
      edited &&
      html`<${NoteForm} id="edit-${id}" label=${words.edit(id)} note=${edited} onCancel=${stopEditing}
        onChange=${(/** @type {Note} */ edit) => setEdit(id, edit)} onSave=${() => task.busy || task.run(() => saveEdit(edited))} />`
    }
  </li>`;
}

/** @param {{ session: Session }} props */
function NewNote({ session }) {
  const { draft, boxError, save } = session.notes;
  /** @param {NoteDraft} note */
  function onChange(note) {
    draft.value = note;
  }
  function onSave() {
    focusSoon("note-box");
    save();
  }
  return html`
    <${NoteForm} id="note-box" label=${t().notes.label} note=${draft.value} onChange=${onChange} onSave=${onSave} />
    ${errorNotice(boxError.value)}
  `;
}

/** @param {{ session: Session, notes: Note[] }} props */
export function NotesPanel({ session, notes }) {
  const words = t().notes;
  const queued = session.notes.outbox.value;
  return html`<aside class="panel notes" aria-label=${words.title}>
    <h2 class="wide-only">${words.title}</h2>
    <${NewNote} session=${session} />
    ${notes.length + queued.length === 0 && html`<p class="hint">${words.empty}</p>`}
    <ul>
      ${queued.toReversed().map(
        (note) =>
          html`<li class="note queued" key=${note.requestId}>
            <header><span class="hint grow">${t().categories[note.category]}</span>${progress(words.queued)}</header>
            ${noteBody(note)}
          </li>`,
      )}
      ${notes.toReversed().map((note) => html`<${SavedNote} key=${note.id} session=${session} note=${note} />`)}
    </ul>
  </aside>`;
}
