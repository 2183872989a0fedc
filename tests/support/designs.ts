import { questionFor } from "./scenarios.ts";

/** A step with nothing for the structure checks to mark, unless `fields` says otherwise. */
export const step = (id, kind = "rule", fields = {}) => ({
  id,
  kind,
  name: id,
  rationale: "Because.",
  ...(kind === "tool" && { tools: ["get_order"], onError: { finally: "stop" } }),
  ...(kind === "model" && { outputs: ["intent"] }),
  ...fields,
});

export const edge = (from, to, fields = {}) => ({ id: `${from}-${to}`, from, to, ...fields });

/** Start, these steps one after another, and the end. */
export function chain(...middle) {
  const steps = [step("start", "start", { outputs: ["message"] }), ...middle, step("end", "end")];
  return {
    steps: steps.map((each, index) => ({ x: 0, y: 120 * index, ...each })),
    edges: steps.slice(1).map(({ id }, index) => edge(steps[index].id, id)),
  };
}

/** Asks about these facts, then generates and finalises a document. Returns its items. */
export async function finalise(practice, ...factIds) {
  for (const id of factIds) await practice.ask(questionFor(id));
  const { version, items } = (await practice.generate()).body;
  await practice.review(version, "finalise");
  return items;
}

/** They make R1 (open), R2 (the refund limit) and R3 (the budget). */
export const THREE_FACTS = ["data.carrier-claims", "permission.refund-limit", "constraint.launch"];
