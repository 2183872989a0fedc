import { END, START, StateGraph, StateSchema, UntrackedValue } from "@langchain/langgraph";
import { z } from "zod";
import { ActionContext } from "../graph/action-context.ts";
import { FailureField, guarded, unlessFailed } from "../graph/guarded.ts";
import { checkLiveReply } from "./check-reply.ts";
import { chooseWithModel } from "./live-chooser.ts";
import { stakeholderPrompt } from "./live-stakeholder.ts";
import type { NoteStore } from "./note-store.ts";
import { type Plan, planReply, speak } from "./offline/stakeholder.ts";
import type { QuestionStore } from "./question-store.ts";
import type { InterviewAction, Question, Reply } from "./schema.ts";
import type { TranscriptStore } from "./transcript-store.ts";

export type InterviewStores = { transcript: TranscriptStore; questions: QuestionStore; notes: NoteStore };

/** `action` and `failure` are shared with the main graph. Untracked values pass between nodes and are never saved. */
const InterviewState = new StateSchema({
  action: z.custom<InterviewAction>(),
  failure: FailureField,
  question: new UntrackedValue<Question>(),
  choice: new UntrackedValue<{ factIds: string[] } | { plan: Plan }>(),
  spoken: new UntrackedValue<string | Reply>(),
});
type State = typeof InterviewState.State;

const RECENT_MESSAGES = 6;

export function buildInterviewGraph({ transcript, questions, notes }: InterviewStores) {
  const toldIds = (practiceId: string) => new Set(transcript.disclosures(practiceId).map(({ factId }) => factId));

  function factsInPlay({ practiceId, scenario }: ActionContext, factIds: string[]) {
    const told = toldIds(practiceId);
    return {
      told: scenario.facts.filter(({ id }) => told.has(id)),
      chosen: factIds.flatMap((id) => scenario.facts.find((fact) => fact.id === id) ?? []),
    };
  }

  const recordQuestion = guarded(({ action }: State, { practiceId }) => {
    if (action.type !== "ask") throw new Error(`Not a question: ${action.type}`);
    questions.open(practiceId, action.question);
    return { question: action.question };
  });

  const chooseFacts = guarded(async ({ question }: State, { practiceId, mode, scenario, model }) => {
    if (mode === "offline") return { choice: { plan: planReply(scenario, question.text) } };
    const factIds =
      questions.pending(practiceId)?.chosenFacts ??
      (await chooseWithModel(model, {
        topics: scenario.facts,
        told: toldIds(practiceId),
        recent: transcript.messages(practiceId, transcript.count(practiceId) - RECENT_MESSAGES + 1),
        question: question.text,
      }));
    questions.rememberChoice(practiceId, factIds);
    return { choice: { factIds } };
  });

  const stakeholder = guarded(async ({ question, choice }: State, context, { writer }) => {
    if ("plan" in choice) return { spoken: speak(choice.plan, context.scenario) };
    const prompt = stakeholderPrompt({
      character: context.scenario,
      transcript: transcript.messages(context.practiceId),
      question: question.text,
      ...factsInPlay(context, choice.factIds),
    });
    return { spoken: await context.model.text(prompt, (update) => writer?.(update)) };
  });

  const recordReply = guarded(({ question, choice, spoken }: State, context) => {
    const factIds = "factIds" in choice ? choice.factIds : [];
    const reply =
      typeof spoken === "string" ? checkLiveReply(spoken, context.scenario, factsInPlay(context, factIds)) : spoken;
    questions.answer(context.practiceId, context.mode, question, reply);
  });

  const recordFailure = guarded(({ failure }: State, { practiceId }) => {
    if (failure) questions.fail(practiceId, failure);
  });

  const dropQuestion = guarded((_: State, { practiceId }) => void questions.drop(practiceId));

  const saveNote = guarded(({ action }: State, { practiceId }) => {
    if (action.type === "add_note") notes.add(practiceId, action.note);
    if (action.type === "edit_note") notes.edit(practiceId, action.noteId, action.edit);
    if (action.type === "delete_note") notes.remove(practiceId, action.noteId);
  });

  const entry = ({ action }: State) =>
    action.type === "ask" ? "ask" : action.type === "drop_question" ? "drop" : "note";

  return new StateGraph(InterviewState, ActionContext)
    .addNode("record_question", recordQuestion)
    .addNode("choose_facts", chooseFacts)
    .addNode("stakeholder", stakeholder)
    .addNode("record_reply", recordReply)
    .addNode("record_failure", recordFailure)
    .addNode("drop_question", dropQuestion)
    .addNode("save_note", saveNote)
    .addConditionalEdges(START, entry, { ask: "record_question", drop: "drop_question", note: "save_note" })
    .addConditionalEdges("record_question", ...unlessFailed("choose_facts", END))
    .addConditionalEdges("choose_facts", ...unlessFailed("stakeholder", "record_failure"))
    .addConditionalEdges("stakeholder", ...unlessFailed("record_reply", "record_failure"))
    .addEdge("record_reply", END)
    .addEdge("record_failure", END)
    .addEdge("drop_question", END)
    .addEdge("save_note", END)
    .compile({ name: "interview" });
}
