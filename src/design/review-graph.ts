import { END, START, StateGraph, StateSchema, UntrackedValue } from "@langchain/langgraph";
import { z } from "zod";
import { AppError } from "../errors/app-error.ts";
import { ActionContext } from "../graph/action-context.ts";
import { FailureField, guarded, unlessFailed } from "../graph/guarded.ts";
import { fill } from "../text/fill.ts";
import { catalogueOf } from "../world/parameters.ts";
import { checklist } from "./checklist.ts";
import { type DesignStores, designAt, type SavedDesign } from "./designs.ts";
import { asFindings, gravestFirst, namesOf } from "./findings.ts";
import { askTechLead } from "./live-tech-lead.ts";
import type { Finding, ReviewDesignAction, Verdict } from "./review-schema.ts";
import { checkStructure } from "./structure-checks.ts";
import { DESIGN_WORDS } from "./wording.ts";

/** `action` and `failure` are shared with the main graph. No node can write a design: the state holds a copy. */
const ReviewState = new StateSchema({
  action: z.custom<ReviewDesignAction>(),
  failure: FailureField,
  saved: new UntrackedValue<SavedDesign>(),
  checks: new UntrackedValue<Finding[]>(),
  opinion: new UntrackedValue<Omit<Verdict, "step">>(),
});
type State = typeof ReviewState.State;

const keyOf = ({ action }: State, { practiceId }: ActionContext) => ({ practiceId, version: action.version });

const inScope =
  ({ action: { request } }: State) =>
  ({ stepIds }: { stepIds: string[] }) =>
    !request.stepId || stepIds.includes(request.stepId);

export function buildReviewGraph(stores: DesignStores) {
  const { reviews } = stores;

  const recordQuestion = guarded((state: State, context) => {
    const { requestId, text, stepId = null, revision } = state.action.request;
    const saved = designAt(stores, keyOf(state, context), context.scenario.language, revision);
    if (stepId && !saved.design.steps.some(({ id }) => id === stepId)) throw new AppError("no_step");
    reviews.open(keyOf(state, context), { requestId, text, stepId, revision: saved.revision });
    return { saved };
  });

  const structureChecks = guarded((state: State, { scenario }) => {
    const { design, requirements } = state.saved;
    return {
      checks: asFindings(checkStructure(design, requirements).filter(inScope(state)), design, scenario.language),
    };
  });

  const techLead = guarded(async (state: State, context) => {
    const { saved, checks, action } = state;
    const { design, requirements } = saved;
    const { language } = context.scenario;
    if (context.mode === "offline") {
      const findings = asFindings(checklist(design).filter(inScope(state)), design, language);
      const counts = { checks: checks.length, questions: findings.length };
      return { opinion: { answer: fill(DESIGN_WORDS[language].offlineAnswer, counts), findings } };
    }
    const earlierDecisions = reviews
      .decisions(keyOf(state, context))
      .map(({ title, steps, decision, reason }) => ({ finding: title, steps, decision, reason }));
    const { stepId, text: question } = action.request;
    const tools = catalogueOf(context.scenario.world);
    const briefing = {
      tools,
      requirements,
      design,
      checks,
      earlierDecisions,
      aboutStep: stepId ?? undefined,
      question,
    };
    return { opinion: await askTechLead(context.model, briefing, language) };
  });

  const saveReview = guarded((state: State, context) => {
    const { saved, checks, opinion, action } = state;
    const [step = null] = namesOf(saved.design, [action.request.stepId ?? ""], context.scenario.language);
    const findings = gravestFirst([...opinion.findings, ...checks]);
    reviews.answer(keyOf(state, context), context.mode, { step, answer: opinion.answer, findings });
  });

  const recordFailure = guarded((state: State, context) => {
    if (state.failure) reviews.fail(keyOf(state, context), state.failure);
  });

  return new StateGraph(ReviewState, ActionContext)
    .addNode("record_question", recordQuestion)
    .addNode("structure_checks", structureChecks)
    .addNode("tech_lead", techLead)
    .addNode("save_review", saveReview)
    .addNode("record_failure", recordFailure)
    .addEdge(START, "record_question")
    .addConditionalEdges("record_question", ...unlessFailed("structure_checks", END))
    .addConditionalEdges("structure_checks", ...unlessFailed("tech_lead", "record_failure"))
    .addConditionalEdges("tech_lead", ...unlessFailed("save_review", "record_failure"))
    .addEdge("save_review", END)
    .addEdge("record_failure", END)
    .compile({ name: "design_review" });
}
