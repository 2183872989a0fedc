import { readFileSync } from "node:fs";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { CallToolResultSchema, type Tool } from "@modelcontextprotocol/sdk/types.js";
import type { Model } from "../../model/model.ts";
import { parseJson } from "../../model/model-client.ts";
import { PLACEHOLDER, shown } from "../../runtime/script-helpers.js";
import { MOST_TOOL_ROUNDS, toolLoop } from "../../runtime/tool-loop.ts";
import { RUNTIME_WORDS } from "../../runtime/wording.ts";
import { fill } from "../../text/fill.ts";
import { completeFields, type FieldTypes } from "../../world/complete-fields.ts";

const words = RUNTIME_WORDS.en;

// biome-ignore lint/suspicious/noExplicitAny: code from the canvas is JavaScript, and has to compile as it is
export type Variables = Record<string, any>;

/** A failure that trying again may mend. */
export class CallFailure extends Error {}

export type Approve = (what: string, values: unknown) => Promise<boolean>;

/** With `approval`, a person approves each write. */
type Asking = { system: string; input: Variables; tools?: string[]; approval?: boolean };

/** What one case gives its steps. `fields` is the message already understood, in a run that needs no model. */
export function createKit(mcp: Client, model: Model, approve: Approve, fields?: Variables) {
  let listing: Promise<{ tools: Tool[] }> | undefined;
  async function toolsNamed(names: string[]): Promise<Tool[]> {
    if (names.length === 0) return [];
    listing ??= mcp.listTools();
    return (await listing).tools.filter(({ name }) => names.includes(name));
  }

  async function tryTool(name: string, values: Variables, approval = false): Promise<Variables> {
    const writes = approval && !(await toolsNamed([name]))[0]?.annotations?.readOnlyHint;
    if (writes && !(await approve(name, values))) return { error: words.rejected };
    const { content, isError } = CallToolResultSchema.parse(await mcp.callTool({ name, arguments: values }));
    const text = content.map((block) => (block.type === "text" ? block.text : "")).join("");
    return isError ? { error: text } : { result: JSON.parse(text) };
  }

  async function ask({ system, input, tools = [], approval }: Asking, json = false): Promise<string> {
    const text = await toolLoop({
      system,
      // JSON would leave out an input that has no value yet.
      input: Object.fromEntries(Object.entries(input).map(([name, value]) => [name, value ?? null])),
      json,
      chat: model.chat,
      tools: (await toolsNamed(tools)).map(({ name, description = "", inputSchema }) => ({
        name,
        description,
        parameters: inputSchema,
      })),
      async callTool(name, values) {
        if (!tools.includes(name)) return { error: fill(words.noSuchTool, { name }) };
        if (Object(values) !== values || Array.isArray(values)) return { error: "The arguments must be an object." };
        return tryTool(name, values as Variables, approval);
      },
    });
    if (text === undefined) throw new CallFailure(fill(words.tooManyRounds, { limit: MOST_TOOL_ROUNDS }));
    return text;
  }

  const askForJson = async (asking: Asking) => parseJson(await ask(asking, true));

  /** A file in `prompts/`, with each `{{ … }}` replaced by the value of that name. */
  function prompt(name: string, values: Variables = {}): string {
    return readFileSync(`prompts/${name}.md`, "utf8").replace(PLACEHOLDER, (_, key: string) => {
      if (!Object.hasOwn(values, key.trim())) throw new Error(`prompts/${name}.md needs a value for {{${key}}}.`);
      return shown(values[key.trim()]);
    });
  }

  return {
    offline: Boolean(fields),
    approve,
    ask,
    prompt,

    /** An argument with no value is left out. */
    async call(name: string, values: Variables, { approval = false } = {}) {
      const given = Object.entries(values).filter(([, value]) => value !== null && value !== undefined);
      const { result, error } = await tryTool(name, Object.fromEntries(given), approval);
      if (error) throw new CallFailure(error);
      return result;
    },

    text: (parts: TemplateStringsArray, ...values: unknown[]) =>
      String.raw({ raw: parts }, ...values.map(shown)).trim(),

    understand: async (types: FieldTypes, asking: Asking) =>
      completeFields({ fields: types }, fields ?? (await askForJson(asking))),

    async askFor(names: string[], asking: Asking): Promise<Variables> {
      const answer = await askForJson(asking);
      return Object.fromEntries(names.map((name) => [name, answer[name] ?? null]));
    },

    /** The number of the first condition that the model finds true, from 1; 0 for none. */
    async choose(values: Variables, conditions: string[]): Promise<number> {
      const input = { values, conditions: Object.fromEntries(conditions.map((text, index) => [index + 1, text])) };
      return Number((await askForJson({ system: prompt("branch"), input })).condition);
    },
  };
}

export type CaseKit = ReturnType<typeof createKit>;

/** `variables` are all that are set so far. */
export type Kit = CaseKit & { variables: Variables };
