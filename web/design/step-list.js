/** @import { Editor, Step } from "../types.js" */
import { html } from "htm/preact";
import { useEffect, useState } from "preact/hooks";
import { focusSoon, iconButton } from "../shared/controls.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { palette } from "./canvas-view.js";
import { nameOf } from "./editor.js";
import { isTerminal } from "./edits.js";
import { textField } from "./fields.js";
import { shapes } from "./icons.js";
import { agentHue, KIND_SHAPES } from "./kinds.js";
import { StepForm } from "./step-form.js";

/**
 * Its props are plain values, so an edit redraws only the rows that it changed.
 * @param {{ editor: Editor, step: Step, number: number, hue: string, problems: string, grave: boolean, selected: boolean, open: boolean }} props
 */
function StepRow({ editor, step, number, hue, problems, grave, selected, open }) {
  const { id, kind, agent } = step;
  const name = nameOf(step);
  function toggle() {
    const others = editor.selectedSteps.value.map((other) => other.id).filter((other) => other !== id);
    editor.selection.value = selected ? others : [...others, id];
    editor.opened.value = "";
  }
  return html`<li class="step-row ${selected ? "selected" : ""}" id="row-${id}">
    <div class="line">
      <input type="checkbox" checked=${selected} aria-label=${t().design.selectStep(name)} onChange=${toggle} />
      <button type="button" class="quiet" aria-expanded=${open} onClick=${() => editor.select(open ? [] : [id])}>
        <span class="source-id">${number}</span>${icon(KIND_SHAPES[kind])}<span class="name">${name}</span>
        ${agent.trim() && html`<span class="agent ${hue}">${agent}</span>`}
        ${problems && html`<span class="status ${grave ? "open" : "neutral"}" role="img" title=${problems} aria-label=${problems}>${problems.split("\n").length}</span>`}
      </button>
    </div>
    ${open && html`<${StepForm} editor=${editor} step=${step} />`}
  </li>`;
}

/** What can be done to all the selected steps at once. @param {{ editor: Editor }} props */
function SelectionBar({ editor }) {
  const words = t().design;
  const [agent, setAgent] = useState("");
  const steps = editor.selectedSteps.value;
  if (editor.preview.value || steps.every(({ kind }) => kind === "start")) return null;

  /** @param {Event} event */
  function assign(event) {
    event.preventDefault();
    editor.changeSelected((step) => (isTerminal(step) ? {} : { agent: agent.trim() }));
  }
  function remove() {
    editor.removeSelected();
    focusSoon("step-list");
  }
  return html`<div class="selection-bar">
    <div class="line">
      <span class="hint grow" role="status">${words.selected(steps.length)}</span>
      ${iconButton(shapes.copy, words.duplicate, editor.duplicate)}
      ${iconButton("trash", words.deleteSelected, remove)}
    </div>
    ${
      steps.length > 1 &&
      html`<form class="line" onSubmit=${assign}>
        ${textField(agent, setAgent, { list: "agents", "aria-label": words.agentForSelected, placeholder: words.agentForSelected })}
        <button type="submit">${words.assign}</button>
      </form>`
    }
  </div>`;
}

/** Below the list, not in the form, where it would be out of sight or shift the fields as it changed. @param {{ editor: Editor }} props */
function OpenStepProblems({ editor }) {
  const problems = editor.problemsByStep.value.get(editor.opened.value);
  if (!problems) return null;
  return html`<ul class="problems" tabindex="0" aria-label=${t().design.problems}>
    ${problems.map(
      ({ severity, title, suggestion }) =>
        html`<li class=${severity}>${icon("circleAlert")}<p><strong>${title}</strong> ${severity !== "low" && suggestion}</p></li>`,
    )}
  </ul>`;
}

/** @param {{ editor: Editor }} props */
export function StepList({ editor }) {
  const [agents, selection, opened] = [editor.agents.value, editor.selection.value, editor.opened.value];
  const revealed = opened && selection[0];
  const problemCount = editor.problemsByStep.value.get(opened)?.length;
  // Again when the problems below take some of the room, but then for the field that is being typed in, if any.
  useEffect(() => {
    const row = document.getElementById(`row-${revealed}`);
    const focused = document.querySelector(".step-form :focus");
    // A form can be taller than the list, and then its head matters most.
    for (const element of focused ? [focused] : [row, row?.firstElementChild])
      element?.scrollIntoView({ block: "nearest" });
  }, [revealed, problemCount]);

  return html`
    <div class="scroll" id="step-list" tabindex="-1">
      <ol class="step-list" aria-label=${t().design.panels.steps}>
        ${editor.design.value.steps.map((step, index) => {
          const problems = editor.problemsByStep.value.get(step.id) ?? [];
          return html`<${StepRow} key=${step.id} editor=${editor} step=${step} number=${index + 1} hue=${agentHue(agents, step.agent)}
            problems=${problems.map(({ title }) => title).join("\n")} grave=${problems.some(({ severity }) => severity !== "low")}
            selected=${selection.includes(step.id)} open=${opened === step.id} />`;
        })}
      </ol>
      <div class="add-step" role="group" aria-label=${t().design.addFromList}>
        <span class="hint">${t().design.addFromList}</span>
        <div>${palette(editor.addStep, Boolean(editor.preview.value))}</div>
      </div>
    </div>
    <${OpenStepProblems} editor=${editor} />
    <${SelectionBar} editor=${editor} />
    <datalist id="tools">${editor.world?.tools.map(({ name, description }) => html`<option value=${name}>${description}</option>`)}</datalist>
    <datalist id="agents">${agents.map((agent) => html`<option value=${agent} />`)}</datalist>
  `;
}
