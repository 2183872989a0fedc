import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { packagePath } from "../../src/package-path.ts";
import type { Server } from "./server.ts";

// A new draw each time, so that no speed-up can be tuned to its inputs. SEED repeats one.
export const SEED = Number(process.env.SEED ?? Date.now() % 1e6);

const SCENARIOS = ["after-sales", "it-helpdesk", "equipment-repair", "sales-follow-up", "data-analysis"];
export const SCENARIO = process.env.SCENARIO ?? SCENARIOS[SEED % SCENARIOS.length] ?? "";
export const LANGUAGE = SEED % 2 ? "zh" : "en";

const QUESTIONS: string[] = ["held-out-blind", "held-out-aimed"]
  .flatMap((name) =>
    readFileSync(packagePath(`bench/questions/${name}.jsonl`), "utf8")
      .trim()
      .split("\n"),
  )
  .map((line) => JSON.parse(line))
  .filter(({ scenario, language }) => scenario === SCENARIO && language === LANGUAGE)
  .map(({ question }) => question);

export const question = (index: number) => QUESTIONS[(SEED + 7919 * index) % QUESTIONS.length] ?? "";

export async function newPractice(server: Server, mode = "offline") {
  const { id } = await server.call("POST", "/practices", { scenarioId: SCENARIO, mode, language: LANGUAGE });
  const path = `/practices/${id}`;
  const call = (method: string, rest: string, body?: object) => server.call(method, path + rest, body);
  let rounds = 0;

  return {
    path,
    call,
    ask: () => call("POST", "/messages", { requestId: randomUUID(), text: question(rounds++) }),
    note: () =>
      call("POST", "/notes", {
        requestId: randomUUID(),
        category: "process",
        text: `${question(rounds)} ${randomUUID()}`,
      }),

    /** Starts a run, and resolves to its number when it has ended. */
    async run(what: string, body: object = {}): Promise<number> {
      const { number } = await call("POST", `/designs/1/${what}`, body);
      let tail = "";
      for await (const chunk of await server.open("GET", `${path}/runs/${number}/events`)) {
        tail = tail.slice(-20) + chunk;
        if (tail.includes('{"type":"done"')) break;
      }
      return number;
    },
  };
}

export async function repeat(times: number, work: () => unknown): Promise<void> {
  for (let time = 0; time < times; time++) await work();
}

/** How often an action that adds a round or a note is timed. Room is left for it under the limits. */
export const RUNS = 7;

/** At `times` 1: 50 practices, one of which will have 20 rounds and has 10 acceptance runs of the reference design. */
export async function fill(server: Server, times: number) {
  await repeat(50 * times - 1, () => newPractice(server));
  const practice = await newPractice(server);
  await repeat(20 * times - 2 * RUNS, practice.ask);
  await repeat(5 * times, practice.note);
  await practice.call("POST", "/documents", {});
  await practice.call("POST", "/documents/1/review", { decision: "finalise" });
  const { design } = await practice.call("POST", "/designs/1/reference", { reveal: true });
  const placed = design.steps.map((step: object, index: number) => ({ ...step, x: 260 * (index % 5), y: 28 * index }));
  const { world } = await practice.call("PUT", "/designs/1", { revision: 0, design: { ...design, steps: placed } });
  await repeat(10 * times, () => practice.run("acceptance"));
  return {
    ...practice,
    server,
    design: { ...design, steps: placed },
    sampleId: world.samples[0].id,
    lastRun: 10 * times,
  };
}

export type Filled = Awaited<ReturnType<typeof fill>>;
