import { END, START, StateGraph, StateSchema, UntrackedValue } from "@langchain/langgraph";
import { z } from "zod";
import { ActionContext } from "../graph/action-context.ts";
import { FailureField, guarded, unlessFailed } from "../graph/guarded.ts";
import { checkLiveReply, type Given } from "./check-reply.ts";
import { cueAfter, cueOnRequest } from "./cues.ts";
import { chooseWithModel } from "./live-chooser.ts";
import { stakeholderPrompt } from "./live-stakeholder.ts";
import type { NoteStore } from "./note-store.ts";
import { asksForExceptions, withoutPleasantries } from "./offline/phrases.ts";
import type { Plan } from "./offline/plan.ts";
import { planReply } from "./offline/plan-reply.ts";
import { speak } from "./offline/speak.ts";
import type { QuestionStore } from "./question-store.ts";
import type { Heard, InterviewAction, Question, Reply } from "./schema.ts";
import type { TranscriptStore } from "./transcript-store.ts";

export type InterviewStores = { transcript: TranscriptStore; questions: QuestionStore; notes: NoteStore };

/** `action` and `failure` are shared with the main graph. Untracked values pass between nodes and are never saved. */
const InterviewState = new StateSchema({
  action: z.custom<InterviewAction>(),
  failure: FailureField,
  question: new UntrackedValue<Question>(),
  choice: new UntrackedValue<Given | { plan: Plan; heard: Heard }>(),
  reply: new UntrackedValue<Reply>(),
});
type State = typeof InterviewState.State;

const RECENT_MESSAGES = 6;

export function buildInterviewGraph({ transcript, questions, notes }: InterviewStores) {
  const recordQuestion = guarded(({ action }: State, { practiceId }) => {
    if (action.type !== "ask") throw new Error(`Not a question: ${action.type}`);
    questions.open(practiceId, action.question);
    return { question: action.question };
  });

  async function chooseLive(
    { practiceId, scenario, model }: ActionContext,
    heard: Heard,
    question: string,
  ): Promise<Given> {
    const { facts } = scenario;
    const told = facts.filter(({ id }) => heard.told.includes(id));
    if (asksForExceptions(withoutPleasantries(question).rest))
      return { told, chosen: [], cued: cueOnRequest(facts, heard) };

    const recent = transcript.messages(practiceId, transcript.count(practiceId) - RECENT_MESSAGES + 1);
    const factIds =
      questions.pending(practiceId)?.chosenFacts ??
      (await chooseWithModel(model, { topics: facts, told: new Set(heard.told), recent, question }));
    questions.rememberChoice(practiceId, factIds);
    const chosen = factIds.flatMap((id) => facts.filter((fact) => fact.id === id));
    return { told, chosen, cued: cueAfter(chosen, facts, heard) };
  }

  const chooseFacts = guarded(async ({ question }: State, context) => {
    const heard = transcript.heard(context.practiceId);
    if (context.mode === "live") return { choice: await chooseLive(context, heard, question.text) };
    return { choice: { heard, plan: planReply(context.scenario, heard, question.text) } };
  });

  const stakeholder = guarded(async ({ question, choice }: State, { practiceId, scenario, model }, { writer }) => {
    if ("plan" in choice) return { reply: speak(choice.plan, choice.heard, scenario.language) };
    const { told, chosen, cued } = choice;
    const briefing = { character: scenario, transcript: transcript.messages(practiceId), told, chosen, cue: cued?.cue };
    const spoken = await model.text(stakeholderPrompt({ ...briefing, question: question.text }), (update) =>
      writer?.(update),
    );
    return { reply: checkLiveReply(spoken, scenario, choice) };
  });

  const recordReply = guarded(({ question, reply }: State, { practiceId, mode }) => {
    questions.answer(practiceId, mode, question, reply);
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
