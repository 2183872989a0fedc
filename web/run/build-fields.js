/** @import { Editor, Step } from "../types.js" */
/** @import { Props as CodeProps } from "./code-editor.js" */
import { html } from "htm/preact";
import { field } from "../design/fields.js";
import { select } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { lazy } from "../shared/lazy.js";

const CodeEditor = lazy(async () => (await import("./code-editor.js")).CodeEditor);

/** @typedef {{ editor: Editor, step: Step, names: string[], set: (change: Partial<Step>, typed?: boolean) => unknown }} Props */

/** @param {Editor} editor @param {Omit<CodeProps, "readOnly">} code @param {string} [detail] */
export const codeField = (editor, code, detail) =>
  html`<div class="field">
    <span>${detail ? html`<code>${code.label}</code> ${detail}` : code.label}</span>
    <${CodeEditor} ...${code} readOnly=${Boolean(editor.preview.value)} />
  </div>`;

/** @param {{ type: string, oneOf?: string[], optional?: boolean }} parameter */
export const typeOf = ({ type, oneOf, optional }) =>
  (oneOf?.map((value) => JSON.stringify(value)).join(" | ") ?? type.replace(/s$/, "[]")) +
  (optional ? t().run.optional : "");

/** @param {Props} props */
function ToolCall({ editor, step, names, set }) {
  const words = t().run;
  const tools = editor.world?.tools ?? [];
  const tool = tools.find(({ name }) => name === step.tools[0]);
  const options = Object.fromEntries(tools.map(({ name }) => [name, name]));
  /** @param {string} name */
  const pick = (name) =>
    set({ tools: name ? [name] : [], writes: Boolean(tools.find((each) => each.name === name)?.writes) });
  return html`
    ${field(words.tool, select(words.tool, { "": step.tools.length > 0 && !tool ? words.notInCatalogue(step.tools.join(", ")) : words.pickTool, ...options }, tool?.name ?? "", pick))}
    ${tool && html`<p class="hint">${tool.description} ${words.resultGoesTo}</p>`}
    ${Object.entries(tool?.parameters ?? {}).map(([name, parameter]) => {
      const onInput = (/** @type {string} */ text) => set({ arguments: { ...step.arguments, [name]: text } }, true);
      const value = step.arguments[name] ?? "";
      return codeField(
        editor,
        { kind: "expression", label: name, value, hint: parameter.description, names, onInput },
        typeOf(parameter),
      );
    })}
  `;
}

/** @param {Props} props */
function ModelCall({ editor, step, names, set }) {
  const words = t().run;
  /** @param {"prompt" | "template"} key */
  const text = (key) =>
    codeField(editor, {
      kind: "template",
      label: words[key],
      hint: words.hints[key],
      value: step[key],
      names,
      onInput: (value) => set({ [key]: value }, true),
    });
  return html`
    ${field(
      words.purpose,
      select(words.purpose, words.purposes, step.purpose, (purpose) => set({ purpose })),
    )}
    <p class="hint">${words.purposeHints[step.purpose]}</p>
    ${step.purpose === "write" && text("template")}
    ${text("prompt")}
  `;
}

/** What makes a step run. @param {Props} props */
export function BuildFields(props) {
  const { editor, step, names, set } = props;
  const words = t().run;
  const { kind } = step;
  const asksFirst = html`<label class="line check">
    <input type="checkbox" checked=${step.approval} onChange=${() => set({ approval: !step.approval })} />${words.needsApproval}
  </label>`;
  const takesCode = kind === "rule" || kind === "tool" || kind === "model";
  return html`<div class="build-fields">
    ${kind === "rule" && codeField(editor, { kind: "code", label: words.code, hint: words.hints.code, value: step.code, names, onInput: (code) => set({ code }, true) })}
    ${kind === "tool" && html`<${ToolCall} ...${props} />`}
    ${kind === "model" && html`<${ModelCall} ...${props} />`}
    ${takesCode ? step.tools.length > 0 && kind !== "rule" && asksFirst : html`<p class="hint">${words.kindNotes[kind]}</p>`}
    ${takesCode && html`<p class="hint">${words.available} <code>${names.filter((name) => !name.includes(".")).join(", ")}</code></p>`}
  </div>`;
}
