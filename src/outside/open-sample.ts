import { AppError } from "../errors/app-error.ts";
import type { Engine } from "../runtime/engine.ts";
import type { Trial } from "../runtime/trial.ts";
import { createTurn, type Run } from "../runtime/turn.ts";
import type { World } from "../scenario/world-schema.ts";
import type { Language } from "../text/language.ts";
import { outsideDesign } from "./outside-agent.ts";

const MOST_CALLS = 10_000;

/** Keeps one sample's world open over MCP, for trying its tools from any client. Nothing that happens in it is stored. */
export async function openSample(engine: Engine, world: World, trial: Trial, language: Language) {
  const design = outsideDesign(world, language);
  const step = design.steps.find(({ kind }) => kind === "model");
  if (!step) throw new AppError("internal");
  const copy = engine.worlds.open(world, trial);
  // The gate uses no more of a run than this.
  const run = { design, world, copy, trial, language, events: [], onEvent() {} } as Partial<Run> as Run;
  const { url, close } = await (await import("./mcp-host.ts")).serveTools(
    createTurn(run, step, {}, "open"),
    MOST_CALLS,
  );
  return { url, close: () => close().catch(console.error).finally(copy.close) };
}
