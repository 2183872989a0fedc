import { z } from "zod";
import { designFromFlow } from "../design/from-flow.ts";
import type { Design } from "../design/schema.ts";
import { AppError } from "../errors/app-error.ts";
import type { Variables } from "../runtime/events.ts";
import { StepError, type Turn } from "../runtime/turn.ts";
import type { World } from "../scenario/world-schema.ts";
import { fill } from "../text/fill.ts";
import type { Language } from "../text/language.ts";
import { completeFields } from "../world/complete-fields.ts";
import { OUTSIDE_WORDS } from "./wording.ts";

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;
const MOST_ANSWER_BYTES = 1_000_000;

/** A simple server may take its requests one by one, and its time would then run out in the queue. */
const OUTSIDE_CASES_AT_ONCE = 4;

/** The hidden cases are sent there, so it has to be on this computer. */
function agentAddress(typed: string): URL {
  const text = typed.trim().replace(/^(?!\w+:\/\/)/, "http://");
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || !LOOPBACK.test(url.hostname) || url.username)
    throw new AppError("bad_agent_url");
  return url;
}

/** An agent in code runs as a design of one step that has every tool, and so gets the same ledger, trace and grader. */
export function outsideDesign({ tools }: World, language: Language): Design {
  const agent = {
    id: "outside-agent",
    kind: "model",
    name: OUTSIDE_WORDS[language].name,
    tools: Object.keys(tools),
    outputs: ["reply"],
  };
  const steps = [
    { id: "outside-start", kind: "start" },
    { ...agent, inputs: ["message", "context"] },
    { id: "outside-end", kind: "end" },
  ];
  return designFromFlow({
    steps: steps.map((step) => ({ ...step, facts: [] })),
    edges: [
      { from: "outside-start", to: agent.id },
      { from: agent.id, to: "outside-end" },
    ],
  });
}

async function textOf({ body }: Response): Promise<string> {
  let text = "";
  for await (const piece of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += piece;
    if (text.length > MOST_ANSWER_BYTES) break;
  }
  return text;
}

function replyIn(text: string): string | undefined {
  try {
    return z.object({ reply: z.string() }).parse(JSON.parse(text)).reply;
  } catch {
    return undefined;
  }
}

/** An agent that is down could not be run. One that is slow or answers nonsense has failed the case. */
const outsideAgent = (url: URL, seconds: number) =>
  async function perform(turn: Turn): Promise<Variables> {
    const { trial, world, mode, signal, language } = turn.run;
    const words = OUTSIDE_WORDS[language];
    const fault = (message: string) => new StepError(message, true);
    const tools = await (await import("./mcp-host.ts")).serveTools(turn);
    const fields = world && mode === "offline" ? completeFields(world, trial.fields ?? {}) : undefined;
    const deadline = AbortSignal.timeout(Math.ceil(1000 * seconds));
    try {
      const response = await fetch(url, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ message: trial.message, context: trial.context, fields, mcpUrl: tools.url }),
        // A redirect could lead off this computer.
        redirect: "manual",
        signal: AbortSignal.any([signal, deadline]),
      });
      const text = await textOf(response);
      const reply = response.ok ? replyIn(text) : undefined;
      if (reply === undefined)
        throw fault(fill(words.nonsense, { status: response.status, start: text.slice(0, 200) }));
      return { reply };
    } catch (error) {
      if (error instanceof StepError || signal.aborted) throw error;
      if (deadline.aborted) throw fault(fill(words.slow, { seconds }));
      const { code } = (error as { cause?: { code?: string } }).cause ?? {};
      throw code === "UND_ERR_SOCKET" || code === "ECONNRESET"
        ? fault(words.hungUp)
        : new AppError("agent_unreachable", { url: url.href });
    } finally {
      await tools.close();
    }
  };

/** What a suite needs in order to grade the agent at this address. */
export const outsideSuite = (url: string, seconds: number) => ({
  outsideAgent: outsideAgent(agentAddress(url), seconds),
  casesAtOnce: OUTSIDE_CASES_AT_ONCE,
});
