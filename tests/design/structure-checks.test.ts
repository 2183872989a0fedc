import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checklist } from "../../src/design/checklist.ts";
import { Design } from "../../src/design/schema.ts";
import { checkStructure } from "../../src/design/structure-checks.ts";
import { chain, edge, step } from "../support/designs.ts";

const ITEMS = [
  { id: "R1", status: "confirmed" },
  { id: "R2", status: "open" },
  { id: "R3", status: "conflict" },
];

const check = (design, items = []) => checkStructure(Design.parse(design), items);
const marks = (problems) => problems.map(({ code, stepIds }) => `${code} ${stepIds.toSorted()}`.trim()).sort();
const withEdges = (design, ...edges) => ({ ...design, edges: [...design.edges, ...edges] });
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 20270104, numRuns: 500 });

describe("each check", () => {
  const plain = chain(step("a"));
  it.each([
    ["a sound design", plain, []],
    [
      "a branch with no condition or default",
      withEdges(plain, edge("a", "end", { id: "x" })),
      ["no_condition a", "no_default a"],
    ],
    [
      "a lone condition",
      { ...plain, edges: [edge("start", "a"), edge("a", "end", { condition: "paid" })] },
      ["no_default a"],
    ],
    [
      "two defaults",
      { ...plain, edges: [edge("start", "a"), ...["x", "y"].map((id) => edge("a", "end", { id, kind: "default" }))] },
      ["several_defaults a"],
    ],
    ["a tool with no error handling", chain(step("a", "tool", { onError: null })), ["no_error_handling a"]],
    ["a missing error edge", chain(step("a", "tool", { onError: { finally: "edge" } })), ["error_edge_missing a"]],
    ["an unused error edge", withEdges(plain, edge("a", "end", { id: "x", kind: "error" })), ["error_edge_unused a"]],
    [
      "missing fields",
      chain(step("a", "tool", { name: " ", rationale: "", tools: [] }), step("b", "model", { outputs: [] })),
      ["no_name a", "no_output b", "no_rationale a", "no_tool a"],
    ],
    ["a part of an output, in another case", chain(step("a", "rule", { inputs: ["Message.text"] })), []],
  ])("on %s", (_, design, expected) => {
    expect(marks(check(design))).toEqual(expected);
  });

  it("on requirements", () => {
    expect(check(chain(step("a", "rule", { serves: ["R2", "R3"] })), ITEMS)).toEqual([
      { code: "unserved", stepIds: [], itemIds: ["R1"] },
      { code: "rests_on_unsettled", stepIds: ["a"], itemIds: ["R2", "R3"] },
    ]);
    expect(check({ ...plain, metOutside: [{ itemId: "R1", reason: "Budget" }] }, ITEMS)).toEqual([]);
  });
});

const names = fc.subarray(["p", "q", "r"]);
const designs = fc
  .array(fc.record({ inputs: names, outputs: names, serves: fc.subarray(["R1", "R2", "R3"]) }), {
    minLength: 1,
    maxLength: 7,
  })
  .chain((fields) => {
    const { steps } = chain(...fields.map((each, index) => step(`s${index}`, "rule", each)));
    const ids = steps.map(({ id }) => id);
    const anyEdge = fc.record({
      from: fc.constantFrom(...ids.slice(0, -1)),
      to: fc.constantFrom(...ids.slice(1)),
      kind: fc.constantFrom("when", "when", "default", "error"),
      condition: fc.constantFrom("", "paid"),
    });
    return fc
      .array(anyEdge, { maxLength: 16, size: "max" })
      .map((edges) => Design.parse({ steps, edges: edges.map((each, index) => ({ id: `e${index}`, ...each })) }));
  });

/** Floyd–Warshall, which shares nothing with the search under test. */
function closure({ steps, edges }, kinds = ["when", "default", "error"]) {
  const paths = new Set(edges.filter(({ kind }) => kinds.includes(kind)).map(({ from, to }) => `${from}>${to}`));
  for (const via of steps) {
    for (const a of steps) {
      for (const b of steps)
        if (paths.has(`${a.id}>${via.id}`) && paths.has(`${via.id}>${b.id}`)) paths.add(`${a.id}>${b.id}`);
    }
  }
  return (from, to) => paths.has(`${from}>${to}`);
}

const marked = (design, ...codes) =>
  check(design, ITEMS)
    .filter(({ code }) => codes.includes(code))
    .flatMap(({ stepIds }) => stepIds)
    .sort();
const idsWhere = ({ steps }, test) =>
  steps
    .filter(test)
    .map(({ id }) => id)
    .sort();

describe("on any design", () => {
  it("marks as unreachable just the steps that no path from the start meets", () => {
    holds(designs, (design) => {
      const leads = closure(design);
      expect(marked(design, "unreachable")).toEqual(
        idsWhere(design, ({ id }) => id !== "start" && !leads("start", id)),
      );
    });
  });

  it("marks each step that cannot end exactly once, as a loop if it can only come back", () => {
    let loops = 0;
    holds(designs, (design) => {
      const leads = closure(design, ["when", "default"]);
      const trapped = ({ id }) =>
        leads(id, id) && design.steps.every((other) => !leads(id, other.id) || leads(other.id, id));
      expect(marked(design, "no_way_to_end", "endless_loop")).toEqual(
        idsWhere(design, ({ id }) => id !== "end" && !leads(id, "end")),
      );
      expect(marked(design, "endless_loop")).toEqual(idsWhere(design, trapped));
      loops += marked(design, "endless_loop").length;
    });
    expect(loops).toBeGreaterThan(50);
  });

  it("marks an input unless another step can succeed in producing it first", () => {
    holds(designs, (design) => {
      const leads = closure(design);
      function produced(id, name) {
        const leadsAvoiding = closure({ ...design, edges: design.edges.filter(({ from }) => from !== id) });
        const onlyAfter = (other) => leads("start", other) && !leadsAvoiding("start", other);
        return design.edges.some(({ from, to, kind }) => {
          const makes = design.steps.find((other) => other.id === from).outputs.includes(name);
          return makes && from !== id && kind !== "error" && (to === id || leads(to, id)) && !onlyAfter(from);
        });
      }
      expect(marked(design, "input_not_produced")).toEqual(
        idsWhere(design, ({ id, inputs }) => inputs.some((name) => !produced(id, name))),
      );
    });
  });

  it("leaves a step's branches unmarked only if exactly one edge is taken when no condition holds", () => {
    holds(designs, (design) => {
      const faulty = marked(design, "no_condition", "no_default", "several_defaults");
      for (const { id } of design.steps) {
        const out = design.edges.filter(({ from, kind }) => from === id && kind !== "error");
        const unconditional = out.filter(({ kind, condition }) => kind === "default" || !condition);
        const sound =
          out.length === 0 || (unconditional.length === 1 && (out.length === 1 || unconditional[0].kind === "default"));
        expect(faulty.includes(id)).toBe(!sound);
      }
    });
  });

  it("finds the same in whatever order the steps and edges are listed", () => {
    holds(designs, (design) => {
      const reversed = { steps: design.steps.toReversed(), edges: design.edges.toReversed() };
      expect(marks(check(reversed, ITEMS))).toEqual(marks(check(design, ITEMS)));
    });
  });
});

describe("the checklist", () => {
  const pay = (fields) => step("pay", "tool", { tools: ["issue_refund"], ...fields });
  const approved = (...steps) =>
    withEdges(chain(step("ask", "human"), ...steps), edge("ask", "end", { kind: "default" }));
  it.each([
    ["a read", chain(step("a", "tool", { onError: { retries: 2, finally: "stop" } })), []],
    ["an unapproved write", chain(pay()), ["unapproved_write pay"]],
    [
      "a write that is ticked as one",
      chain(step("a", "tool", { tools: ["erp"], writes: true })),
      ["unapproved_write a"],
    ],
    ["a read with a write's word in it", chain(step("a", "tool", { tools: ["get_issue"] })), []],
    ...["refund_order", "issueRefund", "退款"].map((name) => [
      name,
      chain(pay({ tools: [name] })),
      ["unapproved_write pay"],
    ]),
    ["an approved write", approved(pay()), []],
    ["a way round the approval", withEdges(approved(pay()), edge("start", "pay")), ["unapproved_write pay"]],
    ["a retried write", approved(pay({ onError: { retries: 1, finally: "stop" } })), ["retried_write pay"]],
    ["a model that decides money", chain(step("a", "model", { name: "判断是否退款" })), ["model_decides a"]],
    ["a model that only writes about it", chain(step("a", "model", { name: "Write the refund reply" })), []],
    ["an approval with no refusal", chain(step("ask", "human")), ["cannot_reject ask"]],
  ])("on %s", (_, design, expected) => {
    expect(marks(checklist(Design.parse(design)))).toEqual(expected);
  });
});
