/** @import { ModelStatus } from "../types.js" */
import { signal } from "@preact/signals";
import { html } from "htm/preact";
import { api } from "../shared/api.js";
import { notice } from "../shared/controls.js";
import { confirmFirst } from "../shared/dialog.js";
import { t } from "../shared/language.js";
import { storedSignal } from "../shared/storage.js";

export const model = signal(/** @type {ModelStatus | null} */ (null));

const agreedHost = storedSignal(localStorage, "agreed-host", "");

/** If the app cannot be reached, the action that needed the model says so. */
export async function checkModel() {
  model.value = (await api("GET", "/health").catch(() => null))?.model ?? model.peek();
}

/** Before the first call to a host, says what will be sent there. Resolves to false if the learner declines. */
export async function mayCallModel() {
  await checkModel();
  const status = model.value;
  if (!status?.configured || agreedHost.value === status.host) return true;
  const { title, intro, sent, kept, action } = t().consent;
  const body = html`<p>${intro(status.host, status.name)}</p>
    <ul>${sent.map((line) => html`<li>${line}</li>`)}</ul>
    <p>${kept}</p>`;
  const agreed = await confirmFirst({ title, body, action });
  if (agreed) agreedHost.value = status.host;
  return agreed;
}

/** @param {{ onOffline: () => unknown }} props */
export function NoModelNotice({ onOffline }) {
  if (!model.value || model.value.configured) return null;
  return notice(
    "warning",
    html`<strong>${t().mode.needsKey}</strong> ${model.value.problem.message} ${t().mode.noRestart}`,
    html`<button type="button" onClick=${checkModel}>${t().mode.checkAgain}</button>
      <button type="button" onClick=${onOffline}>${t().mode.useOffline}</button>`,
  );
}
