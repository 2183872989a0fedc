import type { z } from "zod";

/** `arguments` is as the model wrote it, which need not be JSON. */
export type ToolCall = { id: string; name: string; arguments: string };

export type ChatMessage =
  | { role: "system" | "user" | "assistant"; content: string; toolCalls?: ToolCall[] }
  | { role: "tool"; content: string; toolCallId: string };

export type ChatOptions = { json?: boolean; tools?: { name: string; description: string; parameters: object }[] };

export type ModelTurn = { text: string; toolCalls: ToolCall[] };

export type Usage = { input: number; output: number };

/** More of a reply or, with `replace`, all of it so far. */
export type TextUpdate = { text: string; replace?: true };

/** What the stages see of a model. Each call is one attempt, and fails with an `AppError` that names the cause. */
export type Model = {
  text(messages: ChatMessage[], onText: (update: TextUpdate) => void): Promise<string>;
  json<T>(messages: ChatMessage[], schema: z.ZodType<T>): Promise<T>;
  chat(messages: ChatMessage[], options: ChatOptions): Promise<ModelTurn>;
};

/** Gives one action its model: `signal` stops its calls, and `onUsage` hears what each one cost. */
export type ModelFor = (action: { signal: AbortSignal; onUsage: (usage: Usage) => void }) => Model;
