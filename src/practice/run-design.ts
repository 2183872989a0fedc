import { designAt } from "../design/designs.ts";
import type { Design } from "../design/schema.ts";
import { outsideDesign } from "../outside/outside-agent.ts";
import type { Records } from "./records.ts";
import type { StoredRun } from "./run-store.ts";

export const agentUrlOf = (run: StoredRun) => (run.kind === "acceptance" ? run.agentUrl : undefined);

/** The design that a run ran: a saved revision, or the one step that stands for an agent in code. */
export function designOfRun(records: Records, run: StoredRun): Design {
  const { practiceId, version, revision } = run;
  const { world, language } = records.practices.get(practiceId).scenario;
  return world && agentUrlOf(run)
    ? outsideDesign(world, language)
    : designAt(records, { practiceId, version }, language, revision).design;
}
