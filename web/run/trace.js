/** @import { Editor, ViewedEvent, WalkView } from "../types.js" */
import { html } from "htm/preact";
import { useEffect } from "preact/hooks";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { callView, changeList, valueList } from "./values.js";

/** @typedef {Extract<ViewedEvent, { stepId: string }>} StepEvent */
/** One execution of a step, as the events that it made. @typedef {[StepEvent, ...StepEvent[]]} Visit */

/** @param {ViewedEvent[]} events */
export function visitsOf(events) {
  /** @type {Visit[]} */
  const visits = [];
  for (const event of events) {
    if (event.type === "step") visits.push([event]);
    else if ("stepId" in event) visits.at(-1)?.push(event);
  }
  return visits;
}

/** @param {Visit} visit */
const hasFailed = (visit) =>
  visit.some(({ type }) => type === "error") && !visit.some((event) => event.type === "step_done" && event.edgeId);

/** Lights these visits' path on the canvas. @param {Editor} editor @param {Visit[]} visits */
export function useLitPath(editor, visits) {
  const path = visits.flatMap((visit, index) => {
    const last = index === visits.length - 1;
    const edges = last ? [] : visit.flatMap((event) => (event.type === "step_done" && event.edgeId) || []);
    return [
      [visit[0].stepId, !last ? "taken" : hasFailed(visit) ? "failed" : "current"],
      ...edges.map((id) => [id, "taken"]),
    ];
  });
  useEffect(() => {
    // An agent in code has no steps on the canvas.
    const drawn = editor.design.peek().steps.some(({ id }) => id === visits[0]?.[0].stepId);
    editor.lit.value = new Map(drawn ? /** @type {[string, "taken"][]} */ (path) : []);
  }, [JSON.stringify(path)]);
}

/** @param {StepEvent} event @param {Visit} visit @param {WalkView["names"]} names */
function eventView(event, visit, names) {
  const words = t().run;
  if (event.type === "step") return valueList(words.input, event.input);
  if (event.type === "text") return event.text && valueList(words.modelSaid, event.text);
  if (event.type === "error") return html`<p class="fault">${icon("circleAlert")}${event.message}</p>`;
  if (event.type === "answer" && event.answer.kind === "approval") {
    return html`<p class="hint">${!event.answer.approved ? words.wasRejected : event.answer.arguments ? words.wasEdited : words.wasApproved}</p>`;
  }
  if (event.type === "tool_result") {
    const json = JSON.stringify(event.result);
    const isOutput = visit.some(
      (other) => other.type === "step_done" && JSON.stringify(Object.values(other.output)[0]) === json,
    );
    return html`${callView(event, !isOutput)}${changeList(event.changes)}`;
  }
  if (event.type !== "step_done") return null;
  const { condition } = names.edges[event.edgeId ?? ""] ?? {};
  return html`${valueList(words.output, event.output)}${condition && html`<p class="hint">${words.tookBranch(condition)}</p>`}`;
}

/** Each step's input, output and changes to the world. The last is open. @param {{ editor: Editor, visits: Visit[], names: WalkView["names"] }} props */
export function Trace({ editor, visits, names }) {
  const present = new Set(editor.design.value.steps.map(({ id }) => id));
  return html`<ol class="trace" aria-label=${t().run.trace}>
    ${visits.map((visit, index) => {
      const [{ stepId, key }] = visit;
      const wrote = visit.some((event) => event.type === "tool_result" && event.changes.length > 0);
      return html`<li key=${key}>
        <details open=${index === visits.length - 1}>
          <summary>
            ${icon("chevronRight")}<span class="grow">${names.steps[stepId]}</span>
            ${wrote && html`<span class="status open">${t().run.writes}</span>`}
            ${visit.some(({ type }) => type === "error") && html`<span class="status conflict">${t().run.failedStep}</span>`}
          </summary>
          ${visit.map((event) => eventView(event, visit, names))}
          ${present.has(stepId) && html`<button type="button" class="link small" onClick=${() => editor.show(stepId)}>${t().run.openStep}</button>`}
        </details>
      </li>`;
    })}
  </ol>`;
}
