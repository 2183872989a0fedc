import { openCheckpoints } from "../database/checkpoints.ts";
import { emptyLog } from "../database/empty-log.ts";
import type { Database } from "../database/open-database.ts";
import { createHelpStore } from "../debrief/help-store.ts";
import { createDesignStore } from "../design/design-store.ts";
import { createReviewStore } from "../design/review-store.ts";
import { createNoteStore } from "../interview/note-store.ts";
import { createQuestionStore } from "../interview/question-store.ts";
import { createTranscriptStore } from "../interview/transcript-store.ts";
import { createDocumentStore } from "../requirements/document-store.ts";
import { createPracticeStore } from "./practice-store.ts";
import { createRunStore } from "./run-store.ts";

/** Everything stored about practices. These tables are the record; a checkpoint only says where a graph is waiting. */
export function openRecords(database: Database) {
  const transcript = createTranscriptStore(database);
  return {
    practices: createPracticeStore(database),
    transcript,
    questions: createQuestionStore(database, transcript),
    notes: createNoteStore(database, transcript),
    documents: createDocumentStore(database),
    help: createHelpStore(database),
    designs: createDesignStore(database),
    reviews: createReviewStore(database),
    runs: createRunStore(database),
    checkpoints: openCheckpoints(database),
    atomically: <T>(work: () => T): T => database.transaction(work)(),
    emptyLog: () => emptyLog(database),
  };
}

export type Records = ReturnType<typeof openRecords>;
