/** @import { Explanation, ViewedEvent } from "../types.js" */
import { html } from "htm/preact";
import { t } from "../shared/language.js";
import { dataTable } from "./data-table.js";

/** @param {unknown} value @returns {value is { columns: string[], rows: unknown[], more: boolean }} */
const isQueryResult = (value) =>
  Array.isArray(Object(value).columns) && Array.isArray(Object(value).rows) && typeof Object(value).more === "boolean";

/** @param {string} name @param {unknown} value */
function valueView(name, value) {
  if (isQueryResult(value)) {
    const records = value.rows.filter((row) => typeof row === "object" && row !== null);
    const cells = records.map((row) => value.columns.map((column) => Object(row)[column]));
    // A long list ends in a note of how many rows were left out.
    const rest = value.rows.find((row) => typeof row === "string");
    const count = records.length + Number(rest?.replace(/\D/g, "") ?? 0);
    return html`<p><code><b>${name}</b></code> <span class="hint">${t().run.rowCount(count, value.more)}</span></p>
      ${count > 0 && dataTable(name || t().run.output, value.columns, cells)}${rest && html`<p class="hint">${rest}</p>`}`;
  }
  const text = typeof value === "string" ? value : JSON.stringify(value, null, 1)?.replace(/\n */g, " ");
  return html`<p><code><b>${name}</b> ${text}</code></p>`;
}

/** @param {string} label @param {unknown} values */
export function valueList(label, values) {
  const named = typeof values === "object" && values && !Array.isArray(values) && !isQueryResult(values);
  const entries = named ? Object.entries(values) : /** @type {const} */ ([["", values]]);
  if (entries.length === 0) return null;
  return html`<div class="values" tabindex="0" role="group" aria-label=${label}>
    <span class="hint">${label}</span>
    ${entries.map(([name, value]) => valueView(name, value))}
  </div>`;
}

/** @param {Explanation["changes"]} changes */
export const changeList = (changes) =>
  changes.map(
    ({ table, change, row }) =>
      html`<p class="change"><span>${t().run.changes[change](table)}</span> <code>${Object.entries(row)
        .map(([name, value]) => `${name}: ${value}`)
        .join(", ")}</code></p>`,
  );

/** @param {Extract<ViewedEvent, { type: "tool_result" }>} call @param {boolean} withResult */
export function callView({ tool, arguments: given, result, error }, withResult) {
  const words = t().run;
  return html`${valueList(words.called(tool), given) ?? html`<p class="hint">${words.called(tool)}</p>`}
    ${error ? html`<p class="hint">${words.toolSaid}${error}</p>` : withResult && valueList(words.result, result)}`;
}
