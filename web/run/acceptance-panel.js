/** @import { AcceptanceView, Blocker, Editor, ViewedEvent } from "../types.js" */
import { html } from "htm/preact";
import { useState } from "preact/hooks";
import { bar } from "../debrief/charts.js";
import { errorNotice, progress, select } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { useTask } from "../shared/requests.js";
import { practiceUrl } from "../shared/router.js";
import { firstSteps } from "./first-steps.js";
import { OwnAgent } from "./own-agent.js";
import { Results } from "./results.js";
import { runPicker } from "./run-picker.js";
import { useAnswerFor } from "./use-answer-for.js";
import { startAndShow, useRuns } from "./use-runs.js";

/** What cannot run yet or, once all can, the way to run it. @param {{ editor: Editor, world: NonNullable<Editor["world"]> }} props */
function Launcher({ editor, world }) {
  const words = t().run;
  const task = useTask();
  const [chosenTrials, setTrials] = useState("1");
  /** @type {{ blockers: Blocker[], modelCalls: number } | undefined} */
  const readiness = useAnswerFor(editor, "readiness");
  if (!readiness) return progress(t().loading);
  const { blockers, modelCalls } = readiness;
  const mode = editor.session.practice.value?.mode ?? "offline";
  const trials = mode === "live" ? Number(chosenTrials) : 1;

  if (blockers.length > 0) {
    return html`<section class="blockers" aria-label=${words.cannotRun}>
      <h3>${words.cannotRunIn[mode]}</h3>
      ${blockers.map(
        ({ stepId, edgeId, name, message }) =>
          html`<p><button type="button" class="evidence" onClick=${() => editor.show(edgeId ?? stepId)}><span>${name}</span></button> ${message}</p>`,
      )}
    </section>`;
  }
  const counts = Object.fromEntries(
    Array.from({ length: world.mostTrials }, (_, index) => [index + 1, words.trials(index + 1)]),
  );
  return html`<div class="line">
      <button type="button" class="primary grow" disabled=${task.busy || Boolean(editor.preview.value)}
        onClick=${() => task.run(() => startAndShow(editor, "acceptance", { trials }))}>
        ${(editor.draft.dirty.value ? words.saveAndRun : words.runCases)(world.hiddenCount)}
      </button>
      ${mode === "live" && select(words.trialsLabel, counts, chosenTrials, setTrials)}
    </div>
    ${mode === "live" && html`<p class="hint">${words.aboutCalls(modelCalls * world.hiddenCount * trials)}</p>`}
    ${errorNotice(task.error)}`;
}

/** @param {Editor} editor @param {AcceptanceView} view @param {ViewedEvent[]} events */
function underWay(editor, { number, trials, scores }, events) {
  const [done, total] = [events.filter(({ type }) => type === "trial").length, trials * scores.total];
  const cancel = () => editor.attempt(() => editor.session.call("POST", `/runs/${number}/cancel`, {}));
  return html`<div class="row spread">
      ${progress(t().run.progress(done, total))}<button type="button" onClick=${cancel}>${t().run.cancelRun}</button>
    </div>
    ${bar(done / total)}`;
}

/** @param {{ editor: Editor }} props */
export function AcceptancePanel({ editor }) {
  const words = t().run;
  /** @type {ReturnType<typeof useRuns<AcceptanceView>>} */
  const { heads, loaded, number, view, events, error } = useRuns(editor, "acceptance");
  const { world, session, version } = editor;
  if (!world) {
    return html`<div class="empty">
      <p>${words.noWorld}</p>
      <a class="button" href=${practiceUrl(session.id, "walk", version)}>${t().guide.open(t().guide.stages[3]?.name ?? "")}</a>
    </div>`;
  }
  const running = view?.status === "running";
  return html`<div class="scroll padded">
    ${running ? underWay(editor, view, events) : html`<${Launcher} editor=${editor} world=${world} />`}
    ${loaded && firstSteps(editor, heads.length === 0)}
    <${OwnAgent} editor=${editor} />
    ${errorNotice(error)}
    ${runPicker(heads, number)}
    ${view && !running && html`<${Results} editor=${editor} view=${view} />`}
  </div>`;
}
