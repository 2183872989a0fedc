/** @import { Editor, Finding, ReviewsView } from "../types.js" */
import { html } from "htm/preact";
import { useMemo, useState } from "preact/hooks";
import { errorNotice, focusSoon, iconButton, textBox } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { useTask } from "../shared/requests.js";
import { storedSignal } from "../shared/storage.js";

const TONES = {
  high: "conflict",
  medium: "open",
  low: "neutral",
  accept: "confirmed",
  defer: "open",
  reject: "neutral",
};

/** @param {ReviewsView["decisions"][number]} entry */
export const decisionLabel = ({ decision }) =>
  html`<span class="status ${TONES[decision]}">${t().design.decided[decision]}</span>`;

/** @param {{ editor: Editor, review: number, number: number, finding: Finding, decision?: ReviewsView["decisions"][number] }} props */
export function FindingView({ editor, review, number, finding, decision }) {
  const words = t().design;
  const { session, path } = editor;
  const address = `${path}/reviews/${review}/findings/${number}`;
  const reason = useMemo(() => storedSignal(sessionStorage, `${session.id}:${address}`, ""), [address]);
  const [changing, setChanging] = useState(false);
  const task = useTask();
  const { severity, source, title, steps, itemIds, why, suggestion } = finding;
  const present = new Set(editor.design.value.steps.map(({ id }) => id));
  const boxId = `decision-${review}-${number}`;

  /** @param {string} choice */
  async function decide(choice) {
    if (!reason.value.trim()) {
      focusSoon(boxId);
      throw new Error(words.reasonFirst);
    }
    await session.change("PUT", address, { decision: choice, reason: reason.value.trim() });
    reason.value = "";
    setChanging(false);
  }

  return html`<li class="finding" aria-label=${title}>
    <div class="row">
      <span class="source-id">${review}.${number}</span>
      <span class="status ${TONES[severity]}">${words.severities[severity]}</span>
      <span class="hint">${words.sources[source]}</span>
    </div>
    <strong>${title}</strong>
    <div class="row concerns">
      ${steps.map(
        ({ id, name }) =>
          html`<button type="button" class="evidence" disabled=${!present.has(id)} onClick=${() => editor.show(id)}><span>${name}</span></button>`,
      )}
      ${itemIds.map((id) => html`<span class="source-id" title=${editor.requirements.find((item) => item.id === id)?.text}>${id}</span>`)}
    </div>
    <p>${why}</p>
    <p class="better">${suggestion}</p>
    ${
      decision && !changing && !reason.value
        ? html`<div class="line">
          ${decisionLabel(decision)}<p class="grow">${decision.reason}</p>
          ${iconButton("pencil", words.changeDecision, () => setChanging(true))}
        </div>`
        : html`${textBox({
            id: boxId,
            label: words.reason,
            placeholder: words.reason,
            value: reason.value,
            onInput(text) {
              reason.value = text;
            },
          })}
          <div class="row">
            ${Object.entries(words.decide).map(
              ([choice, label]) =>
                html`<button type="button" class="small" disabled=${task.busy} onClick=${() => task.run(() => decide(choice))}>${label}</button>`,
            )}
          </div>`
    }
    ${errorNotice(task.error)}
  </li>`;
}
