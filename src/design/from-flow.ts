import type { Item } from "../requirements/schema.ts";
import type { Fact } from "../scenario/schema.ts";
import type { FlowFile } from "../scenario/world-schema.ts";
import { parseDesign } from "./read-design.ts";
import type { Design } from "./schema.ts";

/** A scenario's starter or reference flow as a design. Each step serves the learner's items that carry its facts. */
export function designFromFlow(flow: FlowFile, facts: Fact[] = [], items: Item[] = []): Design {
  const steps = flow.steps.map(({ facts: factIds, ...step }) => {
    const topics = facts.filter(({ id }) => factIds.includes(id)).map(({ topic }) => `• ${topic}`);
    const serves = items.filter((item) => item.facts.some((id) => factIds.includes(id))).map(({ id }) => id);
    return { ...step, serves, rationale: [step.rationale ?? "", ...topics].join("\n").trim() };
  });
  return parseDesign({ steps, edges: flow.edges.map((edge, index) => ({ id: `edge-${index + 1}`, ...edge })) });
}
