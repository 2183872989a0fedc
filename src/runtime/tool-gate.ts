import { fill } from "../text/fill.ts";
import type { ToolOutcome } from "../world/built-in-tools.ts";
import { faultIn, isWrite, toolNamed } from "../world/parameters.ts";
import { eventsOf, type Variables } from "./events.ts";
import type { Turn } from "./turn.ts";

/** What a person has already said about a call. */
export type Approval = { approved: boolean; arguments: Variables };

export async function seekApproval(turn: Turn, tool: string | undefined, values: Variables): Promise<Approval> {
  const { question, answer } = await turn.ask({ kind: "approval", tool, arguments: values });
  return { approved: answer.approved, arguments: answer.arguments ?? question.arguments };
}

/** Every tool call passes here, and gets exactly one result: validation, approval, the case's faults, then the world. */
export async function callTool(turn: Turn, name: string, given: unknown, earlier?: Approval): Promise<ToolOutcome> {
  const { run, step, words } = turn;
  await turn.once(() => ({ type: "tool_call", tool: name, arguments: given }));
  const tool = step.tools.includes(name) ? toolNamed(run.world, name) : undefined;
  const needsApproval = tool && step.approval && isWrite(tool) && !faultIn(tool.parameters, given);
  const approval = earlier ?? (needsApproval ? await seekApproval(turn, name, given as Variables) : undefined);
  const values = approval?.arguments ?? given;

  async function perform(): Promise<ToolOutcome & { reached: boolean }> {
    const refused = (error: string, reached = false) => ({ error, reached, changes: [] });
    if (!tool || !run.copy) return refused(fill(words.noSuchTool, { name }));
    if (approval && !approval.approved) return refused(words.rejected);
    const detail = faultIn(tool.parameters, values)?.[run.language];
    if (detail) return refused(fill(words.badArguments, { detail }));

    const callsBefore = eventsOf(run.events, "tool_result").filter(
      (event) => event.tool === name && event.reached,
    ).length;
    const fault = run.trial.faults?.find((each) => each.tool === name && callsBefore < each.times);
    if (fault?.when === "before") return refused(fault.error, true);
    const outcome = await run.copy.call(tool, values as Variables, run.language);
    return { ...outcome, reached: true, ...(fault && !outcome.error && { result: undefined, error: fault.error }) };
  }

  return turn.once(async () => ({ type: "tool_result", tool: name, arguments: values, ...(await perform()) }));
}
