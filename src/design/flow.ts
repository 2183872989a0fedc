import type { Design, Edge, Step } from "./schema.ts";

/** Each step's outgoing edges, in order. */
export function edgesFrom(edges: Edge[]): (step: Pick<Step, "id">) => Edge[] {
  const byStep = new Map<string, Edge[]>();
  for (const edge of edges) byStep.get(edge.from)?.push(edge) ?? byStep.set(edge.from, [edge]);
  return ({ id }) => byStep.get(id) ?? [];
}

/** For a step's id, the ids that these edges lead to in one hop or more. */
export function reachOver(edges: Edge[]): (id: string) => Set<string> {
  const outgoing = edgesFrom(edges);
  const known = new Map<string, Set<string>>();
  return (start) => {
    const reached = known.get(start) ?? new Set(outgoing({ id: start }).map(({ to }) => to));
    // A Set's iterator also visits what is added on the way.
    if (!known.has(start)) for (const id of reached) for (const { to } of outgoing({ id })) reached.add(to);
    known.set(start, reached);
    return reached;
  };
}

export const startId = ({ steps }: Design): string => steps.find(({ kind }) => kind === "start")?.id ?? "";

/** The start step and those that it leads to, in the design's order. */
export function reachableSteps(design: Design): Step[] {
  const start = startId(design);
  const reached = reachOver(design.edges)(start);
  return design.steps.filter(({ id }) => id === start || reached.has(id));
}
