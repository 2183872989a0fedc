import fc from "fast-check";
import { expect, it } from "vitest";
import { checkClaim } from "../../src/requirements/check-evidence.ts";
import { awkwardText } from "../support/awkward.ts";
import { afterSales } from "../support/scenarios.ts";
import { check, PATIENT } from "../support/seeds.ts";

const statements = Object.values(afterSales).flatMap(({ facts }) => facts.map(({ statement }) => statement));
const text = fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...statements) }, awkwardText);
const kind = fc.constantFrom("statement", "statement", "question", "small-talk", "undecided");

/** Four messages, a note, and a claim that quotes parts of them: mostly faithfully, sometimes not. */
const claims = fc
  .record({
    said: fc.array(fc.record({ kind, text }), { minLength: 5, maxLength: 5 }),
    cuts: fc.array(fc.tuple(fc.nat(4), fc.nat(30), fc.nat(200), fc.option(awkwardText, { freq: 2 }), fc.nat(5)), {
      maxLength: 3,
    }),
    status: fc.constantFrom("confirmed", "confirmed", "open", "conflict"),
    wording: fc.oneof(fc.constant("An item"), text),
  })
  .map(({ said, cuts, status, wording }) => {
    const all = said.map((each, at) => ({ ...each, id: at < 4 ? `M${at + 1}` : "N1", marks: [] }));
    const evidence = cuts.map(([at, start, length, extra, luck]) => ({
      source: luck === 5 ? `M${at + 2}` : all[at].id,
      quote: all[at].text.slice(start, start + length) + (luck === 4 ? (extra ?? "") : ""),
    }));
    const sources = { messages: all.slice(0, 4), notes: all.slice(4), spoken: [] };
    return { all, sources, claim: { category: "goal", status, text: wording, evidence } };
  });

it("keeps only real quotes, never promotes, and confirms only on the stakeholder's statements", PATIENT, async () => {
  let confirmed = 0;
  const property = fc.property(claims, ({ all, sources, claim }) => {
    const item = checkClaim(claim, sources, "en");
    const textOf = (source) => all.find(({ id }) => id === source)?.text ?? "";
    for (const { source, quote, start, end } of item.evidence) expect(textOf(source).slice(start, end)).toBe(quote);
    expect([claim.status, "open"]).toContain(item.status);
    expect(item.reasons.length > 0 || item.status === claim.status).toBe(true);
    expect(checkClaim({ ...claim, evidence: claim.evidence.toReversed() }, sources, "zh").status).toBe(item.status);
    if (item.status === "open") return;

    confirmed++;
    for (const { source, quote } of claim.evidence) expect(textOf(source)).toContain(quote.trim());
    const stated = sources.messages.filter((message) => message.kind === "statement").map(({ id }) => id);
    expect(item.evidence.some(({ source }) => stated.includes(source))).toBe(true);
    expect(checkClaim(item, sources, "en")).toEqual(item);
    expect(checkClaim({ ...claim, text: `${claim.text} (CNY 987654)` }, sources, "en").status).toBe("open");
  });
  await check(property, { runs: 1000 });
  expect(confirmed).toBeGreaterThan(20);
});

it("confirms a figure however it is written, and never a part of it", PATIENT, async () => {
  const spellings = [(n) => `${n}`, (n) => n.toLocaleString("en"), (n) => `${n}.00`];
  const spelling = fc.constantFrom(...spellings);
  const property = fc.property(fc.integer({ min: 10, max: 9_999_999 }), spelling, spelling, (value, said, written) => {
    const sentence = `The limit is CNY ${said(value)} for each order.`;
    const statusOf = (figure, quote) =>
      checkClaim(
        { category: "goal", status: "confirmed", text: `Up to CNY ${figure}`, evidence: [{ source: "M1", quote }] },
        { messages: [{ id: "M1", kind: "statement", text: sentence, marks: [] }], notes: [], spoken: [] },
        "en",
      ).status;
    expect(statusOf(written(value), sentence)).toBe("confirmed");
    expect(statusOf(written(value + 1), sentence)).toBe("open");
    expect(statusOf(`${value}`[0], `The limit is CNY ${`${value}`[0]}`)).toBe("open");
  });
  await check(property, { runs: 300 });
});
