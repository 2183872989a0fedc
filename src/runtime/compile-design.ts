import {
  type BaseCheckpointSaver,
  Command,
  END,
  type Runtime,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";
import { edgesFrom, reachableSteps, startId } from "../design/flow.ts";
import type { Design, Edge, Step } from "../design/schema.ts";
import { AppError } from "../errors/app-error.ts";
import { fill } from "../text/fill.ts";
import { chooseEdge } from "./choose-edge.ts";
import type { Ending, Variables } from "./events.ts";
import { type Granted, type Performed, performStep } from "./perform-step.ts";
import { MOST_EXECUTIONS, replyOf } from "./run-rules.ts";
import { createTurn, type Run, StepError, type Turn } from "./turn.ts";

export type State = { variables: Variables; executions: number; granted?: Granted; ending?: Ending };

/** One channel, since no two steps run at once and LangGraph's cost for each step grows with their number. */
const RunState = new StateSchema({ progress: z.custom<State>() });
type Channels = typeof RunState.State;

const RunContext = z.object({ run: z.custom<Run>() });

/** A step's id could be the name of a state field, which LangGraph forbids. */
const nodeOf = (stepId: string) => `step_${stepId}`;

/** Notes a failure of the design's own, and lets anything else through: an interrupt, or a provider's failure. */
async function noted(turn: Turn, error: unknown): Promise<StepError> {
  if (!(error instanceof StepError)) throw error;
  await turn.once(() => ({ type: "error", message: error.message, script: error.script }));
  return error;
}

/** Tries a step as often as its error handling says. A script would only fail in the same way again. */
async function attempt(run: Run, step: Step, outgoing: Edge[], state: State): Promise<Performed | StepError> {
  for (let number = 0; ; number++) {
    if (run.signal.aborted) throw new AppError("stopped");
    const turn = createTurn(run, step, state.variables, `${state.executions}.${number}`);
    const result = await performStep(turn, outgoing, state.granted).catch((error) => noted(turn, error));
    if (!(result instanceof StepError) || result.script || number >= (step.onError?.retries ?? 0)) return result;
  }
}

async function execute(run: Run, step: Step, outgoing: Edge[], state: State): Promise<Command> {
  const end = (ending: Ending) => new Command({ update: { progress: { ...state, ending } }, goto: END });
  const opening = createTurn(run, step, state.variables, `${state.executions}.in`);
  await opening.once(() => ({ type: "step", input: opening.inputs() }));
  if (state.executions >= MOST_EXECUTIONS) {
    await noted(opening, new StepError(fill(opening.words.tooManySteps, { limit: MOST_EXECUTIONS })));
    return end({ status: "failed" });
  }
  if (step.kind === "end") return end({ status: "finished", reply: replyOf(state.variables) });

  const result = await attempt(run, step, outgoing, state);
  const failed = result instanceof StepError;
  const { output, granted }: Performed = failed ? { output: { error: result.message } } : result;
  const variables = { ...state.variables, ...output };
  const closing = createTurn(run, step, variables, `${state.executions}.out`);
  const edge = failed
    ? (step.onError?.finally === "edge" && outgoing.find(({ kind }) => kind === "error")) || result
    : await chooseEdge(closing, outgoing).catch((error) => noted(closing, error));

  await closing.once(() => ({ type: "step_done", output, edgeId: edge instanceof StepError ? undefined : edge?.id }));
  if (!edge || edge instanceof StepError) return end({ status: edge ? "failed" : "gap" });
  return new Command({
    update: { progress: { variables, granted, executions: state.executions + 1 } },
    goto: nodeOf(edge.to),
  });
}

/** One node for each step that can be reached. A node picks its own edge, so it returns a `Command`. */
export function compileDesign(design: Design, checkpointer?: BaseCheckpointSaver) {
  const outgoingOf = edgesFrom(design.edges);
  const graph = new StateGraph(RunState, RunContext) as StateGraph<
    typeof RunState,
    Channels,
    Partial<Channels>,
    string
  >;

  for (const step of reachableSteps(design)) {
    const outgoing = outgoingOf(step);
    const node = ({ progress }: Channels, { context }: Partial<Runtime>) =>
      execute(context?.run as Run, step, outgoing, progress);
    graph.addNode(nodeOf(step.id), node, { ends: [END, ...outgoing.map(({ to }) => nodeOf(to))] });
  }
  return graph.addEdge(START, nodeOf(startId(design))).compile({ name: "run", checkpointer });
}

export type CompiledDesign = ReturnType<typeof compileDesign>;
