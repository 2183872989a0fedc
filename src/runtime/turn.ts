import type { Design, Step } from "../design/schema.ts";
import type { Mode } from "../graph/action-context.ts";
import type { Model } from "../model/model.ts";
import type { World } from "../scenario/world-schema.ts";
import { fill } from "../text/fill.ts";
import type { Language } from "../text/language.ts";
import type { WorldCopy } from "../world/worlds.ts";
import type { Answer, EventOf, Question, RunEvent, StepEvent, Variables } from "./events.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Answer as ScriptAnswer } from "./sandbox-process.js";
import type { Trial } from "./trial.ts";
import { variablesOf } from "./variables.ts";
import { RUNTIME_WORDS } from "./wording.ts";

/** What every node of one run shares, as LangGraph's runtime context. */
export type Run = {
  design: Design;
  /** From `declaredNames`. */
  names: string[];
  world?: World;
  copy?: WorldCopy;
  trial: Trial;
  language: Language;
  mode: Mode;
  /** In a walk the learner stands in for words, and approves. In a chat they only approve. In acceptance nobody is there. */
  kind: "walk" | "chat" | "acceptance";
  /** A chat's earlier exchanges, and the events of those turns. */
  conversation?: { message: string; reply: string }[];
  earlierEvents?: RunEvent[];
  events: RunEvent[];
  onEvent: (event: RunEvent) => void;
  /** Set for an agent in code, which stands in for the model step. */
  outsideAgent?: (turn: Turn) => Promise<Variables>;
  /** LangGraph's own, which stops the graph until it is resumed with the answer. */
  interrupt: (question: Question) => Answer;
  sandbox: Sandbox;
  model: Model;
  signal: AbortSignal;
};

/** A failure of the design's own, which its error handling may catch. Anything else ends the run. */
export class StepError extends Error {
  readonly script: boolean;

  constructor(message: string, script = false) {
    super(message);
    this.script = script;
  }
}

/** `where` names the field that the code came from, for an error. */
export type Script = [body: string, where?: string];

export function scriptFault({ limit, error, line }: ScriptAnswer, language: Language, where?: string) {
  const words = RUNTIME_WORDS[language];
  const place = [where, line && fill(words.line, { line })].filter(Boolean).join(", ");
  const message = limit ? words.limits[limit] : error;
  return message && [place, message].filter(Boolean).join(": ");
}

/**
 * One attempt at one step. After an interrupt LangGraph runs the node again from its top, so whatever has an effect goes
 * through `once`, which replays what the ledger holds. A retry has another prefix, and so really happens again.
 */
export function createTurn(run: Run, step: Step, variables: Variables, prefix: string) {
  let index = 0;

  async function once<Event extends StepEvent>(make: () => Event | Promise<Event>): Promise<EventOf<Event["type"]>> {
    const key = `${prefix}.${index++}`;
    const recorded = run.events.findLast((event) => "key" in event && event.key === key);
    if (recorded) return recorded as EventOf<Event["type"]>;
    const event = { ...(await make()), key, stepId: step.id } as EventOf<Event["type"]>;
    run.events.push(event);
    run.onEvent(event);
    return event;
  }

  /** Returns the question as it was first put, since that is what was answered. */
  async function ask<Asked extends Question>(asked: Asked) {
    const { question } = await once(() => ({ type: "question", question: asked }));
    // Even when the ledger has the answer: LangGraph matches resume values to a node's interrupts by their order.
    const given = run.kind === "acceptance" ? { kind: "approval" as const, approved: true } : run.interrupt(question);
    const { answer } = await once(() => ({ type: "answer", answer: given }));
    return { question: question as Asked, answer: answer as Extract<Answer, { kind: Asked["kind"] }> };
  }

  /** A step's arguments, or its conditions, go to the sandbox together: the trip costs more than they do. */
  async function evaluateAll(scripts: Script[], untilTrue = false): Promise<unknown[]> {
    if (scripts.length === 0) return [];
    const now = run.trial.context.now?.toString();
    const answers = await run.sandbox.run({
      bodies: scripts.map(([body]) => body),
      variables,
      names: run.names,
      now,
      untilTrue,
    });
    const fault = scriptFault(answers.at(-1) ?? {}, run.language, scripts[answers.length - 1]?.[1]);
    if (fault) throw new StepError(fault, true);
    return answers.map(({ value }) => value);
  }

  const evaluate = async (...script: Script) => (await evaluateAll([script]))[0];

  const inputs = (): Variables =>
    Object.fromEntries(variablesOf(step.inputs).map((name) => [name, variables[name] ?? null]));

  return { run, step, variables, words: RUNTIME_WORDS[run.language], once, ask, evaluate, evaluateAll, inputs };
}

export type Turn = ReturnType<typeof createTurn>;
