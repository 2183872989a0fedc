/** @import { Editor } from "../types.js" */
import { html } from "htm/preact";
import { useMemo } from "preact/hooks";
import { field, textField } from "../design/fields.js";
import { errorNotice, textBox } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { useTask } from "../shared/requests.js";
import { storedSignal } from "../shared/storage.js";
import { typedValue } from "./question-form.js";

/** @typedef {{ message: string, context: Record<string, string>, fields: Record<string, string> }} MadeUp */

/** @param {object} values */
const asTyped = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, Array.isArray(value) ? value.join(", ") : `${value ?? ""}`]),
  );

/** @param {string} text @param {string} [type] */
function fieldValue(text, type = "string") {
  const parts = text.split(/[,，]/).flatMap((part) => part.trim() || []);
  if (type === "strings") return parts;
  if (type === "numbers") return parts.map(Number);
  return text.trim() === "" ? null : type === "string" ? text : typedValue(text);
}

/** A sample to walk, or a case of the learner's own. @param {{ editor: Editor, onStart: (request: object) => Promise<unknown> }} props */
export function CasePicker({ editor: { world, session }, onStart }) {
  const words = t().run;
  const task = useTask();
  const own = useMemo(
    () => storedSignal(sessionStorage, `${session.id}:case`, /** @type {MadeUp | null} */ (null)),
    [session],
  );
  const start = (/** @type {object} */ request) => task.run(() => onStart(request));
  const draft = own.value ?? (world ? null : { message: "", context: {}, fields: {} });
  /** @param {MadeUp | null} next */
  function set(next) {
    own.value = next;
  }

  if (!draft) {
    return html`<p class="hint">${words.pickCase}</p>
      ${errorNotice(task.error)}
      ${world?.samples.map(
        ({ id, message, context, fields }, index) =>
          html`<section class="sample" aria-label=${words.sample(index + 1)}>
            <p>${message}</p>
            <div class="row">
              <button type="button" class=${index === 0 ? "primary" : ""} disabled=${task.busy} onClick=${() => start({ sampleId: id })}>${words.walkIt}</button>
              <button type="button" class="quiet" onClick=${() => set({ message, context: asTyped(context), fields: asTyped(fields) })}>${words.makeOwn}</button>
            </div>
          </section>`,
      )}`;
  }

  /** @param {"context" | "fields"} part */
  const inputs = (part) =>
    Object.entries(draft[part]).map(([name, text]) =>
      field(
        name,
        textField(text, (typed) => set({ ...draft, [part]: { ...draft[part], [name]: typed } }), {
          placeholder: world?.fields[name]?.oneOf?.join(" | "),
        }),
      ),
    );
  const fields = Object.entries(draft.fields).map(([name, text]) => [
    name,
    fieldValue(text, world?.fields[name]?.type),
  ]);
  const offline = session.practice.value?.mode === "offline";
  return html`${!world && html`<p class="hint">${words.noWorldWalk}</p>`}
    ${field(words.message, textBox({ label: words.message, value: draft.message, onInput: (message) => set({ ...draft, message }) }))}
    ${inputs("context")}
    ${world && offline && html`<p class="hint">${words.fieldsForOffline}</p>${inputs("fields")}`}
    ${errorNotice(task.error)}
    <div class="row">
      <button type="button" class="primary" disabled=${task.busy || !draft.message.trim()}
        onClick=${() => start({ ...draft, fields: world ? Object.fromEntries(fields) : undefined })}>${words.walkIt}</button>
      ${world && html`<button type="button" class="quiet" onClick=${() => set(null)}>${words.backToSamples}</button>`}
    </div>`;
}
