import type { Database } from "../database/open-database.ts";
import { AppError, type Failure } from "../errors/app-error.ts";
import type { Mode } from "../graph/action-context.ts";
import type { Decision, NewDecision, Review, ReviewRequest, Verdict } from "./review-schema.ts";
import type { DesignKey } from "./schema.ts";

type Asked = { requestId: string; text: string; stepId: string | null; revision: number };
type Row = Omit<Review, keyof Verdict> & { verdict: string };

const OF_DESIGN = "practice_id = @practiceId AND version = @version";
const PENDING = `${OF_DESIGN} AND number IS NULL`;
const ASKED = "request_id AS requestId, question AS text, step_id AS stepId, revision";

/** Reviews and decisions. As in the interview, a question is pending until its answer is complete. */
export function createReviewStore(database: Database) {
  const selectReviews = database.prepare<[DesignKey], Row>(
    `SELECT number, revision, mode, question, created_at AS createdAt, verdict
     FROM design_reviews WHERE ${OF_DESIGN} AND number NOT NULL ORDER BY number`,
  );
  const selectRequest = database.prepare<[object], Asked & { number: number | null }>(
    `SELECT ${ASKED}, number FROM design_reviews WHERE ${OF_DESIGN} AND request_id = @requestId`,
  );
  const selectPending = database.prepare<[DesignKey], Asked & { failure: string | null }>(
    `SELECT ${ASKED}, failure FROM design_reviews WHERE ${PENDING}`,
  );
  const deletePending = database.prepare(`DELETE FROM design_reviews WHERE ${PENDING}`);
  const insertPending = database.prepare(
    `INSERT INTO design_reviews (practice_id, version, request_id, revision, question, step_id)
     VALUES (@practiceId, @version, @requestId, @revision, @text, @stepId)`,
  );
  const updateFailure = database.prepare(`UPDATE design_reviews SET failure = @failure WHERE ${PENDING}`);
  const updateAnswered = database.prepare(
    `UPDATE design_reviews SET mode = @mode, created_at = @now, verdict = @verdict,
       number = (SELECT count(number) + 1 FROM design_reviews WHERE ${OF_DESIGN}) WHERE ${PENDING}`,
  );
  const selectDecisions = database.prepare<[DesignKey], Decision>(
    `SELECT review, finding, decision, reason, decided_at AS decidedAt FROM design_decisions WHERE ${OF_DESIGN} ORDER BY rowid`,
  );
  const insertDecision = database.prepare(
    "INSERT INTO design_decisions VALUES (@practiceId, @version, @review, @finding, @decision, @reason, @now)",
  );

  const list = (key: DesignKey): Review[] =>
    selectReviews.all(key).map(({ verdict, ...review }) => ({ ...review, ...JSON.parse(verdict) }));

  return {
    list,

    /** The stored result of a repeated request, if it has one. */
    answered(key: DesignKey, { requestId, text, stepId = null }: ReviewRequest): Review | undefined {
      const request = selectRequest.get({ ...key, requestId });
      if (request && (request.text !== text || request.stepId !== stepId)) throw new AppError("request_id_reused");
      return request?.number ? list(key)[request.number - 1] : undefined;
    },

    pending(key: DesignKey): (Asked & { failure: Failure | null }) | undefined {
      const row = selectPending.get(key);
      return row && { ...row, failure: JSON.parse(row.failure ?? "null") };
    },

    /** Takes the place of a question that failed. */
    open: database.transaction((key: DesignKey, asked: Asked) => {
      deletePending.run(key);
      insertPending.run({ ...key, ...asked });
    }),

    fail: (key: DesignKey, failure: Failure) => updateFailure.run({ ...key, failure: JSON.stringify(failure) }),

    drop: (key: DesignKey) => deletePending.run(key),

    answer: (key: DesignKey, mode: Mode, verdict: Verdict) =>
      updateAnswered.run({ ...key, mode, now: new Date().toISOString(), verdict: JSON.stringify(verdict) }),

    /** The decision record, oldest first, each entry with its finding's title. */
    decisions(key: DesignKey) {
      const reviews = list(key);
      return selectDecisions.all(key).map((entry) => {
        const { title = "", steps = [] } = reviews[entry.review - 1]?.findings[entry.finding - 1] ?? {};
        return { ...entry, title, steps: steps.map(({ name }) => name) };
      });
    },

    decide(key: DesignKey, review: number, finding: number, { decision, reason }: NewDecision): void {
      if (!list(key)[review - 1]?.findings[finding - 1]) throw new AppError("no_finding");
      const last = selectDecisions.all(key).findLast((entry) => entry.review === review && entry.finding === finding);
      if (last?.decision === decision && last.reason === reason) return;
      insertDecision.run({ ...key, review, finding, decision, reason, now: new Date().toISOString() });
    },
  };
}

export type ReviewStore = ReturnType<typeof createReviewStore>;
