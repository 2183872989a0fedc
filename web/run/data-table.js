import { html } from "htm/preact";

/** @param {string} name @param {string[]} columns @param {unknown[][]} rows */
export const dataTable = (name, columns, rows) =>
  html`<div class="records" tabindex="0" role="group" aria-label=${name}>
    <table>
      <thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
      <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${`${cell ?? ""}`}</td>`)}</tr>`)}</tbody>
    </table>
  </div>`;

/** @param {string} name @param {object[]} records */
export const recordTable = (name, records) =>
  dataTable(name, Object.keys(records[0] ?? {}), records.map(Object.values));
