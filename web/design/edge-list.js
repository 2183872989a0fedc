/** @import { Edge, Editor, Step } from "../types.js" */
import { html } from "htm/preact";
import { codeField } from "../run/build-fields.js";
import { iconButton, select } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { changeEdge, remove, swapEdges } from "./edits.js";
import { Picker, stepOptions, textField } from "./fields.js";

/** A step's outgoing edges, in the order that their conditions are tried. With `names`, each takes an expression too.
 * @param {{ editor: Editor, step: Step, names?: string[] }} props */
export function EdgeList({ editor, step, names }) {
  const words = t().design;
  const edges = editor.design.value.edges.filter(({ from }) => from === step.id);
  const targets = stepOptions(editor, ({ kind }) => kind !== "start");

  /** @param {Edge} edge @param {number} index */
  function row(edge, index) {
    const { id, kind, to, condition } = edge;
    const above = edges[index - 1];
    /** @param {Partial<Edge>} change @param {string} [field] */
    const set = (change, field) => editor.edit((design) => changeEdge(design, edge, change), field);
    const placeholder =
      edges.filter((other) => other.kind !== "error").length > 1 ? words.conditionHint : words.noCondition;
    return html`<li key=${id} class="edge ${editor.selection.value.includes(id) ? "selected" : ""}" id="row-${id}">
      <div class="line">
        ${select(words.edgeKind, words.edgeKinds, kind, (chosen) => set({ kind: chosen }))}
        ${select(words.target, targets, to, (chosen) => set({ to: chosen }))}
        ${above && iconButton("arrowUp", words.tryEarlier, () => editor.edit((design) => swapEdges(design, edge, above)))}
        ${iconButton("x", words.deleteEdge, () => editor.edit((design) => remove(design, [id])))}
      </div>
      ${
        kind === "when" &&
        textField(condition, (text) => set({ condition: text }, id), {
          id: `condition-${id}`,
          "aria-label": words.condition,
          placeholder,
        })
      }
      ${
        names &&
        kind === "when" &&
        (edges.length > 1 || condition || edge.expression) &&
        codeField(editor, {
          kind: "expression",
          label: t().run.expression,
          hint: t().run.hints.expression,
          value: edge.expression,
          names,
          onInput: (expression) => set({ expression }, `${id} code`),
        })
      }
    </li>`;
  }

  return html`<div class="field" role="group" aria-label=${words.next}>
    <span>${words.next}</span>
    <ol>${edges.map(row)}</ol>
    <${Picker} label=${words.connectTo} action=${words.connect} options=${targets}
      onPick=${(/** @type {string} */ to) => editor.connect(step.id, to)} />
  </div>`;
}
