/** @import { Connection } from "../practice/session.js" */
/** @import { Category, NewNote, Note, Quote } from "../types.js" */
import { batch, signal } from "@preact/signals";
import { codeOf, messageOf } from "../shared/api.js";
import { store, storedSignal, storedUnder } from "../shared/storage.js";

/** @typedef {{ category: Category, text: string, quote?: Quote | null }} NoteDraft */

/**
 * The note box and its outbox. A note waits on the server while a reply streams, so the page shows it at once and
 * keeps it until it is acknowledged. The outbox outlives the tab: its requestIds make sending twice harmless.
 * @param {Connection} connection
 */
export function createNoteTaking({ id, practice, call, change }) {
  const draft = storedSignal(sessionStorage, `${id}:note`, /** @type {NoteDraft} */ ({ category: "goal", text: "" }));
  const outbox = signal(/** @type {NewNote[]} */ (storedUnder(`${id}:outbox:`)));
  const boxError = signal("");
  const edits = storedSignal(
    sessionStorage,
    `${id}:note-edits`,
    /** @type {Record<string, Note & { error?: string }>} */ ({}),
  );

  /** @param {string} noteId @param {(typeof edits.value)[string] | null} edit Null closes the form. */
  function setEdit(noteId, edit) {
    const { [noteId]: _closed, ...others } = edits.value;
    edits.value = edit ? { ...others, [noteId]: edit } : others;
  }

  /** Resolves to whether it was saved. @param {Note} edit */
  async function saveEdit(edit) {
    try {
      await change("PATCH", `/notes/${edit.id}`, edit);
      setEdit(edit.id, null);
      return true;
    } catch (error) {
      // After a clash the newer text is shown above the form, so saving again is a deliberate choice.
      const revision = practice.value?.notes.find(({ id }) => id === edit.id)?.revision ?? edit.revision;
      setEdit(edit.id, { ...edit, revision, error: messageOf(error) });
      return false;
    }
  }

  /** @param {NewNote} note */
  async function send(note) {
    /** @param {() => void} andThen */
    const leaveOutbox = (andThen) =>
      batch(() => {
        store(localStorage, `${id}:outbox:${note.requestId}`, null);
        outbox.value = outbox.value.filter((other) => other !== note);
        andThen();
      });
    try {
      const saved = await call("POST", "/notes", note);
      leaveOutbox(() => {
        const view = practice.value;
        if (view?.notes.every(({ id }) => id !== saved.id)) practice.value = { ...view, notes: [...view.notes, saved] };
      });
    } catch (error) {
      if (codeOf(error) === "unreachable") throw error;
      leaveOutbox(() => {
        if (codeOf(error) === "no_practice" || codeOf(error) === "no_note") return;
        const text = [note.text, draft.value.text].filter(Boolean).join("\n");
        draft.value = { category: note.category, quote: note.quote ?? draft.value.quote, text };
        boxError.value = messageOf(error);
      });
    }
  }

  // One at a time, which keeps their order and leaves the browser a connection for Stop.
  let sending = Promise.resolve();
  function flush() {
    sending = sending
      .then(async () => {
        while (outbox.value[0]) await send(outbox.value[0]);
      })
      // Out of reach: the rest waits for the next connection.
      .catch(() => {});
    return sending;
  }

  /** Saves the draft, if there is one. Resolves to whether every new note is now on the server. */
  async function save() {
    const { category, text, quote } = draft.value;
    boxError.value = "";
    if (text.trim()) {
      const note = { requestId: `${Date.now()}-${crypto.randomUUID()}`, category, text: text.trim(), quote };
      store(localStorage, `${id}:outbox:${note.requestId}`, note);
      outbox.value = [...outbox.value, note];
      draft.value = { category, text: "" };
    }
    await flush();
    return outbox.value.length === 0 && !boxError.value;
  }

  return {
    draft,
    outbox,
    boxError,
    edits,
    flush,
    save,
    setEdit,
    saveEdit,

    /** Saves the draft and every open edit. Resolves to whether all of them were saved. */
    async saveAll() {
      const open = practice.value?.notes.flatMap((note) => edits.value[note.id] ?? []) ?? [];
      return (await Promise.all([save(), ...open.map(saveEdit)])).every(Boolean);
    },

    /** Attaches a quote to the draft, and starts the note with it unless the learner has written something. @param {Quote} quote */
    quote(quote) {
      const { category, text, quote: earlier } = draft.value;
      draft.value = { category, quote, text: text.trim() && text !== earlier?.quote ? text : quote.quote };
    },
  };
}
