/** @import { RecentPractice } from "../types.js" */
import { signal } from "@preact/signals";
import { html } from "htm/preact";
import { loadMore, loadRecent, recent } from "../practice/recent.js";
import { exportPractice, ImportButton } from "../practice/transfer.js";
import { api, codeOf } from "../shared/api.js";
import { errorNotice, iconButton } from "../shared/controls.js";
import { confirmFirst } from "../shared/dialog.js";
import { icon } from "../shared/icon.js";
import { focusPart } from "../shared/keep-focus.js";
import { chooseLanguage, language, languageTag, shortDate, t } from "../shared/language.js";
import { useTask } from "../shared/requests.js";
import { navigate, practiceUrl, route } from "../shared/router.js";
import { forgetDrafts } from "../shared/storage.js";
import { openGuide } from "./guide.js";
import { stageOf, stageUrl } from "./stages.js";
import { isDark, toggleTheme } from "./theme.js";

/** On a narrow screen the sidebar is a drawer. */
export const drawerOpen = signal(false);

function closeDrawer() {
  drawerOpen.value = false;
}
route.subscribe(closeDrawer);
addEventListener("keydown", ({ key }) => key === "Escape" && closeDrawer());

/** @param {RecentPractice} practice */
async function deletePractice({ id, title }) {
  const { deleteTitle, deleteBody } = t().sidebar;
  if (!(await confirmFirst({ title: deleteTitle, body: deleteBody(title), action: t().delete, danger: true }))) return;
  await api("DELETE", `/practices/${id}`).catch((error) => {
    if (codeOf(error) !== "no_practice") throw error;
  });
  if (route.value.practiceId === id) navigate("/");
  forgetDrafts(id);
  await loadRecent();
}

function Stages() {
  const { practiceId, view } = route.value;
  return html`<ol class="nav-list">
    ${t().guide.stages.map(({ name }, stage) => {
      const label = html`<span class="stage-number">${stage + 1}</span>${name}`;
      const url = stageUrl(stage, practiceId);
      const current = practiceId && stage === stageOf(view);
      return html`<li class=${current ? "current" : ""}>
        ${
          url
            ? html`<a href=${url} aria-current=${current && "step"}>${label}</a>
              ${iconButton("bookOpen", t().guide.forStage(name), () => openGuide(stage))}`
            : html`<button type="button" class="nav-button" onClick=${() => openGuide(stage)}>
              ${label}
            </button>`
        }
      </li>`;
    })}
  </ol>`;
}

function RecentPractices() {
  const task = useTask();
  const words = t().sidebar;
  const { practices = [], more } = recent.value ?? {};
  return html`
    <div class="row spread recent-head"><h2>${words.recent}</h2><${ImportButton} run=${task.run} /></div>
    ${errorNotice(task.error)}
    <div class="scroll">
    ${recent.value && practices.length === 0 && html`<p class="hint">${words.noPractices}</p>`}
    <ul class="nav-list recent">
      ${practices.map((practice) => {
        const { id, title, rounds, finalised, revealedCount, referenceSeen, updatedAt } = practice;
        const current = id === route.value.practiceId;
        const details = [
          shortDate(updatedAt),
          (revealedCount || referenceSeen) && t().debrief.revealed,
          words.rounds(rounds),
          finalised && t().document.finalised,
        ];
        return html`<li key=${id} class=${current ? "current" : ""}>
          <a href=${practiceUrl(id)} title=${title} aria-current=${current && "page"}>
            <span>${title}</span><small>${details.filter(Boolean).join(" · ")}</small>
          </a>
          ${current && iconButton("download", words.exportPractice, () => task.run(() => exportPractice(practice)))}
          ${iconButton("trash", words.deletePractice(title), () => task.run(() => deletePractice(practice)))}
        </li>`;
      })}
    </ul>
    ${more && html`<button type="button" class="quiet" onClick=${loadMore}>${words.more}</button>`}
    </div>
  `;
}

export function Sidebar() {
  const words = t().sidebar;
  const other = language.value === "zh" ? "en" : "zh";
  return html`
    ${drawerOpen.value && html`<div class="scrim" onClick=${closeDrawer} />`}
    <nav class="sidebar ${drawerOpen.value ? "open" : ""}" aria-label=${words.label}>
      <button type="button" class="skip" onClick=${() => focusPart(document.querySelector("main"))}>${words.skip}</button>
      <div class="brand"><img src="/web/icon.svg" alt="" />${t().appName}</div>
      <a id="new-practice" class="button" href="/" onClick=${closeDrawer}>${icon("plus")}${words.newPractice}</a>
      <h2>${words.stages}</h2>
      <${Stages} />
      <${RecentPractices} />
      <div class="row spread">
        <button type="button" class="quiet" lang=${languageTag(other)} onClick=${() => chooseLanguage(other)}>
          ${icon("languages")}${words.otherLanguage}
        </button>
        ${iconButton(isDark.value ? "sun" : "moon", isDark.value ? words.light : words.dark, toggleTheme)}
      </div>
    </nav>
  `;
}
