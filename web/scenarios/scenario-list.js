/** @import { Mode, ScenarioCard } from "../types.js" */
import { html } from "htm/preact";
import { useState } from "preact/hooks";
import { model, NoModelNotice } from "../practice/model.js";
import { api } from "../shared/api.js";
import { errorNotice, progress, segmented } from "../shared/controls.js";
import { icon } from "../shared/icon.js";
import { language, languageTag, t } from "../shared/language.js";
import { returns, useResource, useTask } from "../shared/requests.js";
import { navigate, practiceUrl } from "../shared/router.js";
import { TopBar } from "../shell/top-bar.js";
import { OwnScenarioNotes } from "./own-scenarios.js";

export function ScenarioList() {
  const words = t().scenarios;
  /** @type {{ data?: ScenarioCard[], error?: string }} */
  const { data: cards, error } = useResource(`/scenarios?language=${language.value}`, returns.value);
  const [chosenMode, setMode] = useState(/** @type {Mode | null} */ (null));
  const status = model.value;
  const mode = chosenMode ?? (status?.configured ? "live" : "offline");
  const task = useTask();

  /** @param {string} scenarioId */
  async function start(scenarioId) {
    const { id } = await api("POST", "/practices", { scenarioId, mode, language: language.value });
    navigate(practiceUrl(id));
  }

  /** @param {ScenarioCard} scenario */
  const card = ({ id, title, role, opening, own, language: written }) =>
    html`<li class="scenario" key=${id}>
      <h3 lang=${languageTag(written)}>${title}</h3>
      <p class="hint">${[role, own && words.own, written !== language.value && words.otherLanguage].filter(Boolean).join(" · ")}</p>
      <blockquote lang=${languageTag(written)}>${opening}</blockquote>
      <button type="button" class="link" aria-label="${words.start}: ${title}" disabled=${task.busy}
        onClick=${() => task.run(() => start(id))}>
        ${words.start}${icon("arrowRight")}
      </button>
    </li>`;

  const modeHint =
    mode === "live"
      ? status?.configured && t().mode.liveHint(status.name)
      : [t().mode.offlineHint, status && !status.configured && t().mode.noKeyHint].filter(Boolean).join(" ");

  return html`
    <${TopBar} title=${t().sidebar.newPractice} />
    <div class="scroll">
      <div class="page scenarios">
        <h2>${words.heading}</h2>
        <p class="lead">${words.lead}</p>
        <div class="row">
          ${segmented(t().mode.label, t().mode.names, mode, setMode)}
          <p class="hint">${modeHint}</p>
        </div>
        ${mode === "live" && html`<${NoModelNotice} onOffline=${() => setMode("offline")} />`}
        ${errorNotice(error || task.error)}
        ${cards ? html`<ul class="cards">${cards.map(card)}</ul>` : !error && progress(t().loading)}
        <${OwnScenarioNotes} revision=${returns.value} />
      </div>
    </div>
  `;
}
