/** @import { GraphOutline } from "../types.js" */
import { html } from "htm/preact";
import { useEffect, useState } from "preact/hooks";
import { errorNotice, progress } from "../shared/controls.js";
import { Dialog } from "../shared/dialog.js";
import { t } from "../shared/language.js";
import { useResource } from "../shared/requests.js";

/** The nodes of one graph that ran, with the start and end that LangGraph does not report. @param {string[]} path @param {string} graph */
function stepsIn(path, graph) {
  const steps = path.filter((step) => step.startsWith(`${graph}/`)).map((step) => step.slice(graph.length + 1));
  if (graph === "main") return steps[0] === "load_practice" ? ["__start__", ...steps] : steps;
  return steps.length > 0 ? ["__start__", ...steps, "__end__"] : [];
}

/** @param {{ path: string[], onClose: () => void }} props */
export function GraphDialog({ path, onClose }) {
  const words = t().graph;
  /** @type {{ data?: GraphOutline[], error?: string }} */
  const { data: graphs, error } = useResource("/graphs");
  const [drawing, setDrawing] = useState(/** @type {typeof import("./draw-graph.js") | null} */ (null));
  useEffect(() => void import("./draw-graph.js").then(setDrawing), []);

  const entered = (/** @type {GraphOutline} */ { name }) => name === "main" || stepsIn(path, name).length > 0;

  /** @param {GraphOutline} graph */
  function figure(graph) {
    const steps = stepsIn(path, graph.name);
    return html`<figure class="graph">
      <figcaption>
        <code>${graph.name}</code>
        <span class="hint">${steps.filter((step) => !step.startsWith("__")).join(" → ") || words.notEntered}</span>
      </figcaption>
      ${drawing?.drawGraph(graph, steps)}
    </figure>`;
  }

  return html`<${Dialog} title=${words.title} size="full" onClose=${onClose}>
    <p class="hint">${path.length > 0 ? words.explanation : words.noAction}</p>
    ${errorNotice(error)}
    ${graphs && drawing ? html`<div class="graphs">${graphs.toSorted((a, b) => Number(entered(b)) - Number(entered(a))).map(figure)}</div>` : !error && progress(t().loading)}
  <//>`;
}
