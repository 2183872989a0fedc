import { END, START, StateGraph, StateSchema, UntrackedValue } from "@langchain/langgraph";
import { z } from "zod";
import { AppError } from "../errors/app-error.ts";
import { ActionContext } from "../graph/action-context.ts";
import { FailureField, guarded, unlessFailed } from "../graph/guarded.ts";
import { assembleItems } from "./assemble-items.ts";
import { type DocumentStores, presentMoment } from "./documents.ts";
import { summariseWithModel } from "./live-summariser.ts";
import { summariseOffline } from "./offline-summariser.ts";
import { renderItems } from "./render-markdown.ts";
import type { Claim, GenerateAction, Reviewed, Sources } from "./schema.ts";
import { fingerprintOf, sourcesAt } from "./sources.ts";

/** `action`, `failure` and `version` are shared with the main graph. Untracked values are never saved. */
const DocumentState = new StateSchema({
  action: z.custom<GenerateAction>(),
  failure: FailureField,
  version: z.int().nullish(),
  sources: new UntrackedValue<Sources>(),
  summary: new UntrackedValue<Claim[]>(),
  reviewed: new UntrackedValue<Reviewed>(),
  markdown: new UntrackedValue<string>(),
});
type State = typeof DocumentState.State;

export function buildDocumentGraph(stores: DocumentStores) {
  const { transcript, documents } = stores;

  const readSources = guarded(({ action }: State, context) => {
    const { practiceId, mode } = context;
    const moment = presentMoment(stores, practiceId);
    if (moment.messageCount < 3) throw new AppError("no_round_yet");
    const latest = documents.heads(practiceId).at(-1);
    const unchanged = latest?.fingerprint === fingerprintOf(moment) && (action.revise || latest.mode === mode);
    if (!unchanged) return { version: null, sources: sourcesAt(moment, transcript, context) };

    const { version } = latest;
    if (action.revise && latest.finalisedAt)
      return { version: documents.add(practiceId, latest.mode, moment, documents.get(practiceId, version)) };
    documents.setInReview(practiceId, version);
    return { version };
  });

  const summarise = guarded(async ({ sources }: State, { mode, model, scenario }) => ({
    summary: mode === "live" ? await summariseWithModel(model, sources, scenario.language) : summariseOffline(sources),
  }));

  const checkEvidence = guarded(({ summary, sources }: State, { practiceId, scenario }) => {
    const latest = documents.heads(practiceId).at(-1);
    const previous = latest && documents.get(practiceId, latest.version);
    return { reviewed: assembleItems(summary, sources, scenario.language, previous) };
  });

  const renderMarkdown = guarded(({ reviewed }: State, { scenario }) => ({
    markdown: renderItems(reviewed.items, scenario.language),
  }));

  const saveDraft = guarded(({ sources, reviewed, markdown }: State, { practiceId, mode }) => {
    const moment = { messageCount: sources.messages.length, notes: sources.notes };
    return { version: documents.add(practiceId, mode, moment, { ...reviewed, markdown }) };
  });

  const afterReading = ({ failure, version }: State) => (failure || version ? "nothing_new" : "changed");

  return new StateGraph(DocumentState, ActionContext)
    .addNode("read_sources", readSources)
    .addNode("summarise", summarise)
    .addNode("check_evidence", checkEvidence)
    .addNode("render_markdown", renderMarkdown)
    .addNode("save_draft", saveDraft)
    .addEdge(START, "read_sources")
    .addConditionalEdges("read_sources", afterReading, { changed: "summarise", nothing_new: END })
    .addConditionalEdges("summarise", ...unlessFailed("check_evidence", END))
    .addConditionalEdges("check_evidence", ...unlessFailed("render_markdown", END))
    .addConditionalEdges("render_markdown", ...unlessFailed("save_draft", END))
    .addEdge("save_draft", END)
    .compile({ name: "doc_generation" });
}
