/** @import { Answer, RunQuestion, WalkView } from "../types.js" */
import { html } from "htm/preact";
import { useState } from "preact/hooks";
import { field, textField } from "../design/fields.js";
import { errorNotice, textBox } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { useTask } from "../shared/requests.js";

/** JSON if it reads as JSON, and otherwise text, so that nobody has to type quotes. @param {string} text */
export function typedValue(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** What a run is waiting for. @param {{ question: RunQuestion, names: WalkView["names"], onAnswer: (answer: Answer) => Promise<unknown> }} props */
export function QuestionForm({ question, names, onAnswer }) {
  const words = t().run;
  const task = useTask();
  const [typed, setTyped] = useState(/** @type {Record<string, string>} */ ({}));
  /** @param {string} name @param {string} [initial] @param {string} [label] */
  function input(name, initial = "", label = name) {
    const value = typed[name] ?? initial;
    const onInput = (/** @type {string} */ text) => setTyped({ ...typed, [name]: text });
    // A one-line field would drop the line breaks.
    const long = /[\r\n]/.test(initial) || initial.length > 60;
    return field(label, long ? textBox({ label, value, onInput }) : textField(value, onInput));
  }
  /** @param {string} label @param {Answer} answer @param {string} [className] */
  const button = (label, answer, className) =>
    html`<button type="button" class=${className} disabled=${task.busy} onClick=${() => task.run(() => onAnswer(answer))}>${label}</button>`;

  /** @param {Extract<RunQuestion, { kind: "approval" }>} approval */
  function approvalForm({ tool, arguments: given }) {
    // An argument that was text stays text, even if it now looks like a number.
    const edits = Object.entries(typed).map(([name, text]) => [
      name,
      typeof given[name] === "string" ? text : typedValue(text),
    ]);
    const edited = edits.length > 0 ? { ...given, ...Object.fromEntries(edits) } : undefined;
    return html`<strong>${tool ? words.approveCall(tool) : words.approveStep}</strong>
      ${Object.entries(given).map(([name, value]) => input(name, typeof value === "string" ? value : JSON.stringify(value)))}
      <div class="row">
        ${button(edited ? words.approveEdited : words.approve, { kind: "approval", approved: true, arguments: edited }, "primary")}
        ${button(words.reject, { kind: "approval", approved: false })}
      </div>`;
  }

  /** @param {string[]} wanted */
  function resultForm(wanted) {
    const outputs = Object.fromEntries(wanted.map((name) => [name, typedValue(typed[name] ?? "")]));
    return html`<strong>${wanted.length > 0 ? words.supplyResult : words.onlyWords}</strong>
      ${wanted.map((name) => input(name))}
      <div class="row">
        ${button(words.carryOn, { kind: "result", outputs, fails: false }, "primary")}
        ${button(words.itFails, { kind: "result", outputs: {}, fails: true })}
      </div>`;
  }

  /** @param {string[]} edgeIds */
  const branchForm = (edgeIds) =>
    html`<strong>${edgeIds.length > 0 ? words.pickBranch : words.deadEnd}</strong>
      <div class="topics">
        ${edgeIds.map((edgeId) => {
          const { condition = "", to = "" } = names.edges[edgeId] ?? {};
          return button(`${condition} → ${names.steps[to]}`.trim(), { kind: "branch", edgeId, note: "" });
        })}
      </div>
      ${input("note", "", words.gapNote)}
      <div class="row">${button(words.noBranchFits, { kind: "branch", edgeId: null, note: typed.note ?? "" })}</div>`;

  return html`<div class="question" role="group" aria-label=${words.waiting}>
    ${question.kind === "approval" ? approvalForm(question) : question.kind === "result" ? resultForm(question.outputs) : branchForm(question.edgeIds)}
    ${errorNotice(task.error)}
  </div>`;
}
