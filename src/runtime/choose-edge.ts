import type { Edge } from "../design/schema.ts";
import { parseJson } from "../model/model-client.ts";
import { readPrompt } from "../model/prompt-file.ts";
import { fill } from "../text/fill.ts";
import { callModel } from "./model-step.ts";
import { isWordsOnly } from "./readiness.ts";
import { expressionBody } from "./sandbox.ts";
import { type Script, StepError, type Turn } from "./turn.ts";

/** The number of the first of these conditions that the model finds true, from 1; 0 for none. */
async function askModel(turn: Turn, edges: Edge[]): Promise<unknown> {
  const conditions = Object.fromEntries(edges.map(({ condition }, index) => [index + 1, condition]));
  const { text } = await callModel(
    turn,
    [
      { role: "system", content: readPrompt("runtime/prompts/branch.md") },
      { role: "user", content: JSON.stringify({ values: turn.variables, conditions }) },
    ],
    { json: true },
  );
  return parseJson(text).condition;
}

/** Undefined if the learner says that no branch fits. */
async function askLearner(turn: Turn, edges: Edge[]): Promise<Edge | undefined> {
  const { answer } = await turn.ask({ kind: "branch", edgeIds: edges.map(({ id }) => id) });
  return edges.find(({ id }) => id === answer.edgeId);
}

/** `offset` is the first one's place among the step's conditions. */
async function firstTrue(turn: Turn, edges: Edge[], offset = 0): Promise<Edge | undefined> {
  const scripts = edges.map(
    ({ expression, condition }, index): Script => [
      `return Boolean((() => {${expressionBody(expression)}})());`,
      fill(turn.words.edge, { condition: condition || offset + index + 1 }),
    ],
  );
  return edges[(await turn.evaluateAll(scripts, true)).indexOf(true)];
}

/** The edges that could be taken, as far as can be told without asking anyone. */
export async function possibleEdges(turn: Turn, outgoing: Edge[]): Promise<Edge[]> {
  const edges = outgoing.filter(({ kind }) => kind !== "error");
  const conditional = edges.filter(({ kind }) => kind === "when");
  if (conditional.some(({ expression }) => !expression.trim())) return edges;
  const chosen = await firstTrue(turn, conditional);
  return chosen ? [chosen] : edges.filter(({ kind }) => kind === "default").slice(0, 1);
}

/** The first edge in order whose condition holds, else the default. Words alone go to the learner or the model. */
export async function chooseEdge(turn: Turn, outgoing: Edge[]): Promise<Edge | undefined> {
  const { run, words } = turn;
  const edges = outgoing.filter(({ kind }) => kind !== "error");
  const conditional = edges.filter(({ kind }) => kind === "when");
  const fallback = edges.filter(({ kind }) => kind === "default").slice(0, 1);
  let modelsChoice: Edge | null | undefined;

  for (const [index, edge] of conditional.entries()) {
    if (edge.expression.trim()) {
      // The first of a run of expressions has tried the rest.
      if (conditional[index - 1]?.expression.trim()) continue;
      const end = conditional.findIndex((other, at) => at > index && !other.expression.trim());
      const scripted = conditional.slice(index, end < 0 ? undefined : end);
      const chosen = await firstTrue(turn, scripted, index);
      if (chosen) return chosen;
      continue;
    }
    if (!isWordsOnly(edge, edges)) return edge;
    const rest = conditional.slice(index);
    if (run.kind === "walk") return askLearner(turn, [...rest, ...fallback]);
    // One call settles all the step's worded conditions.
    const worded = rest.filter((other) => isWordsOnly(other, edges));
    if (modelsChoice === undefined) modelsChoice = worded[Number(await askModel(turn, worded)) - 1] ?? null;
    if (modelsChoice === edge) return edge;
  }
  if (fallback[0]) return fallback[0];
  if (run.kind === "walk") return askLearner(turn, conditional);
  throw new StepError(words.noBranch);
}
