import { expect, vi } from "vitest";
import { finalise } from "./designs.ts";
import { afterSales } from "./scenarios.ts";

const { world } = afterSales.en;
export const until = (check) => vi.waitFor(check, { timeout: 45_000, interval: 20 });

/** A practice with finalised requirements, and the calls of stages 4 and 5. */
export async function builder(app, { heard = ["constraint.launch"], mode = "offline", ...options } = {}) {
  const practice = await app.startPractice(options);
  const items = await finalise(practice, ...heard);
  await practice.call("PATCH", "", { mode });
  const on = (method, path, body) => practice.call(method, `/designs/1${path}`, body);
  const save = async (design) => on("PUT", "", { revision: (await on("GET", "")).body.revision, design });
  const view = async (number) => (await practice.call("GET", `/runs/${number}`)).body;
  const settled = (number) =>
    until(async () => {
      const run = await view(number);
      expect(run.status).not.toBe("running");
      return run;
    });
  async function eventsOf(number, headers) {
    const { status } = await settled(number);
    const events = await practice.listen(headers, `/runs/${number}`);
    await until(() => expect(events.at(-1)?.type).toBe(status === "waiting" ? "question" : "done"));
    return events;
  }
  return {
    practice,
    items,
    on,
    save,
    view,
    settled,
    eventsOf,
    async accept(design, body) {
      await save(design);
      return settled((await on("POST", "/acceptance", body)).body.number);
    },
    async walk(design, request = { sampleId: world.samples[0].id }) {
      await save(design);
      const { number } = (await on("POST", "/walks", request)).body;
      const waiting = async () => (await eventsOf(number)).at(-1);
      const answer = async (given, key) =>
        practice.call("POST", `/runs/${number}/answer`, { key: key ?? (await waiting()).key, answer: given });
      const writes = async () => (await eventsOf(number)).flatMap(({ changes = [] }) => changes.map(({ row }) => row));
      return { number, waiting, answer, writes };
    },
  };
}
