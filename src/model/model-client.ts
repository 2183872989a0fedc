import { AppError } from "../errors/app-error.ts";
import type { Provider } from "../settings/settings.ts";
import type { ChatMessage, ChatOptions, ModelFor } from "./model.ts";
import { hasLoneClosingTag, visibleSoFar, withoutReasoning } from "./reasoning.ts";
import { streamCompletion } from "./stream-completion.ts";

export function parseJson(answer: string): Record<string, unknown> {
  try {
    // Servers without a real JSON mode wrap the object in a code fence or a sentence.
    return JSON.parse(answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1));
  } catch {
    throw new AppError("model_unreadable");
  }
}

export function createModelClient(currentProvider: () => Provider): ModelFor {
  /** Models seen to reason with no opening tag: their next streams are held back until the closing one. */
  const opensWithReasoning = new Set<string>();

  return ({ signal, onUsage }) => {
    async function complete(messages: ChatMessage[], options: ChatOptions, onVisible?: (soFar: string) => void) {
      if (signal.aborted) throw new AppError("stopped");
      const provider = currentProvider();
      const holdBack = opensWithReasoning.has(provider.model);
      const onContent = (soFar: string) => onVisible?.(visibleSoFar(soFar, holdBack));
      const { text: content, toolCalls } = await streamCompletion({
        provider,
        messages,
        ...options,
        signal,
        onContent,
        onUsage,
      });
      if (hasLoneClosingTag(content)) opensWithReasoning.add(provider.model);
      const text = withoutReasoning(content).toWellFormed();
      // After its tools, an agent may have nothing to say. That is its own doing, not the provider's.
      if (!text && !options.tools?.length) throw new AppError("model_unreadable");
      return { text, toolCalls };
    }

    return {
      chat: complete,

      async text(messages, onText) {
        let shown = "";
        const { text } = await complete(messages, {}, (visible) => {
          if (visible === shown) return;
          onText(visible.startsWith(shown) ? { text: visible.slice(shown.length) } : { text: visible, replace: true });
          shown = visible;
        });
        return text;
      },

      async json(messages, schema) {
        const result = schema.safeParse(parseJson((await complete(messages, { json: true })).text));
        if (!result.success) throw new AppError("model_unreadable");
        return result.data;
      },
    };
  };
}
