import { expect, it } from "vitest";
import { checkLiveReply } from "../../src/interview/check-reply.ts";

const limit = {
  id: "limit",
  statement: "It may refund up to CNY 1,000; above that, a supervisor decides.",
  anchors: [[1000], ["up to", "at most", "以内"], ["supervisor", "主管"]],
};
const staff = { id: "staff", statement: "We have 14 staff.", anchors: [[14]] };
const scenario = {
  language: "en",
  persona: "You have 9 years here.",
  opening: "We run 3 shops.",
  background: [{ statement: "We opened in 2015." }],
};

function check(text, facts) {
  const reply = checkLiveReply(text, scenario, { told: [], chosen: [], ...facts });
  const at = ({ start, end }) => reply.text.slice(start, end);
  return {
    text: reply.text,
    disclosed: reply.disclosures.map((span) => [span.factId, at(span)]),
    marked: reply.marks.map((mark) => [mark.kind, at(mark)]),
  };
}

it.each([
  ["Good question. ", "A thousand at most. Then Supervisors step in.", " Anything else?"],
  ["这个啊。", "一千块以内它自己退，超了找主管。", "还有别的吗？"],
])("discloses a paraphrase that states every anchor, with its span", (before, stated, after) => {
  const text = before + stated + after;
  expect(check(text, { chosen: [limit] })).toEqual({ text, disclosed: [["limit", stated]], marked: [] });
});

it("adds the fact's own wording, labelled, beneath a loose paraphrase", () => {
  expect(check("Around 1,000.", { chosen: [limit] })).toEqual({
    text: `Around 1,000.\n\nExact wording: ${limit.statement}`,
    disclosed: [["limit", limit.statement]],
    marked: [["exact-wording", `Exact wording: ${limit.statement}`]],
  });
});

it("does not disclose a chosen fact that the reply left out", () => {
  expect(check("We have 14 staff.", { chosen: [limit, staff] }).disclosed).toEqual([["staff", "We have 14 staff."]]);
});

it("does not take one incidental word for a partial statement", () => {
  expect(check("I only have up to the hour, sorry.", { chosen: [limit] }).disclosed).toEqual([]);
  expect(check("For a big refund, a supervisor decides.", { chosen: [limit] }).disclosed).toHaveLength(1);
});

it("matches figures whole", () => {
  expect(check("Up to 10000, then a supervisor.", { chosen: [limit] }).marked[0]).toEqual([
    "unsupported-figure",
    "10000",
  ]);
});

it("marks only figures that are not in the persona, opening, background or disclosed facts", () => {
  const { marked } = check("Nine years, 3 shops, since 2015, fourteen of us, and 48 hours.", { told: [staff] });
  expect(marked).toEqual([["unsupported-figure", "48"]]);
});
