import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "dotenv";
import { z } from "zod";
import { AppError } from "../errors/app-error.ts";

export type Provider = {
  kind: "deepseek" | "compatible";
  baseUrl: string;
  model: string;
  apiKey?: string;
  timeoutSeconds: number;
};

const Port = z.coerce.number().int().min(0).max(65535).default(4190);
const Timeout = z.coerce.number().positive().max(86_400).default(120);
/** Anything else cannot go into a header, and `fetch` would quote it in its error. */
const Key = z.string().regex(/^[!-~]+$/);
const BaseUrl = z
  .url({ protocol: /^https?$/ })
  .refine((url) => !/^[^/]*\/\/[^/]*@/.test(url))
  .transform((url) => url.replace(/(\/chat\/completions)?\/*$/, ""));

/** The process environment first, then `.env`, which is read afresh on every call. */
export function createSettings(home: string, environment: NodeJS.ProcessEnv) {
  const file = join(home, ".env");

  function reader() {
    const saved = existsSync(file) ? parse(readFileSync(file)) : {};
    return <T>(name: string, schema: z.ZodType<T>, example: string): T => {
      const result = schema.safeParse(environment[name]?.trim() || saved[name]?.trim() || undefined);
      if (!result.success) throw new AppError("bad_setting", { name, example, file });
      return result.data;
    };
  }

  const secondsAllowed = () => reader()("AGENT_LAB_TIMEOUT_SECONDS", Timeout, "120");

  return {
    secondsAllowed,

    /** `npm run dev` sets this. */
    reloads: environment.AGENT_LAB_RELOAD === "1",

    port: () => reader()("PORT", Port, "4190"),

    provider(): Provider {
      const read = reader();
      const timeoutSeconds = secondsAllowed();
      const baseUrl = read("AGENT_LAB_BASE_URL", BaseUrl.optional(), "http://127.0.0.1:11434/v1");
      if (baseUrl) {
        const model = read("AGENT_LAB_MODEL", z.string(), "qwen3:8b");
        const apiKey = read("AGENT_LAB_API_KEY", Key.optional(), "sk-abc123");
        return { kind: "compatible", baseUrl, model, apiKey, timeoutSeconds };
      }
      const apiKey = read("DEEPSEEK_API_KEY", Key.optional(), "sk-abc123");
      if (!apiKey) throw new AppError("model_not_configured", { file });
      return { kind: "deepseek", baseUrl: "https://api.deepseek.com", model: "deepseek-flash", apiKey, timeoutSeconds };
    },
  };
}

export type Settings = ReturnType<typeof createSettings>;

/** The libraries read these by themselves: they would send another key to our provider, or upload every prompt. */
export function removeLibrarySettings(environment: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(environment)) {
    if (/^(OPENAI|LANGCHAIN|LANGSMITH)_/i.test(name)) delete environment[name];
  }
}
