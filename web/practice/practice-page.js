/** @import { PracticeView, Session } from "../types.js" */
import { html } from "htm/preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { InterviewView } from "../interview/interview-view.js";
import { DocumentPage } from "../requirements/document-page.js";
import { GenerateButton } from "../requirements/generate-button.js";
import { errorNotice, progress, segmented } from "../shared/controls.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { lazy } from "../shared/lazy.js";
import { useTask } from "../shared/requests.js";
import { practiceUrl, route } from "../shared/router.js";
import { stageOf } from "../shell/stages.js";
import { TopBar } from "../shell/top-bar.js";
import { GraphDialog } from "./graph-dialog.js";
import { NoModelNotice } from "./model.js";
import { openSession } from "./session.js";

/** @param {{ session: Session, practice: PracticeView }} props */
function ClarifyStage({ session, practice }) {
  const { view } = route.value;
  const words = t().practice;
  const latest = practice.documents.at(-1);
  /** @param {string} name @param {unknown} label @param {string} [className] */
  const tab = (name, label, className) =>
    html`<a href=${practiceUrl(practice.id, name)} class=${className} aria-current=${name === view && "page"}>${label}</a>`;

  return html`
    <div class="tab-bar">
      <nav aria-label=${words.views}>
        ${tab("interview", words.interview)}
        ${tab("notes", html`${t().notes.title}<small>${practice.notes.length || ""}</small>`, "narrow-only")}
        ${tab("documents", html`${words.document}<small>${latest && `v${latest.version}`}</small>`)}
      </nav>
      ${view !== "documents" && html`<${GenerateButton} session=${session} />`}
    </div>
    ${session.generating.error.value && html`<div class="banner">${errorNotice(session.generating.error.value)}</div>`}
    <${view === "documents" ? DocumentPage : InterviewView} session=${session} practice=${practice} />
  `;
}

const DebriefPage = lazy(async () => (await import("../debrief/debrief-page.js")).DebriefPage);
const DesignPage = lazy(async () => (await import("../design/design-page.js")).DesignPage);
const STAGES = [ClarifyStage, DebriefPage, DesignPage, DesignPage, DesignPage];

/** @param {{ id: string }} props */
export function PracticePage({ id }) {
  const session = useMemo(() => openSession(id), [id]);
  useEffect(session.follow, [session]);
  const [graphShown, showGraph] = useState(false);
  const task = useTask();
  const practice = session.practice.value;
  const fault = session.fault.value;
  const words = t().practice;

  if (!practice || fault?.code === "no_practice") {
    return html`<${TopBar} title="" />
      <div class="empty">
        ${fault ? html`<p role="alert">${fault.message}</p><a class="button" href="/">${t().sidebar.newPractice}</a>` : progress(t().loading)}
      </div>`;
  }

  const { input, output } = practice.usage;
  /** @type {Session["setMode"]} */
  const setMode = (mode) => task.run(() => session.setMode(mode));
  return html`
    <${TopBar} title=${practice.title}>
      ${input + output > 0 && html`<span class="hint tokens" title=${words.tokenDetail(input, output)}>${words.tokens(input + output)}</span>`}
      ${segmented(t().mode.label, t().mode.names, practice.mode, setMode)}
      <button type="button" class="quiet" aria-label=${t().graph.title} onClick=${() => showGraph(true)}>
        ${icon("workflow")}<span class="wide-only">${t().graph.button}</span>
      </button>
    <//>
    <div class="banner">
      ${errorNotice(fault?.message ?? task.error)}
      ${practice.mode === "live" && html`<${NoModelNotice} onOffline=${() => setMode("offline")} />`}
    </div>
    <${STAGES[stageOf(route.value.view)]} session=${session} practice=${practice} />
    ${graphShown && html`<${GraphDialog} path=${practice.lastPath} onClose=${() => showGraph(false)} />`}
  `;
}
