import { Command, interrupt } from "@langchain/langgraph";
import { toFailure } from "../errors/app-error.ts";
import { toolNamed } from "../world/parameters.ts";
import type { CompiledDesign } from "./compile-design.ts";
import type { Engine } from "./engine.ts";
import { type Answer, type Ending, eventsOf, type Variables } from "./events.ts";
import { MOST_EXECUTIONS } from "./run-rules.ts";
import type { Run } from "./turn.ts";
import { declaredNames } from "./variables.ts";

export type RunSetUp = Omit<Run, "sandbox" | "copy" | "names" | "interrupt">;

/** The world is not stored: it is the case's set-up, then each write that the ledger holds. */
function rebuildWorld({ worlds }: Engine, { world, trial, events, earlierEvents = [] }: RunSetUp) {
  const writes = eventsOf([...earlierEvents, ...events], "tool_result").flatMap(
    ({ tool: name, arguments: values, changes }) => {
      const tool = toolNamed(world, name);
      return tool && changes.length > 0 ? { tool, values: values as Variables } : [];
    },
  );
  return world && worlds.open(world, { ...trial, writes });
}

/** Starts a run or, with an answer, resumes it. Returns how it ended, or nothing if it now waits for the learner. */
export async function advanceRun(
  engine: Engine,
  graph: CompiledDesign,
  setUp: RunSetUp,
  { threadId, answer }: { threadId?: string; answer?: Answer } = {},
): Promise<Ending | undefined> {
  const names = declaredNames(setUp.design);
  const run = { ...setUp, names, interrupt, sandbox: engine.sandbox, copy: rebuildWorld(engine, setUp) };
  const { message, context } = run.trial;
  const start = { progress: { variables: { message, context, conversation: run.conversation ?? [] }, executions: 0 } };
  const resume = (given: Answer) => new Command({ resume: given }) as never;
  let ending: Ending | undefined;
  try {
    const options = { context: { run }, configurable: { thread_id: threadId }, recursionLimit: MOST_EXECUTIONS + 5 };
    const invoke = (input: typeof start) => graph.invoke(input, { ...options, durability: "exit" });
    // An imported run has its ledger but no checkpoint. Running it again replays it to where it waited, with no effect.
    if (answer && (await graph.getState(options)).tasks.length === 0) {
      await invoke(start);
      for (const earlier of eventsOf(run.events, "answer")) await invoke(resume(earlier.answer));
    }
    ({ ending } = (await invoke(answer ? resume(answer) : start)).progress);
  } catch (error) {
    ending = run.signal.aborted ? { status: "cancelled" } : { status: "not_run", failure: toFailure(error) };
  } finally {
    run.copy?.close();
  }
  if (!ending) return undefined;
  const done = { type: "done", ...ending } as const;
  run.events.push(done);
  run.onEvent(done);
  return ending;
}
