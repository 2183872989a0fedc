import type { ChatMessage, ChatOptions, Model } from "../model/model.ts";

export const MOST_TOOL_ROUNDS = 8;
const MOST_RESULT_CHARACTERS = 30_000;

type Loop = ChatOptions & {
  system: string;
  input: unknown;
  chat: Model["chat"];
  callTool: (name: string, values: unknown) => Promise<{ result?: unknown; error?: string }>;
};

function argumentsIn(json: string): unknown {
  try {
    return JSON.parse(json || "{}");
  } catch {
    // The call is refused, and the model is told why.
    return json;
  }
}

/** A query's 10,000 rows would cost more than a whole practice, if the model had room for them. */
function clipped(result: string): string {
  if (result.length <= MOST_RESULT_CHARACTERS) return result;
  const start = result.slice(0, MOST_RESULT_CHARACTERS).toWellFormed();
  return `${start}\n[Cut short: the whole result has ${result.length} characters. Do not answer from this part. Ask for less, or for totals.]`;
}

/** Asks the model, and runs the tools that it calls, until it answers in words. Undefined if it never does. */
export async function toolLoop({ system, input, tools = [], json, chat, callTool }: Loop): Promise<string | undefined> {
  const messages: ChatMessage[] = [
    { role: "system", content: system },
    { role: "user", content: JSON.stringify(input) },
  ];
  for (let round = 0; round < MOST_TOOL_ROUNDS; round++) {
    const { text, toolCalls } = await chat(messages, { tools, json: json && tools.length === 0 });
    if (toolCalls.length === 0) return text;
    messages.push({ role: "assistant", content: text, toolCalls });
    for (const { id, name, arguments: values } of toolCalls) {
      const { result, error } = await callTool(name, argumentsIn(values));
      messages.push({
        role: "tool",
        toolCallId: id,
        content: clipped(JSON.stringify(error ? { error } : (result ?? null))),
      });
    }
  }
  return undefined;
}
