/** @import { Editor, PracticeView } from "../types.js" */
import { html } from "htm/preact";
import { useRef, useState } from "preact/hooks";
import { ToolCatalogue } from "../run/tool-catalogue.js";
import { errorNotice, iconButton, select } from "../shared/controls.js";
import { Dialog } from "../shared/dialog.js";
import { icon } from "../shared/icon.js";
import { language, languageTag, t } from "../shared/language.js";
import { useTask } from "../shared/requests.js";
import { navigate, practiceUrl, route } from "../shared/router.js";
import { shapes } from "./icons.js";
import { KIND_SHAPES } from "./kinds.js";
import { downloadJson, downloadProject, importFile } from "./transfer.js";

/** @param {Editor} editor @param {number} [revision] */
export const designUrl = ({ session, version }, revision) =>
  practiceUrl(session.id, route.value.view, version) + (revision ? `?revision=${revision}` : "");

/** @typedef {{ editor: Editor, onClose: () => void }} DialogProps */

/** @param {DialogProps} props */
function History({ editor, onClose }) {
  const words = t().design;
  const { history } = editor.draft.saved.value;
  const when = new Intl.DateTimeFormat(languageTag(language.value), { dateStyle: "medium", timeStyle: "short" });
  return html`<${Dialog} title=${words.history} onClose=${onClose}>
    ${history.length === 0 && html`<p class="hint">${words.noHistory}</p>`}
    <ol class="nav-list">
      ${history.map(
        ({ revision, stepCount, savedAt }) =>
          html`<li><a href=${designUrl(editor, revision)} onClick=${onClose}>
            ${words.revision(revision)}<small>${words.stepCount(stepCount)} · ${when.format(new Date(savedAt))}</small>
          </a></li>`,
      )}
    </ol>
  <//>`;
}

/** @param {DialogProps} props */
function Export({ editor, onClose }) {
  const words = t().design;
  const task = useTask();
  const unsaved = editor.draft.dirty.value && html`<strong>${words.unsavedLeftOut}</strong>`;
  return html`<${Dialog} title=${words.export} onClose=${onClose}>
    <div class="prose">
      <a class="button primary" download href="/api/practices/${editor.session.id}${editor.path}/export">
        ${icon("download")}${t().document.download}
      </a>
      <p class="hint">${words.markdownHint} ${unsaved}</p>
    </div>
    <div class="prose">
      <button type="button" onClick=${() => downloadJson(editor)}>${icon("download")}${words.downloadJson}</button>
      <p class="hint">${words.jsonHint}</p>
    </div>
    ${
      editor.world &&
      html`<div class="prose">
        <button type="button" disabled=${task.busy} onClick=${() => task.run(() => downloadProject(editor))}>
          ${icon("download")}${words.exportProject}
        </button>
        <p class="hint">${words.projectHint} ${unsaved}</p>
        ${errorNotice(task.error)}
      </div>`
    }
  <//>`;
}

/** @param {{ editor: Editor, practice: PracticeView }} props */
export function Toolbar({ editor, practice }) {
  const words = t().design;
  const [dialog, setDialog] = useState("");
  const fileInput = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { dirty, saved, saving, canUndo, canRedo } = editor.draft;
  const readOnly = Boolean(editor.preview.value);
  const versions = practice.documents.filter(({ status }) => status === "finalised");
  const { revision } = saved.value;

  /** @param {{ currentTarget: HTMLInputElement }} event */
  async function onFile({ currentTarget: input }) {
    const file = input.files?.[0];
    if (file) await editor.attempt(() => importFile(editor, file));
    input.value = "";
  }

  const close = () => setDialog("");
  return html`<div class="tab-bar design-bar">
    ${select(
      words.requirementsVersion,
      Object.fromEntries(versions.map(({ version }) => [version, words.forVersion(version)])),
      `${editor.version}`,
      (version) => navigate(practiceUrl(practice.id, route.value.view, version)),
    )}
    <span class="hint grow" role="status">${dirty.value ? words.unsaved : revision > 0 ? words.savedAs(revision) : words.notSavedYet}</span>
    <div class="row">
      ${iconButton(shapes.undo, words.undo, editor.undo, readOnly || !canUndo.value)}
      ${iconButton(shapes.redo, words.redo, editor.redo, readOnly || !canRedo.value)}
      ${iconButton(shapes.history, words.history, () => setDialog("history"))}
      ${iconButton("upload", words.import, () => fileInput.current?.click(), readOnly)}
      <input type="file" accept=".json,application/json" hidden ref=${fileInput} onChange=${onFile} />
      ${editor.world && html`<button type="button" onClick=${() => setDialog("tools")}>${icon(KIND_SHAPES.tool)}${t().run.catalogue}</button>`}
      <button type="button" onClick=${() => setDialog("export")}>${icon("download")}${words.export}</button>
      <button type="button" class="primary" aria-disabled=${readOnly || !dirty.value || saving.value} onClick=${editor.save}>${t().save}</button>
    </div>
    ${dialog && html`<${{ history: History, export: Export, tools: ToolCatalogue }[dialog]} editor=${editor} onClose=${close} />`}
  </div>`;
}
