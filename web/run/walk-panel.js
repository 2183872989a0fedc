/** @import { Editor, ViewedEvent, WalkView } from "../types.js" */
import { html } from "htm/preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { errorNotice, iconButton, notice } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { attachmentsOf } from "./attachments.js";
import { CasePicker } from "./case-picker.js";
import { ExplanationView } from "./explanation.js";
import { firstSteps } from "./first-steps.js";
import { runPicker } from "./run-picker.js";
import { Trace, useLitPath, visitsOf } from "./trace.js";
import { unfinishedRun } from "./unfinished.js";
import { showRun, startAndShow, useRuns } from "./use-runs.js";

/** @param {Editor} editor @param {WalkView} view @param {Extract<ViewedEvent, { type: "done" }>} ending */
function endingView(editor, { verdict }, { status, reply, failure }) {
  const words = t().run;
  if (verdict) {
    return html`${notice(verdict.status === "passed" ? "info" : "warning", html`<strong>${words.sampleVerdicts[verdict.status]}</strong>`)}
      <div class="explanation"><${ExplanationView} editor=${editor} explanation=${verdict} /></div>`;
  }
  return html`${notice(status === "finished" ? "info" : "warning", failure?.message ?? words.endings[status])}
    ${reply && html`<blockquote>${reply}</blockquote>`}`;
}

/** @param {{ editor: Editor, view: WalkView, events: ViewedEvent[], fresh: boolean }} props */
function Walk({ editor, view, events, fresh }) {
  const words = t().run;
  // The run goes on until it needs the learner. Stepping only uncovers it.
  const [uncovered, uncover] = useState(fresh ? 1 : Number.POSITIVE_INFINITY);
  const visits = visitsOf(events);
  const shown = visits.slice(0, uncovered);
  useLitPath(editor, shown);
  const foot = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => foot.current?.scrollIntoView({ block: "nearest" }), [shown.length, events.length, view.verdict]);

  const last = events.at(-1);

  function next() {
    if (shown.length < visits.length) {
      return html`<div class="row">
        <button type="button" class="primary" onClick=${() => uncover(shown.length + 1)}>${words.nextStep}</button>
        <button type="button" onClick=${() => uncover(Number.POSITIVE_INFINITY)}>${words.showAll}</button>
      </div>`;
    }
    if (last?.type === "done") return endingView(editor, view, last);
    const onAnswered = () => uncover((count) => count + 1);
    return unfinishedRun(editor, { number: view.number, latest: last, names: view.names, onAnswered });
  }

  return html`<blockquote>${view.request.message}</blockquote>
    <${Trace} editor=${editor} visits=${shown} names=${view.names} />
    ${attachmentsOf(shown.flat(), `/practices/${editor.session.id}/runs/${view.number}`)}
    <div class="walk-foot" ref=${foot}>${next()}</div>`;
}

/** @param {{ editor: Editor }} props */
export function WalkPanel({ editor }) {
  const words = t().run;
  /** @type {ReturnType<typeof useRuns<WalkView>>} */
  const { heads, gaps, loaded, number, view, events, error, reload } = useRuns(editor, "walk");
  const startedHere = useRef(false);
  useEffect(() => {
    if (!number) editor.lit.value = new Map();
  }, [number]);

  /** @param {object} request */
  function start(request) {
    startedHere.current = true;
    return startAndShow(editor, "walks", request);
  }
  const dismiss = (/** @type {number} */ run) =>
    editor.attempt(() => editor.session.change("DELETE", `/runs/${run}/gap`).then(reload));

  return html`<div class="scroll padded">
    <div class="line">
      ${runPicker(heads, number)}
      ${Boolean(number) && html`<button type="button" onClick=${() => showRun({ run: 0 })}>${words.anotherCase}</button>`}
    </div>
    ${editor.world && firstSteps(editor, false)}
    ${errorNotice(error)}
    ${view && html`<${Walk} key=${number} editor=${editor} view=${view} events=${events} fresh=${startedHere.current && view.number >= (heads[0]?.number ?? 0)} />`}
    ${loaded && !number && html`<${CasePicker} editor=${editor} onStart=${start} />`}
    ${
      gaps.length > 0 &&
      html`<section class="review" aria-label=${words.gaps}>
        <h3>${words.gaps}</h3>
        ${gaps.map(
          ({ run, stepId, name, note, message }) =>
            html`<div class="entry" key=${run}>
              <div class="row spread">
                <button type="button" class="evidence" onClick=${() => editor.show(stepId)}><span>${name}</span></button>
                ${iconButton("check", words.gapMended, () => dismiss(run))}
              </div>
              <p>${note}</p>
              <blockquote>${message}</blockquote>
            </div>`,
        )}
      </section>`
    }
  </div>`;
}
