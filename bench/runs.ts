import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";
import { runSuite, type Suite } from "../src/acceptance/run-suite.ts";
import { designFromFlow } from "../src/design/from-flow.ts";
import { createModelClient } from "../src/model/model-client.ts";
import { packagePath } from "../src/package-path.ts";
import { createEngine } from "../src/runtime/engine.ts";
import { eventsOf } from "../src/runtime/events.ts";
import { createCatalogue } from "../src/scenario/catalogue.ts";
import { startFakeModel } from "./support/fake-model.ts";
import { median, rounded } from "./support/measure.ts";

// Times the reference design on the hidden cases. docs/speed.md has the method.

const RUNS = 21;
const MODEL_LATENCY_MS = 200;

const { world } = createCatalogue(packagePath("scenarios")).get("after-sales", "en");
if (!world) throw new Error("after-sales has no world.");
const { hidden } = world;

/** Answers each request with its case's recorded fields. */
const { baseUrl, close } = await startFakeModel(MODEL_LATENCY_MS, ([, input = "{}"]) =>
  JSON.stringify(hidden.find(({ message }) => message === JSON.parse(input).message)?.fields),
);
const modelFor = createModelClient(() => ({ kind: "compatible", baseUrl, model: "fake", timeoutSeconds: 30 }));

const engine = createEngine();
const suite: Suite = {
  design: designFromFlow(world.reference),
  world,
  language: "en",
  mode: "offline",
  trials: 1,
  modelFor,
  signal: new AbortController().signal,
};

async function timed(options: Partial<Suite>) {
  const [began, sandbox, worlds] = [performance.now(), engine.sandbox.busyMs(), engine.worlds.busyMs()];
  const results = await runSuite(engine, { ...suite, ...options });
  if (results.some(({ status }) => status !== "passed")) throw new Error("The reference design failed a case.");
  return {
    total: performance.now() - began,
    sandbox: engine.sandbox.busyMs() - sandbox,
    world: engine.worlds.busyMs() - worlds,
    lengths: results.map(({ events }) => eventsOf(events, "step").length),
  };
}

/** A chain of nodes that each add one to a number. */
function bareGraph(length: number) {
  const State = new StateSchema({ count: z.custom<number>() });
  const names = Array.from({ length }, (_, index) => `node${index}`);
  const graph = new StateGraph(State).addSequence(
    names.map((name) => [name, ({ count }: { count: number }) => ({ count: count + 1 })] as [string, never]),
  );
  return graph
    .addEdge(START, "node0")
    .addEdge(`node${length - 1}`, END)
    .compile();
}

const { lengths } = await timed({});
const bareGraphs = lengths.map(bareGraph);
async function bare(): Promise<number> {
  const began = performance.now();
  for (const graph of bareGraphs) await graph.invoke({ count: 0 }, { recursionLimit: 200 });
  return performance.now() - began;
}

const rounds: Record<"bare" | "engine" | "sandbox" | "world" | "total", number>[] = [];
for (let round = -3; round < RUNS; round++) {
  const times = { bare: await bare(), ...(await timed({ casesAtOnce: 1 })) };
  if (round >= 0) rounds.push({ ...times, engine: times.total - times.sandbox - times.world });
}
const parts = ["bare", "engine", "sandbox", "world", "total"] as const;
const perCase = Object.fromEntries(
  parts.map((part) => [part, rounded(median(rounds.map((round) => round[part])) / hidden.length)]),
);
console.log(
  `Offline, milliseconds a case, at ${rounded(lengths.reduce((a, b) => a + b) / hidden.length)} steps a case`,
);
console.table([{ ...perCase, "engine ÷ bare": rounded(Number(perCase.engine) / Number(perCase.bare)) }]);

await timed({ mode: "live" });
const [inTurn, atOnce]: [number[], number[]] = [[], []];
for (let round = 0; round < 3; round++) {
  inTurn.push((await timed({ mode: "live", casesAtOnce: 1 })).total);
  atOnce.push((await timed({ mode: "live" })).total);
}
console.log(`Live, milliseconds for ${hidden.length} cases, against a fake model that takes ${MODEL_LATENCY_MS} ms`);
console.table([
  {
    "one at a time": Math.round(median(inTurn)),
    "as shipped": Math.round(median(atOnce)),
    "times faster": rounded(median(inTurn) / median(atOnce)),
  },
]);

close();
await engine.close();
