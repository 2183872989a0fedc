import { z } from "zod";
import { AppError } from "../errors/app-error.ts";
import type { Language } from "../text/language.ts";
import { listReasons } from "../text/reasons.ts";
import { DESIGN_LIMITS, Design, type Requirement } from "./schema.ts";
import { DESIGN_WORDS } from "./wording.ts";

const Lists = z.object({ steps: z.array(z.unknown()), edges: z.array(z.unknown()) });

/** Item ids restart in each version, so a file names the items that its links meant. */
const DesignFile = z.object({
  design: z.unknown(),
  requirements: z.array(z.object({ id: z.string(), status: z.string(), text: z.string() })).optional(),
});

export function blankDesign(language: Language): Design {
  const { kinds } = DESIGN_WORDS[language];
  const steps = [
    { id: "start", kind: "start", name: kinds.start, x: 0, y: 0, outputs: ["message", "context"] },
    { id: "end", kind: "end", name: kinds.end, x: 0, y: 480 },
  ];
  return Design.parse({ steps, edges: [] });
}

export function parseDesign(input: unknown): Design {
  const { steps = [], edges = [] } = Lists.safeParse(input).data ?? {};
  if (steps.length > DESIGN_LIMITS.steps || edges.length > DESIGN_LIMITS.edges) {
    throw new AppError("design_too_large", DESIGN_LIMITS);
  }
  const { data, error } = Design.safeParse(input);
  if (data) return data;
  const detail = listReasons(error.issues.slice(0, 3), ({ path }) => {
    const step =
      path[0] === "steps" ? z.object({ name: z.string() }).safeParse(steps[Number(path[1])]).data : undefined;
    return `${path.join(".") || "design"}${step ? ` (${step.name.slice(0, 30)})` : ""}`;
  });
  throw new AppError("bad_design", { detail });
}

type Linked = Pick<Requirement, "id" | "text"> & { status: string };

/** Moves a design's links from one list of items to another. A link to an item that has changed is dropped. */
export function relink(design: Design, from: Linked[], to: Linked[]) {
  const dropped = new Set<string>();
  function counterpart(itemId: string): string[] {
    const before = from.find(({ id }) => id === itemId);
    const same = to.filter(({ text, status }) => text === before?.text && status === before.status);
    const after = same.find(({ id }) => id === itemId) ?? same[0];
    if (!after) dropped.add(before?.text ?? itemId);
    return after ? [after.id] : [];
  }
  const steps = design.steps.map((step) => ({ ...step, serves: [...new Set(step.serves.flatMap(counterpart))] }));
  const metOutside = design.metOutside.flatMap(({ itemId, reason }) =>
    counterpart(itemId).map((id) => ({ itemId: id, reason })),
  );
  return { design: { ...design, steps, metOutside }, dropped: [...dropped] };
}

export type Relinked = ReturnType<typeof relink>;

/** A design whose links all name these items. */
export function parseDesignFor(input: unknown, items: Requirement[]): Design {
  const { design, dropped } = relink(parseDesign(input), items, items);
  if (dropped.length > 0) throw new AppError("unknown_items", { ids: dropped.slice(0, 5).join(", ") });
  return design;
}

/** Reads a downloaded design, the API's `{revision, design}`, or a bare design. */
export function importDesign(text: string, items: Requirement[]): Relinked {
  if (text.includes("\uFFFD")) throw new AppError("file_not_utf8");
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new AppError("file_not_json", { detail: error instanceof Error ? error.message : "" });
  }
  const file = DesignFile.safeParse(json).data;
  return relink(parseDesign(file?.design ?? json), file?.requirements ?? items, items);
}
