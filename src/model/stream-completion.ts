import type { AIMessageChunk } from "@langchain/core/messages";
import { AppError } from "../errors/app-error.ts";
import type { ErrorCode } from "../errors/catalogue.ts";
import type { Provider } from "../settings/settings.ts";
import type { ChatMessage, ChatOptions, ModelTurn, ToolCall, Usage } from "./model.ts";

type Completion = ChatOptions & {
  provider: Provider;
  messages: ChatMessage[];
  signal: AbortSignal;
  onContent: (soFar: string) => void;
  onUsage: (usage: Usage) => void;
};

const BY_STATUS: Record<number, ErrorCode> = {
  401: "model_bad_key",
  402: "model_no_balance",
  403: "model_bad_key",
  404: "model_not_found",
  429: "model_rate_limit",
};

/** The provider's own message is never passed on or logged: it may quote the key. */
function explain(error: unknown, provider: Provider, answered: boolean): AppError {
  const { status, code, cause } = error as { status?: number; code?: string; cause?: { status?: number } };
  const httpStatus = status ?? cause?.status;
  if (code === "insufficient_quota") return new AppError("model_no_balance");
  if (httpStatus) {
    const fallback = httpStatus >= 500 ? "model_unavailable" : "model_refused";
    return new AppError(BY_STATUS[httpStatus] ?? fallback, { status: httpStatus });
  }
  if (error instanceof SyntaxError) return new AppError("model_unreadable");
  if (answered) return new AppError("model_cut_short");
  return new AppError("model_unreachable", { host: new URL(provider.baseUrl).host });
}

/** A provider refuses its own malformed arguments when they come back. The call's result says what was wrong. */
function objectIn(json: string): object {
  try {
    return { ...JSON.parse(json) };
  } catch {
    return {};
  }
}

function forClient(message: ChatMessage) {
  if (message.role === "tool")
    return { role: message.role, content: message.content, tool_call_id: message.toolCallId };
  const { role, content, toolCalls = [] } = message;
  return {
    role,
    content,
    ...(toolCalls.length > 0 && {
      tool_calls: toolCalls.map(({ id, name, arguments: json }) => ({ id, name, args: objectIn(json) })),
    }),
  };
}

/** Offline never needs it. */
export const loadModelLibrary = () => import("@langchain/openai");

/** One attempt at one streamed chat completion. Resolves only if the model says that it finished. */
export async function streamCompletion(completion: Completion): Promise<ModelTurn> {
  const { provider, messages, json, tools = [], signal, onContent, onUsage } = completion;
  const { ChatOpenAICompletions } = await loadModelLibrary();
  let answered = false;
  const client = new ChatOpenAICompletions({
    model: provider.model,
    // The client insists on a key; with none, its header is removed below.
    apiKey: provider.apiKey ?? "none",
    maxRetries: 0,
    modelKwargs: provider.kind === "deepseek" ? { thinking: { type: "disabled" } } : {},
    configuration: {
      baseURL: provider.baseUrl,
      logLevel: "off",
      async fetch(url, init) {
        const headers = new Headers(init?.headers);
        if (!provider.apiKey) headers.delete("authorization");
        // A redirect would carry the transcript to a host that the learner was never told of.
        const response = await fetch(url, { ...init, headers, redirect: "manual" });
        answered = true;
        return response;
      },
    },
  });

  // The client's own `timeout` does not cover a body that stalls.
  const deadline = AbortSignal.timeout(Math.ceil(provider.timeoutSeconds * 1000));
  let content = "";
  const calls = new Map<number, ToolCall>();
  let finishReason: unknown;
  let failure: AppError | undefined;
  try {
    const stream: AsyncIterable<AIMessageChunk> = await client.stream(messages.map(forClient), {
      signal: AbortSignal.any([signal, deadline]),
      tools: tools.length > 0 ? tools.map((tool) => ({ type: "function" as const, function: tool })) : undefined,
      response_format: json ? { type: "json_object" } : undefined,
    });
    for await (const { text, tool_call_chunks = [], response_metadata, usage_metadata } of stream) {
      for (const { index = calls.size, id, name = "", args = "" } of tool_call_chunks) {
        const call = calls.get(index) ?? { id: id || `call_${index}`, name, arguments: "" };
        calls.set(index, { ...call, arguments: call.arguments + args });
      }
      finishReason ??= response_metadata.finish_reason;
      if (usage_metadata) onUsage({ input: usage_metadata.input_tokens, output: usage_metadata.output_tokens });
      content += text;
      if (text) onContent(content);
    }
  } catch (error) {
    failure = explain(error, provider, answered);
  }

  if (finishReason === "stop" || (finishReason === "tool_calls" && tools.length > 0)) {
    return { text: content, toolCalls: tools.length > 0 ? [...calls.values()] : [] };
  }
  if (signal.aborted) throw new AppError("stopped");
  if (deadline.aborted) throw new AppError("model_timeout", { seconds: provider.timeoutSeconds });
  if (failure) throw failure;
  if (finishReason === "content_filter") throw new AppError("model_filtered");
  throw new AppError(content || finishReason ? "model_cut_short" : "model_unreadable");
}
