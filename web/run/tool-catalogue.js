/** @import { Editor } from "../types.js" */
import { html } from "htm/preact";
import { useState } from "preact/hooks";
import { errorNotice, progress, segmented } from "../shared/controls.js";
import { Dialog } from "../shared/dialog.js";
import { t } from "../shared/language.js";
import { useResource } from "../shared/requests.js";
import { typeOf } from "./build-fields.js";
import { recordTable } from "./data-table.js";

/** @param {NonNullable<Editor["world"]>["fields"]} parameters */
const parameterList = (parameters) =>
  html`<ul class="parameters">
    ${Object.entries(parameters).map(
      ([name, parameter]) =>
        html`<li><code>${name}</code> ${parameter.description} <code class="hint">${typeOf(parameter)}</code></li>`,
    )}
  </ul>`;

/** @param {{ practiceId: string }} props */
function Records({ practiceId }) {
  /** @type {{ data?: Record<string, object[]>, error?: string }} */
  const { data: tables, error } = useResource(`/practices/${practiceId}/world`);
  if (!tables) return errorNotice(error) ?? progress(t().loading);
  return html`<p class="hint">${t().run.recordsLead}</p>
    ${Object.entries(tables).map(
      ([name, rows]) =>
        rows.length > 0 &&
        html`<section class="entry"><h3><code>${name}</code></h3>${recordTable(name, rows)}</section>`,
    )}`;
}

/** @param {{ editor: Editor, onClose: () => void }} props */
export function ToolCatalogue({ editor: { world, session }, onClose }) {
  const words = t().run;
  const [part, show] = useState(/** @type {keyof typeof words.catalogueParts} */ ("tools"));
  const tools = world?.tools.map(
    ({ name, description, parameters, returns, writes }) =>
      html`<section class="entry" aria-label=${name}>
        <div class="row"><h3><code>${name}</code></h3><span class="status ${writes ? "open" : "neutral"}">${writes ? words.writes : words.reads}</span></div>
        <p>${description}</p>
        ${parameterList(parameters)}
        <p class="hint">${words.returns} <code>${returns.join(", ")}</code></p>
      </section>`,
  );
  return html`<${Dialog} title=${words.catalogueTitle} size="wide" onClose=${onClose}>
    ${segmented(words.catalogueTitle, words.catalogueParts, part, show)}
    ${part === "tools" && html`<p class="hint">${words.toolsLead}</p>${tools}`}
    ${part === "fields" && html`<p class="hint">${words.fieldsLead}</p>${parameterList(world?.fields ?? {})}`}
    ${part === "records" && html`<${Records} practiceId=${session.id} />`}
  <//>`;
}
