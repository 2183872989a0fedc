import { readdirSync, readFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { startLivePractice } from "../support/client.ts";
import { afterSales, fact } from "../support/scenarios.ts";

const { facts, persona, background } = afterSales.en;
const [window, limit, launch] = ["process.return-window", "permission.refund-limit", "constraint.launch"].map((id) =>
  fact(id),
);

/** The ids of the facts whose `field` appears in the text. */
const found = (text, field) =>
  facts
    .filter((f) => [f[field], JSON.stringify(f[field]).slice(1, -1)].some((form) => text.includes(form)))
    .map(({ id }) => id);

async function twoRoundsAndADocument() {
  const { practice, model, call } = await startLivePractice();
  const events = await practice.listen();
  // The stakeholder is given the launch date, but keeps it to itself.
  model.round([window.id, launch.id], window.statement);
  model.round([limit.id], limit.statement);
  model.summariser({ items: [] });
  const answers = [await practice.ask("Returns?"), await practice.ask("Limits?"), await practice.note("My note")];
  answers.push(await practice.generate());
  const [, , chooser, stakeholder, summariser] = model.requests;
  return { practice, call, events, answers, chooser, stakeholder, summariser };
}

it("gives the chooser every topic, and no undisclosed statement", async () => {
  const { chooser } = await twoRoundsAndADocument();
  expect(found(chooser.text, "topic")).toHaveLength(facts.length);
  expect(found(chooser.text, "statement")).toEqual([window.id]);
  expect(chooser.text).toContain("Limits?");
});

it("gives the stakeholder only the facts already disclosed and those just chosen", async () => {
  const { stakeholder } = await twoRoundsAndADocument();
  expect(found(stakeholder.text, "statement")).toEqual([window.id, limit.id]);
  expect([...found(stakeholder.text, "id"), ...found(stakeholder.text, "topic")]).toEqual([]);
  for (const text of [persona, background[0].statement, "Returns?"]) expect(stakeholder.text).toContain(text);
});

it("gives the stakeholder three facts at most, however many the chooser names", async () => {
  const { practice, model } = await startLivePractice();
  model.round(["no.such-fact", facts[0].id, ...facts.map(({ id }) => id)], "Ask me something specific.");
  await practice.ask("Tell me everything.");
  expect(found(model.requests[1].text, "statement")).toEqual(facts.slice(0, 3).map(({ id }) => id));
});

it("gives the summariser the transcript and notes, and nothing else of the scenario", async () => {
  const { summariser } = await twoRoundsAndADocument();
  expect(found(summariser.text, "statement")).toEqual([window.id, limit.id]);
  expect([...found(summariser.text, "id"), ...found(summariser.text, "topic")]).toEqual([]);
  expect([persona, background[0].statement, "My note"].map((text) => summariser.text.includes(text))).toEqual([
    false,
    false,
    true,
  ]);
});

it("gives the browser no undisclosed fact, nor its id", async () => {
  const { practice, call, events, answers } = await twoRoundsAndADocument();
  for (const path of ["", "/documents/1", "/documents/1/export", "/debrief", "/debrief/export"])
    answers.push(await practice.call("GET", path));
  for (const path of ["/scenarios", "/practices", "/attempts", "/graphs", "/health"])
    answers.push(await call("GET", path));
  await vi.waitFor(() => expect(events.at(-1)).toMatchObject({ type: "done", action: "generate" }));
  const files = readdirSync("web", { recursive: true }).filter((name) => name.endsWith(".js"));
  const seen = [
    JSON.stringify(events),
    ...answers.map(({ text }) => text),
    ...files.map((name) => readFileSync(`web/${name}`)),
  ].join();

  const disclosed = [window.id, limit.id];
  expect(found(seen, "statement")).toEqual(disclosed);
  expect([...found(seen, "id"), ...found(seen, "topic")].filter((id) => !disclosed.includes(id))).toEqual([]);
});
