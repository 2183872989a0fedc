import { END, interrupt, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";
import { buildReviewGraph } from "../design/review-graph.ts";
import type { ReviewDesignAction } from "../design/review-schema.ts";
import { ActionContext, type ActionRuntime, contextOf } from "../graph/action-context.ts";
import { FailureField, guarded, unlessFailed } from "../graph/guarded.ts";
import { buildInterviewGraph } from "../interview/interview-graph.ts";
import type { InterviewAction } from "../interview/schema.ts";
import { buildDocumentGraph } from "../requirements/document-graph.ts";
import { editDraft, finaliseDraft } from "../requirements/documents.ts";
import type { DraftTarget, GenerateAction, ItemChange } from "../requirements/schema.ts";
import { currentScore } from "./attempts.ts";
import type { Records } from "./records.ts";

/** What `await_user` can be resumed with. */
export type UserAction =
  InterviewAction | GenerateAction | ReviewDesignAction | { type: "open_review"; version: number };

/** What `human_review` can be resumed with. */
export type ReviewAction = ((ItemChange | { type: "finalise" }) & DraftTarget) | { type: "continue" };

export type Action = UserAction | ReviewAction;

/** The state is only the current action and its outcome, so a checkpoint stays small however long a practice gets. */
const PracticeState = new StateSchema({
  action: z.custom<Action>().nullish(),
  failure: FailureField,
  version: z.int().nullish(),
});
type State = typeof PracticeState.State;

export async function buildPracticeGraphs(records: Records) {
  const { documents } = records;
  const interview = buildInterviewGraph(records);
  const docGeneration = buildDocumentGraph(records);
  const designReview = buildReviewGraph(records);

  // After a crash the tables can be ahead of the checkpoint, so they decide where the graph waits.
  const loadPractice = guarded((_: State, { practiceId }) => ({ version: documents.inReview(practiceId) }));

  // A resumed node runs again from its top, and a throw after `interrupt()` would replay the same action for ever.
  // So these two nodes do nothing but take the action.
  const awaitUser = () => ({ action: interrupt<string, UserAction>("await_user"), failure: null });
  const humanReview = () => ({ action: interrupt<string, ReviewAction>("human_review"), failure: null });

  const openReview = guarded(({ action }: State, { practiceId }) => {
    if (action?.type === "open_review") documents.setInReview(practiceId, action.version);
  });

  const edit = guarded(({ action }: State, context) => {
    if (action && ("item" in action || "itemId" in action)) editDraft(records, context, action);
  });

  const continueClarifying = guarded((_: State, { practiceId }) => void documents.setInReview(practiceId, null));

  const finalise = guarded(({ action }: State, { practiceId }) => {
    if (action?.type !== "finalise") return;
    records.atomically(() => {
      finaliseDraft(records, practiceId, action);
      records.practices.keepFirstScore(practiceId, currentScore(records, practiceId));
    });
  });

  const afterAction = ({ action }: State) =>
    action?.type === "generate" || action?.type === "open_review" || action?.type === "review_design"
      ? action.type
      : "question_or_note";
  const afterReview = ({ action }: State) =>
    action?.type === "finalise" || action?.type === "continue" ? action.type : "edit";
  const draftToReview = (_: State, runtime: ActionRuntime) =>
    documents.inReview(contextOf(runtime).practiceId) ? "draft" : "no_draft";
  const whereToWait = { draft: "human_review", no_draft: "await_user" } as const;

  const main = new StateGraph(PracticeState, ActionContext)
    .addNode("load_practice", loadPractice)
    .addNode("await_user", awaitUser)
    .addNode("interview", interview)
    .addNode("doc_generation", docGeneration)
    .addNode("design_review", designReview)
    .addNode("open_review", openReview)
    .addNode("human_review", humanReview)
    .addNode("edit_draft", edit)
    .addNode("continue_clarifying", continueClarifying)
    .addNode("finalise", finalise)
    .addEdge(START, "load_practice")
    .addConditionalEdges("load_practice", draftToReview, whereToWait)
    .addConditionalEdges("await_user", afterAction, {
      question_or_note: "interview",
      generate: "doc_generation",
      open_review: "open_review",
      review_design: "design_review",
    })
    .addEdge("interview", "await_user")
    .addEdge("design_review", "await_user")
    .addConditionalEdges("doc_generation", draftToReview, whereToWait)
    .addEdge("open_review", "human_review")
    .addConditionalEdges("human_review", afterReview, {
      edit: "edit_draft",
      continue: "continue_clarifying",
      finalise: "finalise",
    })
    .addEdge("edit_draft", "human_review")
    .addEdge("continue_clarifying", "await_user")
    .addConditionalEdges("finalise", ...unlessFailed(END, "human_review"))
    .compile({ name: "main", checkpointer: await records.checkpoints.lenientSaver() });

  return { main, interview, doc_generation: docGeneration, design_review: designReview };
}

export type PracticeGraphs = Awaited<ReturnType<typeof buildPracticeGraphs>>;
