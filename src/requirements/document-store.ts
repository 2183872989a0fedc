import type { Database } from "../database/open-database.ts";
import { AppError } from "../errors/app-error.ts";
import type { Mode } from "../graph/action-context.ts";
import type { DocumentContent, StoredDocument } from "./schema.ts";
import { fingerprintOf, type Moment } from "./sources.ts";

type JsonColumn = "notes" | "items" | "dismissed";
type Row = Omit<StoredDocument, JsonColumn> & Record<JsonColumn, string>;
export type DocumentHead = Omit<StoredDocument, JsonColumn | "markdown">;

const HEAD = `version, mode, revision, fingerprint, message_count AS messageCount,
  created_at AS createdAt, finalised_at AS finalisedAt`;

const contentColumns = ({ items, dismissed, markdown }: DocumentContent) => ({
  items: JSON.stringify(items),
  dismissed: JSON.stringify(dismissed),
  markdown,
});

export function createDocumentStore(database: Database) {
  const selectHeads = database.prepare<[string], DocumentHead>(
    `SELECT ${HEAD} FROM documents WHERE practice_id = ? ORDER BY version`,
  );
  const selectOne = database.prepare<[string, number], Row>(
    `SELECT ${HEAD}, notes, items, dismissed, markdown FROM documents WHERE practice_id = ? AND version = ?`,
  );
  const selectInReview = database
    .prepare<[string], number>("SELECT version FROM documents WHERE practice_id = ? AND in_review")
    .pluck();
  const insert = database
    .prepare<[object], number>(
      `INSERT INTO documents
         (practice_id, version, mode, fingerprint, message_count, created_at, notes, items, dismissed, markdown)
       SELECT @practiceId, ifnull(max(version), 0) + 1, @mode, @fingerprint, @messageCount, @now,
         @notes, @items, @dismissed, @markdown
       FROM documents WHERE practice_id = @practiceId RETURNING version`,
    )
    .pluck();
  const updateContent = database.prepare(
    `UPDATE documents SET items = @items, dismissed = @dismissed, markdown = @markdown, revision = revision + 1
     WHERE practice_id = @practiceId AND version = @version AND finalised_at IS NULL`,
  );
  const updateFinalised = database.prepare(
    `UPDATE documents SET finalised_at = ?, in_review = 0
     WHERE practice_id = ? AND version = ? AND finalised_at IS NULL`,
  );
  const updateInReview = database.prepare(
    `UPDATE documents SET in_review = NOT in_review
     WHERE practice_id = ? AND in_review != (version IS ? AND finalised_at IS NULL)`,
  );

  return {
    heads: (practiceId: string) => selectHeads.all(practiceId),

    get(practiceId: string, version: number): StoredDocument {
      const row = selectOne.get(practiceId, version);
      if (!row) throw new AppError("no_document");
      return {
        ...row,
        notes: JSON.parse(row.notes),
        items: JSON.parse(row.items),
        dismissed: JSON.parse(row.dismissed),
      };
    },

    /** Saves a new draft, opens its review and returns its version. */
    add: database.transaction((practiceId: string, mode: Mode, moment: Moment, content: DocumentContent): number => {
      const { messageCount, notes } = moment;
      const source = { messageCount, notes: JSON.stringify(notes), fingerprint: fingerprintOf(moment) };
      const version = Number(
        insert.get({ practiceId, mode, now: new Date().toISOString(), ...source, ...contentColumns(content) }),
      );
      updateInReview.run(practiceId, version);
      return version;
    }),

    revise: (practiceId: string, version: number, content: DocumentContent) =>
      updateContent.run({ practiceId, version, ...contentColumns(content) }),

    finalise: (practiceId: string, version: number) =>
      updateFinalised.run(new Date().toISOString(), practiceId, version),

    /** The draft that `human_review` is waiting on. */
    inReview: (practiceId: string) => selectInReview.get(practiceId) ?? null,

    setInReview: (practiceId: string, version: number | null) => updateInReview.run(practiceId, version),
  };
}

export type DocumentStore = ReturnType<typeof createDocumentStore>;
