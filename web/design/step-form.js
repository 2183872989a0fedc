/** @import { Editor, Step } from "../types.js" */
import { html } from "htm/preact";
import { BuildFields } from "../run/build-fields.js";
import { useAnswerFor } from "../run/use-answer-for.js";
import { iconButton, select, textBox } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { route } from "../shared/router.js";
import { EdgeList } from "./edge-list.js";
import { changeSteps, isTerminal } from "./edits.js";
import { field, NamesField, Picker, textField, unsettledLabel } from "./fields.js";

/** @typedef {{ editor: Editor, step: Step, set: (change: Partial<Step>, typed?: boolean) => unknown }} Props */

/** @param {Props} props */
function ErrorHandling({ editor, step: { onError }, set }) {
  const words = t().design;
  const retries = Array.from({ length: editor.limits.retries + 1 }, (_, count) => words.retries(count));
  return html`<div class="field">
    <span>${words.onError}</span>
    <div class="line">
      ${select(words.onError, words.errorChoices, onError?.finally ?? "undecided", (choice) =>
        set({ onError: choice === "undecided" ? null : { retries: 0, ...onError, finally: choice } }),
      )}
      ${
        onError &&
        select(words.retriesLabel, Object.fromEntries(retries.entries()), `${onError.retries}`, (count) =>
          set({ onError: { ...onError, retries: Number(count) } }),
        )
      }
    </div>
  </div>`;
}

/** @param {Props} props */
function Serves({ editor, step: { serves }, set }) {
  const words = t().design;
  const others = editor.requirements.filter(({ id }) => !serves.includes(id));
  return html`<div class="field" role="group" aria-label=${words.serves}>
    <span>${words.serves}</span>
    ${editor.requirements
      .filter(({ id }) => serves.includes(id))
      .map(
        (item) =>
          html`<div class="line served" key=${item.id}>
            <span class="source-id">${item.id}</span>${unsettledLabel(item)}<p title=${item.text}>${item.text}</p>
            ${iconButton("x", words.unlink(item.id), () => set({ serves: serves.filter((id) => id !== item.id) }))}
          </div>`,
      )}
    <${Picker} label=${words.pickRequirement} action=${words.link}
      options=${Object.fromEntries(others.map(({ id, text }) => [id, `${id} ${text.slice(0, 70)}`]))}
      onPick=${(/** @type {string} */ id) => set({ serves: [...serves, id] })} />
  </div>`;
}

/** @param {{ editor: Editor, step: Step }} props */
export function StepForm({ editor, step }) {
  const words = t().design;
  const { kind } = step;
  /** @type {Props["set"]} */
  const set = (change, typed) =>
    editor.edit(
      (design) => changeSteps(design, ({ id }) => id === step.id && change),
      typed ? `${step.id} ${Object.keys(change)}` : undefined,
    );
  /** @param {"inputs" | "outputs" | "tools" | "knowledge"} key */
  const names = (key) =>
    field(
      words.lists[key],
      html`<${NamesField} names=${step[key]} placeholder=${words.listHints[key]} list=${key === "tools" ? "tools" : undefined}
        onNames=${(/** @type {string[]} */ list) => set({ [key]: list }, true)} />`,
    );
  const { model, rule, tool, human } = words.kinds;
  const works = !isTerminal(step);
  const hasTools = kind === "tool" || kind === "model" || step.tools.length > 0 || step.writes;
  const props = { editor, step, set };
  /** @type {{ before: string[], after: string[] } | undefined} */
  const variables = useAnswerFor(editor, "variables", { stepId: step.id });
  const building = route.value.view !== "design";
  const picksTool = building && kind === "tool" && editor.world;

  return html`<fieldset class="step-form" disabled=${Boolean(editor.preview.value)}>
    <div class="line">
      ${field(
        words.name,
        textField(step.name, (name) => set({ name }, true), { id: "step-name", placeholder: words.nameHint }),
      )}
      ${
        works &&
        field(
          words.kind,
          select(words.kind, /** @type {Record<string, string>} */ ({ model, rule, tool, human }), kind, (chosen) =>
            set({ kind: /** @type {Step["kind"]} */ (chosen) }),
          ),
        )
      }
    </div>
    ${building && html`<${BuildFields} ...${props} names=${variables?.before ?? []} />`}
    ${kind !== "start" && names("inputs")}
    ${kind !== "end" && names("outputs")}
    ${hasTools && !picksTool && names("tools")}
    ${
      hasTools &&
      !picksTool &&
      html`<label class="line check">
        <input type="checkbox" checked=${step.writes} onChange=${() => set({ writes: !step.writes })} />${words.writes}
      </label>`
    }
    ${works && names("knowledge")}
    ${works && html`<${ErrorHandling} ...${props} />`}
    ${kind !== "end" && html`<${EdgeList} editor=${editor} step=${step} names=${building ? (variables?.after ?? []) : undefined} />`}
    <${Serves} ...${props} />
    ${
      works &&
      field(
        words.agent,
        textField(step.agent, (agent) => set({ agent }, true), { list: "agents", placeholder: words.agentHint }),
      )
    }
    ${field(words.rationale, textBox({ label: words.rationale, value: step.rationale, placeholder: words.rationaleHint, onInput: (rationale) => set({ rationale }, true) }))}
  </fieldset>`;
}
