import type { z } from "zod";

export type ChatMessage = { role: "system" | "user" | "assistant"; content: string };

export type Usage = { input: number; output: number };

/** More of a reply or, with `replace`, all of it so far. */
export type TextUpdate = { text: string; replace?: true };

/** What the stages see of a model. Each call is one attempt, and fails with an `AppError` that names the cause. */
export type Model = {
  text(messages: ChatMessage[], onText: (update: TextUpdate) => void): Promise<string>;
  json<T>(messages: ChatMessage[], schema: z.ZodType<T>): Promise<T>;
};

/** Gives one action its model: `signal` stops its calls, and `onUsage` hears what each one cost. */
export type ModelFor = (action: { signal: AbortSignal; onUsage: (usage: Usage) => void }) => Model;
