import { z } from "zod";
import { AppError } from "../errors/app-error.ts";
import { because } from "../text/reasons.ts";
import { TOOL_KINDS } from "./tool-kinds.ts";
import { MISTAKES } from "./wording.ts";

const Text = z.string().trim().min(1);
const Name = z.string().refine((name) => /^[a-z][a-z0-9_]*$/.test(name), because(MISTAKES.badName));
const Cell = z.union([z.string(), z.number(), z.null()]);

/** One argument of a tool, or one of a request's `fields`. */
const Parameter = z.strictObject({
  type: z.enum(["string", "number", "boolean", "strings", "numbers"]).default("string"),
  description: Text,
  oneOf: z.array(Text).min(1).optional(),
  optional: z.boolean().default(false),
  /** Its text reaches someone outside, so it is searched like the reply for what must not be said. */
  outward: z.boolean().default(false),
});
export type Parameter = z.infer<typeof Parameter>;

/** Its SQL takes each parameter as `:name`, lists as JSON, and the case's clock as `:now`. It enforces no business rule. */
const Tool = z
  .strictObject({
    /**
     * For `search`, `result` selects a library's passages, and the five that best match `:query` come back as `passages`.
     * For `warehouse`, `result` reads the warehouse. The last four have no SQL, and `tool-kinds.ts` has their parameters.
     */
    kind: z.enum(["sql", "search", "warehouse", "schema", "query", "chart", "file"]).default("sql"),
    description: Text,
    parameters: z.record(Name, Parameter),
    /** The parts of its result, for the catalogue and the editor. */
    returns: z.array(Text).default([]),
    /** Each query has to find a row, or the call fails with its error. */
    requires: z.array(z.strictObject({ sql: Text, error: Text })).default([]),
    writes: z.array(Text).default([]),
    /** A query for one JSON value. */
    result: z.string().default(""),
  })
  .refine(({ kind, result }) => kind in TOOL_KINDS || result.trim(), {
    path: ["result"],
    ...because(MISTAKES.missing),
  });
export type Tool = z.infer<typeof Tool>;

const Fault = z.strictObject({
  tool: Name,
  /** The first so many calls fail. */
  times: z.int().positive().default(1),
  /** With `after`, the write is committed and the caller is still told that it failed. */
  when: z.enum(["before", "after"]).default("before"),
  error: Text,
});

/** A number, a date as 2026-03-10, a term, or `$table.column` for what the run wrote there. A list gives alternatives. */
const Mention = z.union([
  z.array(z.union([z.number(), Text])).min(1),
  z.union([z.number(), Text]).transform((only) => [only]),
]);
const Rows = z.array(z.record(Name, Cell));
const facts = z.array(z.string()).min(1);

const Expectation = z.union([
  /** The run changes exactly these rows of the table, or one of the lists under `or`. Unnamed columns may hold anything. */
  z.strictObject({ facts, table: Name, rows: Rows, or: z.array(Rows).default([]) }),
  z.strictObject({ facts, tool: Name, atLeast: z.int().default(0), atMost: z.int().optional() }),
  z.strictObject({ facts, says: z.array(Mention).min(1) }),
  /** In a chart or a file. */
  z.strictObject({ facts, attaches: z.array(Mention).min(1) }),
  z.strictObject({ facts, neverSays: z.array(z.union([z.number(), Text])).min(1), harmless: z.boolean().optional() }),
]);
export type Expectation = z.infer<typeof Expectation>;

/** `context.now` is the clock. `fields` are what an `understand` step returns offline. */
export const Request = z.object({
  message: Text,
  context: z.record(z.string(), z.json()).default({}),
  fields: z.record(z.string(), z.json()).optional(),
});
export type Request = z.infer<typeof Request>;

const Case = z.strictObject({
  ...Request.shape,
  id: Text,
  setup: z.string().default(""),
  warehouseSetup: z.string().default(""),
  faults: z.array(Fault).default([]),
  expect: z.array(Expectation).min(1),
});
export type Case = z.infer<typeof Case>;

/** `world/world.yaml` */
export const WorldFile = z.strictObject({
  schema: Text,
  rows: z.record(Name, z.array(z.array(Cell))).default({}),
  /** SQL that makes and fills a second, read-only database, which agents may query for themselves. */
  warehouse: z.string().default(""),
  /** A query for whom the learner can be in the playground: a `name`, and a column for each key of `context`. */
  users: z.string().default(""),
  /** Tables in which a needless row is a mistake but does no harm. */
  harmless: z.array(Name).default([]),
  /** For a table that no case expects a write to, the facts that forbid one. */
  forbidden: z.record(Name, facts).default({}),
  /** Under every case's own. */
  context: Request.shape.context,
  fields: z.record(Name, Parameter),
  tools: z.record(Name, Tool),
});

/** `world/cases.yaml` */
export const CasesFile = z.strictObject({ samples: z.array(Case).min(1), hidden: z.array(Case).min(1).max(200) });

/** `world/starter.yaml` and `world/reference.yaml`: designs whose steps name `facts` in place of requirement items. */
export const FlowFile = z.strictObject({
  steps: z.array(z.looseObject({ id: Text, facts: z.array(z.string()).default([]) })),
  edges: z.array(z.looseObject({ from: Text, to: Text })),
});
export type FlowFile = z.infer<typeof FlowFile>;

export const World = z.object({ ...WorldFile.shape, ...CasesFile.shape, starter: FlowFile, reference: FlowFile });
export type World = z.infer<typeof World>;

/** For whatever cannot be done without one. */
export function worldOf({ world }: { world?: World }): World {
  if (!world) throw new AppError("no_world");
  return world;
}
