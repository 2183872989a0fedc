import type { Step } from "../design/schema.ts";
import type { ChatMessage, ChatOptions } from "../model/model.ts";
import { parseJson } from "../model/model-client.ts";
import { LANGUAGE_NAMES, readPrompt } from "../model/prompt-file.ts";
import type { World } from "../scenario/world-schema.ts";
import { fill } from "../text/fill.ts";
import type { Language } from "../text/language.ts";
import { completeFields } from "../world/complete-fields.ts";
import { jsonSchemaOf, toolNamed } from "../world/parameters.ts";
import type { Variables } from "./events.ts";
import { templateBody } from "./sandbox.ts";
import { callTool } from "./tool-gate.ts";
import { MOST_TOOL_ROUNDS, toolLoop } from "./tool-loop.ts";
import { StepError, type Turn } from "./turn.ts";

/** Through the ledger, so that a resumed step does not pay for the same call twice. */
export const callModel = (turn: Turn, messages: ChatMessage[], options: ChatOptions) =>
  turn.once(async () => ({ type: "text", ...(await turn.run.model.chat(messages, options)) }));

/** What the model is asked to answer with, which is also the name of the file that frames the step's prompt. */
export function answerKindOf({ purpose, outputs }: Step, world?: World) {
  if (purpose === "understand" && world) return "understand";
  return purpose === "write" || outputs.length < 2 ? "text" : "fields";
}

export function systemPromptOf(step: Step, prompt: string, world: World | undefined, language: Language): string {
  const kind = answerKindOf(step, world);
  const shape = JSON.stringify(kind === "understand" && world ? jsonSchemaOf(world.fields) : step.outputs);
  return readPrompt(`runtime/prompts/${kind}.md`, { prompt, shape, language: LANGUAGE_NAMES[language] }).trim();
}

async function converse(turn: Turn, system: string, json: boolean): Promise<string> {
  const { run, step, variables } = turn;
  const { conversation = [] } = run;
  const inputs = step.inputs.length > 0 ? turn.inputs() : { message: variables.message, context: variables.context };
  const text = await toolLoop({
    system,
    json,
    input: conversation.length > 0 ? { conversation, ...inputs } : inputs,
    tools: step.tools.flatMap((name) => {
      const tool = toolNamed(run.world, name);
      return tool ? { name, description: tool.description, parameters: jsonSchemaOf(tool.parameters) } : [];
    }),
    chat: (messages, options) => callModel(turn, messages, options),
    callTool: (name, values) => callTool(turn, name, values),
  });
  if (text === undefined) throw new StepError(fill(turn.words.tooManyRounds, { limit: MOST_TOOL_ROUNDS }));
  return text;
}

export async function performModelStep(turn: Turn): Promise<Variables> {
  const { run, step } = turn;
  const { world, mode, trial, language } = run;
  const [output = "reply"] = step.outputs;
  const kind = answerKindOf(step, world);
  const understands = kind === "understand" && world;
  const rendered = async (text: string, where: string) => String(await turn.evaluate(templateBody(text), where));

  if (understands && mode === "offline") return { [output]: completeFields(world, trial.fields ?? {}) };
  if (step.purpose === "write" && (mode === "offline" || !step.prompt.trim())) {
    return { [output]: (await rendered(step.template, turn.words.template)).trim() };
  }

  const prompt = step.prompt.trim() ? await rendered(step.prompt, turn.words.prompt) : "";
  const answer = await converse(turn, systemPromptOf(step, prompt, world, language), kind !== "text");
  if (kind === "text") return { [output]: answer };
  const fields = parseJson(answer);
  if (understands) return { [output]: completeFields(world, fields) };
  return Object.fromEntries(step.outputs.map((name) => [name, fields[name] ?? null]));
}
