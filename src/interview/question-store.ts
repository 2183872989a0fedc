import type { Database } from "../database/open-database.ts";
import { AppError, type Failure } from "../errors/app-error.ts";
import type { Mode } from "../graph/action-context.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { type Message, type Question, type Reply, ROUND_LIMIT } from "./schema.ts";
import type { TranscriptStore } from "./transcript-store.ts";

export type Round = { question: Message; reply: Message };

type Pending = Question & { chosenFacts: string[] | null; failure: Failure | null };

/** A question is pending until its reply is complete; then both join the transcript in one transaction. */
export function createQuestionStore(database: Database, transcript: TranscriptStore) {
  const selectRequest = database.prepare<[string, string], { fingerprint: string; number: number | null }>(
    "SELECT fingerprint, message_number AS number FROM question_requests WHERE practice_id = ? AND request_id = ?",
  );
  const insertRequest = database.prepare("INSERT OR IGNORE INTO question_requests VALUES (?, ?, ?, NULL)");
  const markAnswered = database.prepare(
    "UPDATE question_requests SET message_number = ? WHERE practice_id = ? AND request_id = ?",
  );
  const selectPending = database.prepare<[string], Question & { chosenFacts: string | null; failure: string | null }>(
    `SELECT request_id AS requestId, text, chosen_facts AS chosenFacts, failure
     FROM pending_questions WHERE practice_id = ?`,
  );
  const upsertPending = database.prepare(
    `INSERT INTO pending_questions (practice_id, request_id, text) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET request_id = excluded.request_id, text = excluded.text, failure = NULL,
       chosen_facts = iif(request_id = excluded.request_id, chosen_facts, NULL)`,
  );
  const updateChosen = database.prepare("UPDATE pending_questions SET chosen_facts = ? WHERE practice_id = ?");
  const updateFailure = database.prepare("UPDATE pending_questions SET failure = ? WHERE practice_id = ?");
  const deletePending = database.prepare("DELETE FROM pending_questions WHERE practice_id = ?");

  return {
    /** The stored result of a repeated request, if it has one. */
    answered(practiceId: string, { requestId, text }: Question): Round | undefined {
      const request = selectRequest.get(practiceId, requestId);
      if (request && request.fingerprint !== fingerprint(text)) throw new AppError("request_id_reused");
      if (!request?.number) return undefined;
      const [question, reply] = transcript.messages(practiceId, request.number, request.number + 1);
      return question && reply && { question, reply };
    },

    pending(practiceId: string): Pending | undefined {
      const row = selectPending.get(practiceId);
      if (!row) return undefined;
      return { ...row, chosenFacts: JSON.parse(row.chosenFacts ?? "null"), failure: JSON.parse(row.failure ?? "null") };
    },

    /** A new requestId takes the place of a question that failed: that is how one is edited. */
    open: database.transaction((practiceId: string, { requestId, text }: Question) => {
      if (transcript.count(practiceId) > 2 * ROUND_LIMIT) throw new AppError("too_many_rounds", { limit: ROUND_LIMIT });
      insertRequest.run(practiceId, requestId, fingerprint(text));
      upsertPending.run(practiceId, requestId, text);
    }),

    /** Kept so that a retry does not pay for the chooser again. */
    rememberChoice: (practiceId: string, factIds: string[]) => updateChosen.run(JSON.stringify(factIds), practiceId),

    fail: (practiceId: string, failure: Failure) => updateFailure.run(JSON.stringify(failure), practiceId),

    drop: (practiceId: string) => deletePending.run(practiceId),

    answer: database.transaction((practiceId: string, mode: Mode, { requestId, text }: Question, reply: Reply) => {
      markAnswered.run(transcript.append(practiceId, mode, { kind: "question", text }), practiceId, requestId);
      transcript.append(practiceId, mode, reply);
      deletePending.run(practiceId);
    }),
  };
}

export type QuestionStore = ReturnType<typeof createQuestionStore>;
