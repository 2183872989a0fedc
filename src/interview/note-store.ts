import type { Database } from "../database/open-database.ts";
import { AppError } from "../errors/app-error.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { type NewNote, NOTE_LIMIT, type Note, type NoteEdit, type Quote } from "./schema.ts";
import type { TranscriptStore } from "./transcript-store.ts";

type NoteRow = Omit<Note, "quote"> & { quote: string };

const COLUMNS = "'N' || number AS id, category, text, quote, revision";
const toNote = (row: NoteRow): Note => ({ ...row, quote: JSON.parse(row.quote) });
const fingerprintOf = ({ category, text, quote }: NewNote) => fingerprint([category, text, quote ?? null]);

export function createNoteStore(database: Database, transcript: TranscriptStore) {
  const selectAll = database.prepare<[string], NoteRow>(
    `SELECT ${COLUMNS} FROM notes WHERE practice_id = ? AND text NOT NULL ORDER BY number`,
  );
  const selectOne = database.prepare<[string, string], NoteRow>(
    `SELECT ${COLUMNS} FROM notes WHERE practice_id = ? AND 'N' || number = ? AND text NOT NULL`,
  );
  const selectRequest = database.prepare<[string, string], { id: string; fingerprint: string }>(
    "SELECT 'N' || number AS id, fingerprint FROM notes WHERE practice_id = ? AND request_id = ?",
  );
  const selectCount = database.prepare<[string], number>("SELECT count(text) FROM notes WHERE practice_id = ?").pluck();
  const insert = database.prepare(
    `INSERT INTO notes (practice_id, number, request_id, fingerprint, category, text, quote)
     SELECT @practiceId, ifnull(max(number), 0) + 1, @requestId, @fingerprint, @category, @text, @quote
     FROM notes WHERE practice_id = @practiceId`,
  );
  const update = database.prepare(
    `UPDATE notes SET category = ?, text = ?, quote = ?, revision = revision + 1
     WHERE practice_id = ? AND 'N' || number = ?`,
  );

  function get(practiceId: string, id: string): Note {
    const row = selectOne.get(practiceId, id);
    if (!row) throw new AppError("no_note");
    return toNote(row);
  }

  function checkedQuote(practiceId: string, quote: Quote | null = null): string {
    if (quote) {
      const number = Number(/^M([1-9]\d*)$/.exec(quote.source)?.[1] ?? 0);
      const [message] = transcript.messages(practiceId, number, number);
      if (!message?.text.includes(quote.quote)) throw new AppError("quote_not_found", { source: quote.source });
    }
    return JSON.stringify(quote);
  }

  /** The note that this request already made, if any. */
  function saved(practiceId: string, note: NewNote): Note | undefined {
    const request = selectRequest.get(practiceId, note.requestId);
    if (request && request.fingerprint !== fingerprintOf(note)) throw new AppError("request_id_reused");
    return request && get(practiceId, request.id);
  }

  return {
    get,
    saved,
    list: (practiceId: string) => selectAll.all(practiceId).map(toNote),

    add(practiceId: string, note: NewNote): void {
      if (saved(practiceId, note)) return;
      if ((selectCount.get(practiceId) ?? 0) >= NOTE_LIMIT) throw new AppError("too_many_notes", { limit: NOTE_LIMIT });
      const quote = checkedQuote(practiceId, note.quote);
      insert.run({ ...note, practiceId, fingerprint: fingerprintOf(note), quote });
    },

    edit(practiceId: string, id: string, edit: NoteEdit): void {
      const note = get(practiceId, id);
      const { category, text, quote, revision } = { ...note, ...edit };
      if (revision !== note.revision) throw new AppError("edited_elsewhere");
      update.run(category, text, checkedQuote(practiceId, quote), practiceId, id);
    },

    remove: (practiceId: string, id: string) => update.run(get(practiceId, id).category, null, null, practiceId, id),
  };
}

export type NoteStore = ReturnType<typeof createNoteStore>;
