import { afterAll } from "vitest";
import { runSuite } from "../../src/acceptance/run-suite.ts";
import { designFromFlow } from "../../src/design/from-flow.ts";
import { createEngine } from "../../src/runtime/engine.ts";
import { afterSales } from "./scenarios.ts";

/** One pair of child processes for a file's tests. */
export function useEngine() {
  const engine = createEngine();
  afterAll(engine.close);
  return engine;
}

export const referenceDesign = (language = "en") => designFromFlow(afterSales[language].world.reference);

export function runOffline(engine, design, world = afterSales.en.world, language = "en") {
  const modelFor = () => ({
    chat() {
      throw new Error("An offline run called the model.");
    },
  });
  return runSuite(engine, {
    design,
    world,
    language,
    mode: "offline",
    trials: 1,
    modelFor,
    signal: new AbortController().signal,
  });
}
