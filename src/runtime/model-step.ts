import type { ChatMessage, ChatOptions } from "../model/model.ts";
import { parseJson } from "../model/model-client.ts";
import { LANGUAGE_NAMES, readPrompt } from "../model/prompt-file.ts";
import { fill } from "../text/fill.ts";
import { completeFields, jsonSchemaOf, toolNamed } from "../world/parameters.ts";
import type { Variables } from "./events.ts";
import { templateBody } from "./sandbox.ts";
import { callTool } from "./tool-gate.ts";
import { StepError, type Turn } from "./turn.ts";

export const MOST_TOOL_ROUNDS = 8;

/** Through the ledger, so that a resumed step does not pay for the same call twice. */
export const callModel = (turn: Turn, messages: ChatMessage[], options: ChatOptions) =>
  turn.once(async () => ({ type: "text", ...(await turn.run.model.chat(messages, options)) }));

function argumentsIn(json: string): unknown {
  try {
    return JSON.parse(json || "{}");
  } catch {
    // The gate refuses it, and the model is told why.
    return json;
  }
}

/** Asks the model, and runs the tools that it calls, until it answers in words. */
async function converse(turn: Turn, system: string, json: boolean): Promise<string> {
  const { run, step, variables } = turn;
  const tools = step.tools.flatMap((name) => {
    const tool = toolNamed(run.world, name);
    return tool ? { name, description: tool.description, parameters: jsonSchemaOf(tool.parameters) } : [];
  });
  const input = step.inputs.length > 0 ? turn.inputs() : { message: variables.message, context: variables.context };
  const messages: ChatMessage[] = [
    { role: "system", content: system },
    { role: "user", content: JSON.stringify(input) },
  ];

  for (let round = 0; round < MOST_TOOL_ROUNDS; round++) {
    const { text, toolCalls } = await callModel(turn, messages, { tools, json: json && tools.length === 0 });
    if (toolCalls.length === 0) return text;
    messages.push({ role: "assistant", content: text, toolCalls });
    for (const { id, name, arguments: values } of toolCalls) {
      const { result, error } = await callTool(turn, name, argumentsIn(values));
      messages.push({ role: "tool", toolCallId: id, content: JSON.stringify(error ? { error } : (result ?? null)) });
    }
  }
  throw new StepError(fill(turn.words.tooManyRounds, { limit: MOST_TOOL_ROUNDS }));
}

export async function performModelStep(turn: Turn): Promise<Variables> {
  const { run, step } = turn;
  const { world, mode, trial } = run;
  const [output = "reply"] = step.outputs;
  const understands = step.purpose === "understand" && world;
  const rendered = async (text: string, where: string) => String(await turn.evaluate(templateBody(text), where));

  if (understands && mode === "offline") return { [output]: completeFields(world, trial.fields ?? {}) };
  if (step.purpose === "write" && (mode === "offline" || !step.prompt.trim())) {
    return { [output]: (await rendered(step.template, turn.words.template)).trim() };
  }

  const prompt = step.prompt.trim() ? await rendered(step.prompt, turn.words.prompt) : "";
  const system = (file: string, shape?: unknown) =>
    readPrompt(`runtime/prompts/${file}.md`, {
      prompt,
      shape: JSON.stringify(shape) ?? "",
      language: LANGUAGE_NAMES[run.language],
    }).trim();
  if (understands) {
    const answer = await converse(turn, system("understand", jsonSchemaOf(world.fields)), true);
    return { [output]: completeFields(world, parseJson(answer)) };
  }
  if (step.purpose === "write" || step.outputs.length < 2)
    return { [output]: await converse(turn, system("text"), false) };
  const fields = parseJson(await converse(turn, system("fields", step.outputs), true));
  return Object.fromEntries(step.outputs.map((name) => [name, fields[name] ?? null]));
}
