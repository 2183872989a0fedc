import { AppError } from "../errors/app-error.ts";
import type { ActionContext } from "../graph/action-context.ts";
import type { NoteStore } from "../interview/note-store.ts";
import type { TranscriptStore } from "../interview/transcript-store.ts";
import { changeItems } from "./change-items.ts";
import { checkClaim } from "./check-evidence.ts";
import type { DocumentHead, DocumentStore } from "./document-store.ts";
import { renderItems } from "./render-markdown.ts";
import type { DraftTarget, ItemChange, StoredDocument } from "./schema.ts";
import { fingerprintOf, type Moment, sourcesAt } from "./sources.ts";

export type DocumentStores = { transcript: TranscriptStore; notes: NoteStore; documents: DocumentStore };

export const presentMoment = ({ transcript, notes }: DocumentStores, practiceId: string): Moment => ({
  messageCount: transcript.count(practiceId),
  notes: notes.list(practiceId),
});

function summaryOf({ version, mode, revision, createdAt, finalisedAt, fingerprint }: DocumentHead, present: string) {
  const status = finalisedAt ? ("finalised" as const) : ("draft" as const);
  return { version, status, stale: fingerprint !== present, mode, revision, createdAt, finalisedAt };
}

export function listVersions(stores: DocumentStores, practiceId: string) {
  const present = fingerprintOf(presentMoment(stores, practiceId));
  return stores.documents.heads(practiceId).map((head) => summaryOf(head, present));
}

/** A version as the API shows it, with its sources as they were at generation. */
export function viewDocument(stores: DocumentStores, practiceId: string, version: number) {
  const document = stores.documents.get(practiceId, version);
  return {
    ...summaryOf(document, fingerprintOf(presentMoment(stores, practiceId))),
    items: document.items,
    sources: { messages: stores.transcript.messages(practiceId, 1, document.messageCount), notes: document.notes },
  };
}

export type DocumentView = ReturnType<typeof viewDocument>;

function requireRevision(document: StoredDocument, { revision = document.revision }: DraftTarget): void {
  if (revision !== document.revision) throw new AppError("edited_elsewhere");
}

export function editDraft(stores: DocumentStores, context: ActionContext, change: ItemChange & DraftTarget): void {
  const { practiceId, scenario } = context;
  const document = stores.documents.get(practiceId, change.version);
  if (document.finalisedAt) throw new AppError("document_finalised");
  // Edits carry over from the newest version only, so one made anywhere else would be lost.
  if (stores.documents.heads(practiceId).length > document.version) throw new AppError("document_superseded");
  requireRevision(document, change);
  const sources = sourcesAt(document, stores.transcript, context);
  const reviewed = changeItems(document, change, (claim) => checkClaim(claim, sources, scenario.language));
  const markdown = renderItems(reviewed.items, scenario.language);
  stores.documents.revise(practiceId, document.version, { ...reviewed, markdown });
}

export function finaliseDraft(stores: DocumentStores, practiceId: string, target: DraftTarget): void {
  const document = stores.documents.get(practiceId, target.version);
  if (document.finalisedAt) return;
  if (document.fingerprint !== fingerprintOf(presentMoment(stores, practiceId))) throw new AppError("document_stale");
  requireRevision(document, target);
  stores.documents.finalise(practiceId, document.version);
}
