/** @import { Editor } from "../types.js" */
import { html } from "htm/preact";
import { useState } from "preact/hooks";
import { textField } from "../design/fields.js";
import { errorNotice } from "../shared/controls.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { useTask } from "../shared/requests.js";
import { storedSignal } from "../shared/storage.js";
import { showRun } from "./use-runs.js";

const address = storedSignal(localStorage, "agent-url", "http://127.0.0.1:8000");

/** Grading an agent that is written in code, and a sample's world to develop it against. @param {{ editor: Editor }} props */
export function OwnAgent({ editor: { session, path, world } }) {
  const words = t().run;
  const task = useTask();
  const [mcpUrl, setMcpUrl] = useState("");
  function setAddress(/** @type {string} */ text) {
    address.value = text;
  }

  /** @param {Event} event */
  function grade(event) {
    event.preventDefault();
    task.run(async () =>
      showRun({ run: (await session.call("POST", `${path}/acceptance`, { agentUrl: address.value })).number }),
    );
  }
  const open = (/** @type {string} */ sampleId) =>
    task.run(async () => setMcpUrl((await session.call("POST", "/world/mcp", { sampleId })).url));
  const close = () => task.run(() => session.call("DELETE", "/world/mcp").then(() => setMcpUrl("")));
  const snippet = JSON.stringify({ mcpServers: { "agent-lab": { type: "http", url: mcpUrl } } }, null, 2);

  return html`<details class="first-steps own-agent">
    <summary>${icon("chevronRight")}${words.ownAgent}</summary>
    <div class="prose">
      <p>${words.ownAgentLead}</p>
      <form class="line" onSubmit=${grade}>
        ${textField(address.value, setAddress, { "aria-label": words.agentAddress })}
        <button type="submit" disabled=${task.busy}>${words.gradeIt}</button>
      </form>
      ${errorNotice(task.error)}
      <p>${words.openOverMcp}</p>
      <div class="row">
        ${world?.samples.map(({ id }, index) => html`<button type="button" class="small" onClick=${() => open(id)}>${words.sample(index + 1)}</button>`)}
        ${mcpUrl && html`<button type="button" class="quiet small" onClick=${close}>${t().close}</button>`}
      </div>
      ${mcpUrl && html`<pre tabindex="0"><code>${snippet}</code></pre><p class="hint">${words.mcpLasts}</p>`}
    </div>
  </details>`;
}
