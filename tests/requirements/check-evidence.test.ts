import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { assembleItems } from "../../src/requirements/assemble-items.ts";
import { checkClaim } from "../../src/requirements/check-evidence.ts";
import { loadScenario } from "../../src/scenario/load-scenario.ts";

const said = (id, text, kind = "statement") => ({ id, kind, text, marks: [] });
const whole = ({ id, text }, factId, fields) => ({ messageId: id, factId, start: 0, end: text.length, ...fields });
const claim = (text, ...quotes) => ({
  category: "process",
  status: "confirmed",
  text,
  evidence: quotes.map(([source, quote]) => ({ source, quote })),
});
const verdict = ({ status, reasons }) => [status, ...reasons.map(({ code }) => code)];

describe("an item that claims to be confirmed", () => {
  const sources = {
    messages: [
      said("M2", "Is the limit 500?", "question"),
      said("M3", "Yes. The limit is 1,000 yuan a day."),
      said("M5", "I don’t know whether refunds take 3 days, but coupons are never used."),
      said("M7", "Nothing is decided about gift wrapping.", "undecided"),
      said("M9", "发票要不要重开，这个我不太清楚。如果顾客不知道订单号，就先问手机号。"),
    ],
    notes: [{ id: "N1", text: "The limit is 500" }],
    spoken: [],
  };
  const limit = ["M3", "The limit is 1,000 yuan"];

  it.each([
    ["a figure spelled 1000.00", claim("Limit 1000.00", limit), []],
    ["a figure spelled 一千", claim("上限一千元", limit), []],
    ["a source that does not exist", claim("A limit", limit, ["M4", "limit"]), ["no_source"]],
    ["a quote that is not verbatim", claim("A limit", limit, ["M3", "the limit is 1000"]), ["not_verbatim"]],
    ["no evidence", claim("A limit"), ["no_stakeholder"]],
    ["an empty quote", claim("A limit", ["M3", " "]), ["not_verbatim", "no_stakeholder"]],
    ["only a note", claim("Limit 500", ["N1", "The limit is 500"]), ["no_stakeholder"]],
    ["only the learner's question", claim("Limit 500", ["M2", "the limit 500"]), ["no_stakeholder"]],
    ["a bare yes", claim("There is a limit", ["M3", "Yes."]), ["quote_too_short"]],
    ["a figure from the note", claim("Limit 500", limit, ["N1", "500"]), ["figure_not_quoted"]],
    ["a figure outside its quote", claim("Limit 1,000", ["M3", "The limit is"]), ["figure_not_quoted"]],
    ["a figure cut out of a longer one", claim("Limit CNY 1", ["M3", "The limit is 1"]), ["figure_not_quoted"]],
    ["a quote trimmed out of “I don't know”", claim("3 days", ["M5", "refunds take 3 days"]), ["not_known"]],
    ["what follows the “but”", claim("No coupons", ["M5", "coupons are never used"]), []],
    ["a reply that decided nothing", claim("Wrapping", ["M7", "gift wrapping"]), ["no_stakeholder"]],
    ["“我不太清楚” after the quote", claim("重开发票", ["M9", "发票要不要重开"]), ["not_known"]],
    ["someone else's not knowing", claim("先问手机号", ["M9", "如果顾客不知道订单号，就先问手机号"]), []],
  ])("with %s", (_name, item, codes) => {
    expect(verdict(checkClaim(item, sources, "en"))).toEqual([codes.length > 0 ? "open" : "confirmed", ...codes]);
  });

  const quotingAll = (text, quote = text) =>
    verdict(checkClaim(claim("An item", ["M3", quote]), { messages: [said("M3", text)], notes: [], spoken: [] }, "en"));

  it.each([
    "这个我也不是很清楚，可能要支持语音吧。",
    "具体多少不太清楚",
    "抱歉，不清楚",
    "日期尚未确定",
    "这个没定。",
    "We haven't set a limit yet.",
    "Honestly, no idea.",
    "Sorry, not sure about that.",
    "I don't have that figure.",
    "That's still to be decided.",
    "I'd have to check with Finance.",
    "Maybe it should support voice.",
  ])("is open on %s", (text) => expect(quotingAll(text)).toEqual(["open", "not_known"]));

  it.each([
    "不确定的一律转人工",
    "不知道订单号就转人工",
    "If we don't know the order, hand over.",
    "Refunds are not decided by the agent.",
  ])("stays confirmed on the rule %s", (text) => expect(quotingAll(text)).toEqual(["confirmed"]));

  it.each(["Yes, that's right.", "是的，没错。"])("is open on the mere agreement %s", (text) =>
    expect(quotingAll(text)).toEqual(["open", "quote_too_short"]),
  );

  it("keeps no quote that it could not find, and shows it in the reason", () => {
    const item = checkClaim(claim("A limit", ["M3", "made up"]), sources, "zh");
    expect([item.evidence, item.reasons[0].message]).toEqual([[], "M3 中没有“made up”这段原话。"]);
  });

  it("cannot be a conflict with one side", () => {
    expect(verdict(checkClaim({ ...claim("A limit", limit), status: "conflict" }, sources, "en"))).toEqual([
      "open",
      "one_sided",
    ]);
  });
});

describe("a conflict that a summariser missed", () => {
  const messages = [
    said("M3", "Pay at once."),
    said("M5", "Always inspect first."),
    said("M7", "Small ones are paid at once."),
  ];
  const spoken = [
    whole(messages[0], "pay", { trait: "conflict", conflictsWith: "inspect" }),
    whole(messages[1], "inspect", { trait: "conflict", conflictsWith: "pay" }),
    whole(messages[2], "settled", { category: "process", trait: "resolution", resolves: ["pay", "inspect"] }),
  ];
  const heard = (count) => ({ messages, notes: [], spoken: spoken.slice(0, count) });
  const sides = [claim("Pay now", ["M3", "Pay at once"]), claim("Inspect", ["M5", "inspect first"])];
  const assembled = (claims, count) => assembleItems(claims, heard(count), "en").items;

  it("is not hinted at while only one side has been heard", () => {
    expect(assembled(sides.slice(0, 1), 1).map(verdict)).toEqual([["confirmed"]]);
  });

  it("becomes one item with both sides", () => {
    expect(assembled(sides, 2)).toMatchObject([{ status: "conflict", evidence: [{ source: "M3" }, { source: "M5" }] }]);
  });

  it("becomes one confirmed item that quotes the resolution", () => {
    expect(assembled(sides, 3)).toMatchObject([
      { status: "confirmed", text: messages[2].text, facts: ["pay", "inspect", "settled"] },
    ]);
  });

  it("stays one item when the learner had edited a side", () => {
    const [first] = assembled(sides.slice(0, 1), 1);
    const previous = { items: [{ ...first, text: "My wording", edited: true }], dismissed: [first] };
    for (const [count, status] of [
      [2, "conflict"],
      [3, "confirmed"],
    ]) {
      expect(assembleItems(sides, heard(count), "en", previous).items).toMatchObject([{ status }]);
    }
  });

  it("cannot be confirmed on one side in review", () => {
    expect(checkClaim(sides[0], heard(2), "en")).toMatchObject({ status: "conflict", facts: ["pay", "inspect"] });
    expect(verdict(checkClaim(sides[0], heard(3), "en"))).toEqual(["open", "superseded"]);
  });
});

it("does not lose a new item because the learner rewrote another with the same quote", () => {
  const text = "It refunds small amounts, and larger ones go to a supervisor.";
  const sources = { messages: [said("M3", text)], notes: [], spoken: [] };
  const summary = [
    claim("It refunds small amounts.", ["M3", text]),
    claim("Larger ones go to a supervisor.", ["M3", text]),
  ];
  const [first] = assembleItems(summary.slice(0, 1), sources, "en").items;
  const previous = { items: [{ ...first, text: "My wording", edited: true }], dismissed: [first] };
  expect(assembleItems(summary, sources, "en", previous).items.map(({ text }) => text)).toEqual([
    "My wording",
    summary[1].text,
  ]);
});

it("confirms every bundled statement from its own words, and only the unknown ones say “I don't know”", () => {
  const wrong = readdirSync("scenarios").flatMap((id) =>
    ["zh", "en"].flatMap((language) =>
      loadScenario(`scenarios/${id}`, language).scenario.facts.filter(({ statement, trait }) => {
        const sources = { messages: [said("M3", statement)], notes: [], spoken: [] };
        const { status } = checkClaim(claim(statement, ["M3", statement]), sources, language);
        return status !== (trait === "unknown" ? "open" : "confirmed");
      }),
    ),
  );
  expect(wrong.map(({ statement }) => statement)).toEqual([]);
});
