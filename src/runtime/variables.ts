import { reachOver } from "../design/flow.ts";
import type { Design, Step } from "../design/schema.ts";
import type { World } from "../scenario/world-schema.ts";
import { toolNamed } from "../world/parameters.ts";

/** A step's outputs, with their parts where the world says what they are. */
function madeBy(step: Step, world?: World): string[] {
  const [first] = step.outputs;
  if (step.kind === "start")
    return ["message", "context", "conversation", ...Object.keys(world?.context ?? {}).map((key) => `context.${key}`)];
  const understood = step.kind === "model" && step.purpose === "understand" ? Object.keys(world?.fields ?? {}) : [];
  const returned = step.kind === "tool" ? (toolNamed(world, step.tools[0])?.returns ?? []) : [];
  const parts = first ? [...understood, ...returned].map((part) => `${first}.${part.replace(/\[.*/, "")}`) : [];
  return [
    ...step.outputs,
    ...parts,
    ...(step.kind === "human" ? ["approved"] : []),
    ...(step.onError?.finally === "edge" ? ["error"] : []),
  ];
}

/** The names that a step's code can use, and those that the expressions on its edges can. */
export function variablesAt({ steps, edges }: Design, stepId: string, world?: World) {
  const upstream = reachOver(edges.map((edge) => ({ ...edge, from: edge.to, to: edge.from })))(stepId);
  const namesFrom = (test: (step: Step) => boolean) => [
    ...new Set(steps.filter(test).flatMap((step) => madeBy(step, world))),
  ];
  const before = ({ id, kind }: Step) => kind === "start" || upstream.has(id);
  return { before: namesFrom(before), after: namesFrom((step) => before(step) || step.id === stepId) };
}

/** Every variable that a design may set. Until it does, one is undefined and no error. */
export const declaredNames = ({ steps }: Design): string[] => [
  ...new Set(["reply", "error", "approved", ...steps.flatMap(({ outputs }) => outputs)]),
];

/** The variables that these inputs name. `order.total` gives all of `order`. */
export const variablesOf = (inputs: string[]): string[] => [...new Set(inputs.map((path) => path.split(".")[0] ?? ""))];
