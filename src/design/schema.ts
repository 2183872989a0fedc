import { z } from "zod";
import type { Item } from "../requirements/schema.ts";
import { fillBoth } from "../text/fill.ts";
import type { Localised } from "../text/language.ts";
import { because } from "../text/reasons.ts";
import { TEXT_LIMIT } from "../text/typed-text.ts";
import { REFUSAL_WORDS as WHY } from "./refusal-wording.ts";

export const DESIGN_LIMITS = { steps: 300, edges: 900, retries: 5 };

const CODE_LIMIT = 20_000;

const upTo = (limit: number) =>
  z.string().refine((text) => [...text].length <= limit, because(fillBoth(WHY.tooLong, { limit })));

const Id = z
  .string()
  .refine((id) => /^[\w-]{1,40}$/.test(id), because(WHY.badId))
  .refine((id) => !(id in {}), because(WHY.reserved));
const Name = upTo(200);
const Names = z.array(Name).max(50).default([]);
const Prose = upTo(TEXT_LIMIT);
const Reason = Prose.refine((text) => /\S/.test(text), because(WHY.noReason));
const Coordinate = z.number().min(-1e6).max(1e6).default(0);

export const StepKind = z.enum(["start", "end", "model", "rule", "tool", "human"]);
export type StepKind = z.infer<typeof StepKind>;

/** A failed step is tried `retries` more times, and then stops the run or follows its error edge. */
const ErrorHandling = z.strictObject({
  retries: z.int().min(0).max(DESIGN_LIMITS.retries).default(0),
  finally: z.enum(["stop", "edge"]),
});

const Step = z.strictObject({
  id: Id,
  kind: StepKind,
  name: Name.default(""),
  x: Coordinate,
  y: Coordinate,
  inputs: Names,
  outputs: Names,
  tools: Names,
  knowledge: Names,
  /** Whether its tools change anything outside the run. */
  writes: z.boolean().default(false),
  /** Null until the learner has decided. */
  onError: ErrorHandling.nullable().default(null),
  agent: Name.default(""),
  rationale: Prose.default(""),
  /** The ids of the requirement items that it serves: the chain's link from item to step. */
  serves: z.array(Id).default([]),

  // What makes it run. Each kind reads its own fields, and the others are kept in case the kind changes back.
  code: upTo(CODE_LIMIT).default(""),
  /** An expression for each parameter of a tool step's tool. */
  arguments: z.record(Name, Prose).default({}),
  /** What a model step does offline: `understand` gives the case's recorded fields, and `write` fills in `template`. */
  purpose: z.enum(["understand", "write", "other"]).default("other"),
  prompt: upTo(CODE_LIMIT).default(""),
  template: Prose.default(""),
  /** Whether a person approves each write that its tools make. */
  approval: z.boolean().default(false),
});
export type Step = z.infer<typeof Step>;

/** Of a step's edges, the first `when` edge in order whose condition holds is taken, else its `default` one. */
const Edge = z.strictObject({
  id: Id,
  from: Id,
  to: Id,
  kind: z.enum(["when", "default", "error"]).default("when"),
  condition: Prose.default(""),
  /** The condition in JavaScript. */
  expression: Prose.default(""),
});
export type Edge = z.infer<typeof Edge>;

const Shape = z.strictObject({
  steps: z.array(Step),
  edges: z.array(Edge),
  metOutside: z.array(z.strictObject({ itemId: Id, reason: Reason })).default([]),
});
export type Design = z.infer<typeof Shape>;

/** What makes a design meaningless. Whatever merely makes it wrong is for the structure checks, and can be saved. */
export const Design = Shape.superRefine(({ steps, edges }, context) => {
  const refuse = (reason: Localised, ...path: PropertyKey[]) =>
    context.addIssue({ code: "custom", path, ...because(reason) });
  const kinds = new Map(steps.map(({ id, kind }) => [id, kind]));
  if (steps.filter(({ kind }) => kind === "start").length !== 1) refuse(WHY.oneStart, "steps");

  const taken = new Set<string>();
  for (const [list, parts] of Object.entries({ steps, edges })) {
    for (const [index, { id }] of parts.entries()) {
      if (taken.has(id)) refuse(fillBoth(WHY.usedTwice, { id }), list, index, "id");
      taken.add(id);
    }
  }
  for (const [index, edge] of edges.entries()) {
    for (const side of ["from", "to"] as const) {
      if (!kinds.has(edge[side])) refuse(fillBoth(WHY.noStep, { id: edge[side] }), "edges", index, side);
    }
    if (kinds.get(edge.from) === "end") refuse(WHY.afterEnd, "edges", index, "from");
    if (kinds.get(edge.to) === "start") refuse(WHY.intoStart, "edges", index, "to");
  }
});

/** As much of a requirement item as a design rests on. */
export type Requirement = Pick<Item, "id" | "category" | "status" | "text">;

/** A design belongs to one finalised version of one practice's requirements. */
export type DesignKey = { practiceId: string; version: number };
