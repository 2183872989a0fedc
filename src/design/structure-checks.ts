import { edgesFrom, reachOver, startId } from "./flow.ts";
import type { Design, Edge, Requirement, Step } from "./schema.ts";

export const CHECK_SEVERITIES = {
  unreachable: "high",
  no_way_to_end: "high",
  endless_loop: "high",
  no_condition: "high",
  no_default: "medium",
  several_defaults: "high",
  input_not_produced: "high",
  no_error_handling: "medium",
  error_edge_missing: "high",
  error_edge_unused: "medium",
  no_name: "low",
  no_rationale: "low",
  no_tool: "medium",
  no_output: "low",
  gap: "medium",
  unserved: "high",
  rests_on_unsettled: "medium",
} as const;
export type CheckCode = keyof typeof CHECK_SEVERITIES;

export type Problem<Code = CheckCode> = {
  code: Code;
  stepIds: string[];
  edgeIds?: string[];
  itemIds?: string[];
  /** The inputs that it concerns. */
  names?: string[];
};

const isBlank = (text: string) => !text.trim();
const idsOf = (parts: { id: string }[]) => parts.map(({ id }) => id);

function* pathProblems(design: Design): Generator<Problem> {
  const reached = reachOver(design.edges)(startId(design));
  // A run in which nothing fails has to end too, so an error edge is no way out.
  const onward = reachOver(design.edges.filter(({ kind }) => kind !== "error"));
  const ends = idsOf(design.steps.filter(({ kind }) => kind === "end"));
  const inLoop = new Set<string>();

  for (const { id, kind } of design.steps) {
    if (kind !== "start" && !reached.has(id)) yield { code: "unreachable", stepIds: [id] };
    if (kind === "end" || inLoop.has(id) || ends.some((end) => onward(id).has(end))) continue;
    const ahead = [...onward(id)];
    const trapped = ahead.length > 0 && ahead.every((other) => onward(other).has(id));
    if (trapped) for (const other of ahead) inLoop.add(other);
    yield trapped ? { code: "endless_loop", stepIds: ahead } : { code: "no_way_to_end", stepIds: [id] };
  }
}

function* branchProblems({ id, kind, onError }: Step, edges: Edge[]): Generator<Problem> {
  const ofKind = (wanted: Edge["kind"]) => edges.filter((edge) => edge.kind === wanted);
  const [conditional, defaults, errors] = [ofKind("when"), ofKind("default"), ofKind("error")];
  const unworded = conditional.filter(({ condition, expression }) => isBlank(condition + expression));
  const problem = (code: CheckCode, about: Edge[] = []): Problem => ({ code, stepIds: [id], edgeIds: idsOf(about) });

  // A lone edge with no condition is simply the next step.
  const branches = conditional.length + defaults.length > 1 || conditional.length > unworded.length;
  if (branches && unworded.length > 0) yield problem("no_condition", unworded);
  if (branches && defaults.length === 0) yield problem("no_default");
  if (defaults.length > 1) yield problem("several_defaults", defaults);

  const followed = onError?.finally === "edge" ? 1 : 0;
  if (kind === "tool" && !onError) yield problem("no_error_handling");
  if (errors.length < followed) yield problem("error_edge_missing");
  if (errors.length > followed) yield problem("error_edge_unused", errors.slice(followed));
}

const variable = (name: string) => name.normalize("NFKC").trim().toLowerCase();

/** Whether `maker` can have succeeded by the time that a run first comes to `user`. */
function comesBefore(design: Design): (maker: string, user: string) => boolean {
  const { edges } = design;
  const [onward, outgoing, start] = [reachOver(edges), edgesFrom(edges), startId(design)];
  const avoiding = new Map<string, Set<string>>();
  function reachedWithout(id: string): Set<string> {
    const reached = avoiding.get(id) ?? reachOver(edges.filter(({ from }) => from !== id))(start);
    avoiding.set(id, reached);
    return reached;
  }
  return (maker, user) =>
    maker !== user &&
    outgoing({ id: maker }).some(({ kind, to }) => kind !== "error" && (to === user || onward(to).has(user))) &&
    !(onward(user).has(maker) && onward(start).has(maker) && !reachedWithout(user).has(maker));
}

/** An output named `order` also provides `order.total`. */
function* inputProblems(design: Design): Generator<Problem> {
  const { steps } = design;
  const precedes = comesBefore(design);
  const makers = new Map<string, string[]>();
  for (const { id, kind, outputs } of steps) {
    for (const name of [...outputs, ...(kind === "human" ? ["approved"] : [])].map(variable))
      makers.set(name, [...(makers.get(name) ?? []), id]);
  }
  for (const { id, inputs } of steps) {
    const names = inputs.filter((input) => {
      if (variable(input) === "error" && design.edges.some(({ kind }) => kind === "error")) return false;
      const sources = variable(input)
        .split(".")
        .flatMap((_, index, parts) => makers.get(parts.slice(0, index + 1).join(".")) ?? []);
      return !sources.some((source) => precedes(source, id));
    });
    if (names.length > 0) yield { code: "input_not_produced", stepIds: [id], names };
  }
}

function* fieldProblems({ id, kind, name, rationale, tools, outputs }: Step): Generator<Problem> {
  if (kind === "start" || kind === "end") return;
  if (isBlank(name)) yield { code: "no_name", stepIds: [id] };
  if (kind === "tool" && tools.every(isBlank)) yield { code: "no_tool", stepIds: [id] };
  if (kind === "model" && outputs.every(isBlank)) yield { code: "no_output", stepIds: [id] };
  if (isBlank(rationale)) yield { code: "no_rationale", stepIds: [id] };
}

function* requirementProblems({ steps, metOutside }: Design, items: Requirement[]): Generator<Problem> {
  const met = new Set([...steps.flatMap(({ serves }) => serves), ...metOutside.map(({ itemId }) => itemId)]);
  const unsettled = new Set(idsOf(items.filter(({ status }) => status !== "confirmed")));
  for (const { id } of items) {
    if (!unsettled.has(id) && !met.has(id)) yield { code: "unserved", stepIds: [], itemIds: [id] };
  }
  for (const { id, serves } of steps) {
    const itemIds = serves.filter((itemId) => unsettled.has(itemId));
    if (itemIds.length > 0) yield { code: "rests_on_unsettled", stepIds: [id], itemIds };
  }
}

/** What can be told from fields and connections alone. */
export function checkStructure(design: Design, items: Requirement[]): Problem[] {
  const outgoing = edgesFrom(design.edges);
  return [
    ...pathProblems(design),
    ...inputProblems(design),
    ...design.steps.flatMap((step) => [...branchProblems(step, outgoing(step)), ...fieldProblems(step)]),
    ...requirementProblems(design, items),
  ];
}
