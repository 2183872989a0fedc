/** @import { ViewedEvent } from "../types.js" */
import { html } from "htm/preact";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { lazy } from "../shared/lazy.js";
import { dataTable } from "./data-table.js";

const ChartView = lazy(async () => (await import("./chart.js")).ChartView);

/** The charts and files that these events made. `path` is that of their run, or of their case in it. @param {ViewedEvent[]} events @param {string} path */
export const attachmentsOf = (events, path) =>
  events.map((event) => {
    if (event.type !== "tool_result" || !event.attachment) return null;
    const { attachment, key, changes } = event;
    if (attachment.kind === "chart") {
      return html`<figure class="attachment" key=${key}>
        <figcaption>${attachment.title}</figcaption>
        <div class="chart"><${ChartView} chart=${attachment} /></div>
      </figure>`;
    }
    const { name, columns, rows, more } = attachment;
    return html`<figure class="attachment" key=${key}>
      <figcaption class="row spread">
        <a class="button small" download href="/api${path}/files/${key}">${icon("download")}${name}</a>
        <span class="hint">${t().run.rowCount(Number(changes[0]?.row.rows), more)}</span>
      </figcaption>
      ${dataTable(name, columns, rows)}
    </figure>`;
  });
