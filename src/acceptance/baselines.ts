import { designFromFlow } from "../design/from-flow.ts";
import type { Design } from "../design/schema.ts";
import type { World } from "../scenario/world-schema.ts";
import type { BASELINES } from "./eval-options.ts";

/** Agents that take no effort, beyond a polite reply. If one of them does well, the cases are too easy. */
export function baselineDesign(name: (typeof BASELINES)[number], { tools }: World): Design {
  const values = Object.entries(tools.hand_over?.parameters ?? {}).map(([key, { oneOf }]) => [
    key,
    oneOf ? JSON.stringify(oneOf[0]) : "message",
  ]);
  const handOver = { id: "hand_over", kind: "tool", tools: ["hand_over"], arguments: Object.fromEntries(values) };
  const reply = { id: "reply", kind: "model", purpose: "write", template: "Thank you.", outputs: ["reply"] };
  const steps = [
    { id: "start", kind: "start" },
    ...(name === "hand-over-all" ? [handOver] : []),
    reply,
    { id: "end", kind: "end" },
  ];
  return designFromFlow({
    steps: steps.map((step) => ({ ...step, facts: [] })),
    edges: steps.slice(1).map(({ id }, index) => ({ from: steps[index]?.id ?? "", to: id })),
  });
}
