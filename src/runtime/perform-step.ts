import type { Edge, Step } from "../design/schema.ts";
import { possibleEdges } from "./choose-edge.ts";
import type { Variables } from "./events.ts";
import { performModelStep } from "./model-step.ts";
import { argumentScripts, lackIn } from "./readiness.ts";
import { isOutputs } from "./run-rules.ts";
import { type Approval, callTool, seekApproval } from "./tool-gate.ts";
import { createTurn, StepError, type Turn } from "./turn.ts";

/** A human step's decision on the call that the next step will make. */
export type Granted = Approval & { stepId: string };

export type Performed = { output: Variables; granted?: Granted };

async function argumentsOf(turn: Turn, step: Step): Promise<Variables> {
  const scripts = argumentScripts(step, turn.run.world);
  const values = await turn.evaluateAll(scripts);
  return Object.fromEntries(
    scripts.map(([, name], index) => [name, values[index]]).filter(([, value]) => value !== null),
  );
}

async function toolStep(turn: Turn, granted?: Granted): Promise<Variables> {
  const { step } = turn;
  const earlier = granted?.stepId === step.id ? granted : undefined;
  const values = earlier?.arguments ?? (await argumentsOf(turn, step));
  const { result, error } = await callTool(turn, step.tools[0] ?? "", values, earlier);
  if (error) throw new StepError(error);
  return step.outputs[0] ? { [step.outputs[0]]: result } : {};
}

async function ruleStep({ step, evaluate, words }: Turn): Promise<Variables> {
  if (!step.code.trim()) return {};
  const value = await evaluate(step.code);
  if (value === null && step.outputs.length === 0) return {};
  if (!isOutputs(value)) throw new StepError(words.returnAnObject, true);
  return value;
}

/** The person sees the call that approving leads to, or else the step's own inputs, and can edit either. */
async function humanStep(turn: Turn, outgoing: Edge[]): Promise<Performed> {
  const { run, step, variables } = turn;
  const decided = (approved: boolean) => ({ approved, [step.outputs[0] ?? "approved"]: approved });
  const ahead = await possibleEdges(createTurn(run, step, { ...variables, ...decided(true) }, "ahead"), outgoing);
  const tools = run.design.steps.filter(
    (next) => next.kind === "tool" && !lackIn(next, run) && ahead.some(({ to }) => to === next.id),
  );
  // If words leave a choice of calls, showing one could release another.
  const [guarded] = tools.length === 1 ? tools : [];
  const values = guarded ? await argumentsOf(turn, guarded) : turn.inputs();
  const approval = await seekApproval(turn, guarded?.tools[0], values);
  const { approved } = approval;
  const decision = decided(approved);
  return guarded
    ? { output: decision, granted: { ...approval, stepId: guarded.id } }
    : { output: { ...(approved && approval.arguments), ...decision } };
}

/** In a walk-through, the learner stands in for a step that is still only words. */
async function standIn(turn: Turn): Promise<Variables> {
  const { answer } = await turn.ask({ kind: "result", outputs: turn.step.outputs });
  if (answer.fails) throw new StepError(turn.words.madeToFail);
  return answer.outputs;
}

export async function performStep(turn: Turn, outgoing: Edge[], granted?: Granted): Promise<Performed> {
  const { run, step } = turn;
  const noFields =
    step.kind === "model" && step.purpose === "understand" && run.mode === "offline" && !run.trial.fields;
  if (run.kind === "walk" && (noFields || lackIn(step, run))) return { output: await standIn(turn) };
  if (step.kind === "human") return humanStep(turn, outgoing);
  if (step.kind === "tool") return { output: await toolStep(turn, granted) };
  if (step.kind === "model") return { output: await (run.outsideAgent ?? performModelStep)(turn) };
  return { output: step.kind === "rule" ? await ruleStep(turn) : {} };
}
