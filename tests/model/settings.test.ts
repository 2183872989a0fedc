import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { createSettings } from "../../src/settings/settings.ts";
import { makeHome } from "../support/app-process.ts";

function settingsFrom(file, environment = {}) {
  const { home, removeHome } = makeHome();
  onTestFinished(removeHome);
  writeFileSync(join(home, ".env"), file);
  return createSettings(home, environment);
}

it.each(["DEEPSEEK_API_KEY=sk-1", "\uFEFFDEEPSEEK_API_KEY=sk-1\r\n", 'export DEEPSEEK_API_KEY = "sk-1 " # mine'])(
  "reads the key from %j",
  (file) => {
    expect(settingsFrom(file).provider()).toEqual({
      kind: "deepseek",
      baseUrl: "https://api.deepseek.com",
      model: "deepseek-flash",
      apiKey: "sk-1",
      timeoutSeconds: 120,
    });
  },
);

it("says which file it read, and that it must be UTF-8, when that file is UTF-16", () => {
  const settings = settingsFrom(Buffer.from("\uFEFFDEEPSEEK_API_KEY=sk-1\r\n", "utf16le"));
  expect(settings.provider).toThrow(/\.env, saved as UTF-8/);
});

it("prefers the process environment", () => {
  expect(settingsFrom("PORT=1", { PORT: "2" }).port()).toBe(2);
  expect(settingsFrom("PORT=1").port()).toBe(1);
  expect(settingsFrom("").port()).toBe(4190);
});

it.each(["/v1", "/v1/", "/v1/chat/completions"])(
  "never gives the DeepSeek key to another server, here at %s",
  (path) => {
    const file = `DEEPSEEK_API_KEY=sk-1\nAGENT_LAB_MODEL=m\nAGENT_LAB_BASE_URL=http://127.0.0.1:11434${path}`;
    expect(settingsFrom(file).provider()).toMatchObject({ baseUrl: "http://127.0.0.1:11434/v1", apiKey: undefined });
  },
);

it.each([
  ["AGENT_LAB_BASE_URL=localhost:11434", "AGENT_LAB_BASE_URL"],
  ["AGENT_LAB_BASE_URL=http://127.0.0.1/v1", "AGENT_LAB_MODEL"],
  ["AGENT_LAB_TIMEOUT_SECONDS=two minutes", "AGENT_LAB_TIMEOUT_SECONDS"],
  ["DEEPSEEK_API_KEY=“sk-1”", "DEEPSEEK_API_KEY"],
])("names the setting at fault in %s", (file, name) => {
  expect(settingsFrom(file).provider).toThrow(new RegExp(`^${name} is missing or not valid`));
});
