import fc from "fast-check";
import { expect, it } from "vitest";
import { importDesign } from "../../src/design/read-design.ts";
import { Design } from "../../src/design/schema.ts";
import { AppError } from "../../src/errors/app-error.ts";
import { anyDesign } from "../support/awkward.ts";
import { check, PATIENT } from "../support/seeds.ts";

const itemsOf = (texts) => texts.map((text, at) => ({ id: `R${at + 1}`, category: "goal", status: "open", text }));
const ITEMS = itemsOf(["One", "Two", "Three"]);
const designs = anyDesign
  .map((design) => Design.parse(design))
  .filter((each) => !JSON.stringify(each).includes("\uFFFD"));

it("reads a design back unchanged, with each link following its item's words", PATIENT, async () => {
  const property = fc.property(designs, fc.shuffledSubarray(["One", "Two", "Three", "New"]), (design, texts) => {
    const resaved = `\uFEFF${JSON.stringify(design, null, 2).replaceAll("\n", "\r\n")}`;
    expect(importDesign(resaved, ITEMS)).toEqual({ design, dropped: [] });

    const items = itemsOf(texts);
    const imported = importDesign(JSON.stringify({ design, requirements: ITEMS }), items);
    const served = ({ steps }, list) => steps.map(({ serves }) => serves.map((id) => list[id.slice(1) - 1].text));
    const before = served(design, ITEMS);
    expect(served(imported.design, items)).toEqual(before.map((own) => own.filter((text) => texts.includes(text))));
    expect(new Set(imported.dropped)).toEqual(new Set(before.flat().filter((text) => !texts.includes(text))));
  });
  await check(property, { runs: 150 });
});

const placesIn = (value) =>
  value && typeof value === "object"
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

it("refuses a spoiled file with a reason, or gives a design whose edges and links all hold", PATIENT, async () => {
  const wrong = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, "__proto__", "first", "start", "R9"),
  );
  const cut = fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, fc.nat(500));
  const property = fc.property(designs, fc.noBias(fc.nat()), wrong, cut, (design, pick, value, length) => {
    const file = structuredClone({ design, requirements: ITEMS });
    const places = placesIn(file);
    const [owner, key] = places[pick % places.length];
    owner[key] = value;
    let imported = null;
    try {
      imported = importDesign(JSON.stringify(file).slice(0, length), ITEMS).design;
    } catch (error) {
      expect(error).toBeInstanceOf(AppError);
      return;
    }
    const ids = imported.steps.map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids).toEqual(expect.arrayContaining(imported.edges.flatMap(({ from, to }) => [from, to])));
    expect(["R1", "R2", "R3"]).toEqual(expect.arrayContaining(imported.steps.flatMap(({ serves }) => serves)));
    expect(importDesign(JSON.stringify(imported), ITEMS).design).toEqual(JSON.parse(JSON.stringify(imported)));
  });
  await check(property, { runs: 1000 });
});
