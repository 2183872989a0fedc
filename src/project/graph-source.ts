import { END } from "@langchain/langgraph";
import { nameOf } from "../design/findings.ts";
import type { Edge, Step } from "../design/schema.ts";
import { isWordsOnly } from "../runtime/readiness.ts";
import { RUNTIME_WORDS } from "../runtime/wording.ts";
import type { Plan } from "./plan.ts";
import { comment, listOf, quoted, type Scope } from "./script-source.ts";

const IMPORTS = `import { END, START, StateGraph } from "@langchain/langgraph";
import type { Kit, Variables } from "./lab/project/kit/kit.ts";
import { Context, State, wiring } from "./lab/project/kit/wiring.ts";
import * as steps from "./steps.ts";`;

const targetOf = ({ to }: Edge, { functionName }: Plan, end = "END") =>
  functionName(to) ? quoted(functionName(to)) : end;

const errorEdgeOf = (step: Step, { outgoingOf }: Plan) => outgoingOf(step).find(({ kind }) => kind === "error");

/** As in a run: the first condition that holds, else the default. One model call settles those that are only words. */
function branchLines(step: Step, edges: Edge[], scope: Scope, plan: Plan): string[] {
  const worded = edges.filter((edge) => isWordsOnly(edge, edges));
  const conditional = edges.filter(({ kind }) => kind === "when");
  const fallback = edges.find(({ kind }) => kind === "default");
  const choice = scope.unused("choice");
  // A variable may hide the import.
  const end = scope.unused("END") === "END" ? "END" : quoted(END);
  const goAlong = (edge: Edge) => `return ${targetOf(edge, plan, end)};`;
  const lines = conditional.flatMap((edge) => {
    const go = goAlong(edge);
    if (!worded.includes(edge)) return [...comment(edge.condition), `if (${scope.expression(edge.expression)}) ${go}`];
    const test = `if (${choice} === ${worded.indexOf(edge) + 1}) ${go}`;
    if (edge !== worded[0]) return [test];
    const conditions = listOf(worded.map(({ condition }) => condition));
    return [`const ${choice} = await ${scope.kit()}.choose(${scope.kit()}.variables, ${conditions});`, test];
  });
  const stuck = `${nameOf(step, plan.language)}: ${RUNTIME_WORDS[plan.language].noBranch}`;
  return [...lines, fallback ? goAlong(fallback) : `throw new Error(${quoted(stuck)});`];
}

function wiringOf(step: Step, plan: Plan): { call: string; definition?: string } {
  const from = step.kind === "start" ? "START" : quoted(plan.functionName(step.id));
  const edges = plan.outgoingOf(step).filter(({ kind }) => kind !== "error");
  const onError = errorEdgeOf(step, plan);
  const [only] = edges.length === 1 ? edges : [];
  const plain = only && (only.kind === "default" || !(only.expression + only.condition).trim()) && targetOf(only, plan);
  if (plain && !onError) return { call: `.addEdge(${from}, ${plain})` };

  const name = plan.branchName(step);
  const targets = new Set([...edges, ...(onError ? [onError] : [])].map((edge) => targetOf(edge, plan)));
  const route = `branch(${plain ? `() => ${plain}` : name}${onError ? `, { onError: ${targetOf(onError, plan)} }` : ""})`;
  return {
    call: `.addConditionalEdges(${from}, ${route}, [${[...targets].join(", ") || "END"}])`,
    definition: plain ? undefined : plan.define(step, name, (scope) => branchLines(step, edges, scope, plan)),
  };
}

function nodeOf(step: Step, plan: Plan): string {
  const name = plan.functionName(step.id);
  const options = [
    ...(step.onError?.retries ? [`retries: ${step.onError.retries}`] : []),
    ...(errorEdgeOf(step, plan) ? ["catches: true"] : []),
    ...(step.kind === "rule" && step.code.trim() && step.outputs.length === 0 ? ["mayReturnNothing: true"] : []),
  ];
  return `.addNode(${quoted(name)}, node(steps.${name}${options.length > 0 ? `, { ${options.join(", ")} }` : ""}))`;
}

export function graphSource(plan: Plan): string {
  const wirings = plan.steps.map((step) => wiringOf(step, plan));
  const chain = [
    "export const graph = new StateGraph(State, Context)",
    ...plan.steps.filter(({ kind }) => kind !== "start").map((step) => nodeOf(step, plan)),
    ...wirings.map(({ call }) => call),
    ".compile();",
  ];
  const definitions = wirings.flatMap(({ definition }) => definition ?? []);
  const setUp = `// The variables that can be read before they are set.\nconst { node, branch } = wiring(${listOf([...plan.declared])});`;
  return `${[IMPORTS, setUp, ...definitions, chain.join("\n  ")].join("\n\n")}\n`;
}
