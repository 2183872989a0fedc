import { describeFailure, type Failure } from "../errors/app-error.ts";
import { listVersions } from "../requirements/documents.ts";
import type { Language } from "../text/language.ts";
import type { Action } from "./main-graph.ts";
import type { Records } from "./records.ts";

/** For a question that is not running. With no failure on record, the process died in mid-reply. */
export const whyUnanswered = ({ failure }: { failure: Failure | null }, language: Language) =>
  describeFailure(failure ?? { code: "interrupted" }, language);

function viewPending(records: Records, id: string, running: Action | undefined, language: Language) {
  const pending = records.questions.pending(id);
  if (!pending) return null;
  const { requestId, text } = pending;
  const beingAnswered = running?.type === "ask" && running.question.requestId === requestId;
  return { requestId, text, error: beingAnswered ? null : whyUnanswered(pending, language) };
}

/** The wall: of the scenario, the browser gets its card and what has been said. `language` is that of the errors. */
export function viewPractice(records: Records, id: string, running: Action | undefined, language: Language) {
  const { scenario, ...practice } = records.practices.get(id);
  return {
    ...practice,
    role: scenario.role,
    messages: records.transcript.messages(id),
    notes: records.notes.list(id),
    documents: listVersions(records, id),
    designs: records.designs.heads(id),
    pending: viewPending(records, id, running, language),
    running: running?.type ?? null,
  };
}

export type PracticeView = ReturnType<typeof viewPractice>;
