/** @import { AcceptanceView, Editor, ViewedEvent } from "../types.js" */
import { html } from "htm/preact";
import { useEffect } from "preact/hooks";
import { bar } from "../debrief/charts.js";
import { errorNotice, notice } from "../shared/controls.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { useResource } from "../shared/requests.js";
import { route } from "../shared/router.js";
import { attachmentsOf } from "./attachments.js";
import { ExplanationView } from "./explanation.js";
import { Trace, useLitPath, visitsOf } from "./trace.js";
import { showRun } from "./use-runs.js";

/** @typedef {AcceptanceView["cases"][number]} CaseResult */

const TONES = { passed: "confirmed", failed: "conflict", not_run: "neutral" };
const ORDER = ["failed", "not_run", "passed"];

/** @param {{ editor: Editor, view: AcceptanceView, result: CaseResult }} props */
function CaseDetails({ editor, view, result }) {
  const path = `/practices/${editor.session.id}/runs/${view.number}/cases/${result.number}`;
  /** @type {{ data?: ViewedEvent[], error?: string }} */
  const { data: events = [], error } = useResource(path);
  const visits = visitsOf(events);
  useLitPath(editor, visits);
  return html`<div class="explanation">
    <blockquote>${result.message}</blockquote>
    ${result.failure ? notice("warning", result.failure.message) : html`<${ExplanationView} editor=${editor} explanation=${result}>${attachmentsOf(events, path)}<//>`}
    <h4>${t().run.trace}</h4>
    ${errorNotice(error)}
    <${Trace} editor=${editor} visits=${visits} names=${view.names} />
  </div>`;
}

/** @param {AcceptanceView} view */
function summary({ number, scores, since, milliseconds, tokens }) {
  const words = t().run;
  /** @param {string} name @param {number} count */
  const part = (name, count) =>
    html`<dt>${name}</dt><dd>${bar(scores.run && count / scores.run)}</dd><dd class="figure">${count}/${scores.run}</dd>`;
  /** @param {string} label @param {number[]} cases */
  const changed = (label, cases) =>
    html`<span>${label}</span>${cases.map((each) => html`<button type="button" class="evidence" onClick=${() => showRun({ run: number, case: each })}>${each}</button>`)}`;
  return html`
    <p class="score-line"><strong>${scores.passed}</strong> ${words.ofCases(scores.total)}</p>
    <dl class="score-parts">${part(words.rightActions, scores.rightActions)}${part(words.completeReply, scores.completeReply)}</dl>
    <div class="row">
      <span class="status ${scores.harmful > 0 ? "conflict" : "confirmed"}">${words.harmfulCount(scores.harmful)}</span>
      ${scores.run < scores.total && html`<span class="status neutral">${words.notRunCount(scores.total - scores.run)}</span>`}
      <span class="hint">${words.seconds((milliseconds / 1000).toFixed(1))} · ${t().practice.tokens(tokens)}</span>
    </div>
    ${scores.passHatK.length > 0 && html`<p class="hint" title=${words.passHatK}>${scores.passHatK.map((chance, k) => `pass^${k + 1} ${chance?.toFixed(3) ?? "–"}`).join(" · ")}</p>`}
    ${
      since &&
      html`<div class="row hint since">
        ${words.since(since.number)} ${changed(words.fixed(since.fixed.length), since.fixed)}${changed(words.broken(since.broken.length), since.broken)}
      </div>`
    }
  `;
}

/** @param {{ editor: Editor, view: AcceptanceView }} props */
export function Results({ editor, view }) {
  const words = t().run;
  const opened = Number(route.value.query.get("case"));
  useEffect(() => {
    document.querySelector(".case:has([aria-expanded=true])")?.scrollIntoView({ block: "start" });
    if (!opened) editor.lit.value = new Map();
  }, [opened]);

  /** @param {CaseResult} result */
  function row(result) {
    const { number, status, message, harmful, links, error, successes, trials } = result;
    const open = number === opened;
    const cause = error?.script ? error.label : links[0]?.label;
    return html`<li class="case" key=${number} aria-label=${words.case(number)}>
      <button type="button" class="quiet" aria-expanded=${open} onClick=${() => showRun({ run: view.number, ...(!open && { case: number }) })}>
        <span class="row">
          <span class="source-id">${number}</span>
          <span class="status ${TONES[status]}">${words.statuses[status]}${view.trials > 1 && ` ${successes}/${trials}`}</span>
          ${harmful && html`<span class="fault">${icon("circleAlert")}${words.harmful}</span>`}
          ${cause && html`<span class="hint">${cause}</span>`}
        </span>
        ${!open && html`<span>${message}</span>`}
      </button>
      ${open && html`<${CaseDetails} editor=${editor} view=${view} result=${result} />`}
    </li>`;
  }

  return html`
    ${view.status !== "finished" && notice("warning", words.endings[/** @type {"cancelled"} */ (view.status)])}
    ${summary(view)}
    ${
      view.status === "finished" &&
      html`<a class="button" download href="/api/practices/${editor.session.id}/runs/${view.number}/report">${icon("download")}${words.report}</a>`
    }
    <ul>${view.cases.toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status)).map(row)}</ul>
  `;
}
