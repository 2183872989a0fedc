/** @import { Design, Editor, Relinked } from "../types.js" */
import { html } from "htm/preact";
import { api } from "../shared/api.js";
import { unsavedDesign } from "../shared/design-drafts.js";
import { confirmFirst } from "../shared/dialog.js";
import { download } from "../shared/download.js";
import { t } from "../shared/language.js";

// Whole designs going out to a file, or coming in to replace the draft.

/** Well past the server's limit, so that a huge file is refused by name without being read whole. */
const MOST_BYTES = 8_000_000;

/** The design as it is on screen, saved or not, with the items that its links mean. @param {Editor} editor */
export function downloadJson({ design, requirements, session, version }) {
  const json = JSON.stringify({ design: design.value, requirements }, null, 2);
  download(new Blob([json], { type: "application/json" }), `${session.practice.value?.title} v${version}.json`);
}

/** Not a plain link, which could not show why a design was refused. @param {Editor} editor */
export async function downloadProject({ session, path }) {
  download(await api("GET", `/practices/${session.id}${path}/project`), "my-agent.zip");
}

/** A design that was written by hand may have no positions. @param {Design} design */
const placed = async (design) =>
  design.steps.every(({ x, y }) => x === 0 && y === 0) ? (await import("./layout.js")).laidOut(design) : design;

/** Asks first if unsaved edits or links would be lost. Returns whether it went ahead. @param {Editor} editor @param {Relinked} incoming */
export async function replaceDraft(editor, { design, dropped }) {
  const words = t().design;
  const dirty = editor.draft.dirty.value;
  const body = html`${dirty && html`<p>${words.replacesDraft}</p>`}
    ${dropped.length > 0 && html`<p>${words.linksDropped}</p><ul>${dropped.map((text) => html`<li>${text}</li>`)}</ul>`}`;
  const agreed =
    !(dirty || dropped.length > 0) || (await confirmFirst({ title: words.replaceTitle, body, action: words.replace }));
  if (agreed) editor.adopt(await placed(design));
  return agreed;
}

/** @param {Editor} editor @param {File} file */
export async function importFile(editor, file) {
  // Unlike `file.text()`, this honours a UTF-16 byte order mark.
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    Object.assign(reader, { onload: resolve, onerror: () => reject(reader.error) }).readAsText(
      file.slice(0, MOST_BYTES),
    );
  });
  await replaceDraft(editor, await editor.session.call("POST", `${editor.path}/import`, { text: reader.result }));
}

/** With the edits that this tab has not saved. @param {Editor} editor @param {number} earlier */
export async function copyForward(editor, earlier) {
  const { design } = unsavedDesign(editor.session.id, earlier).value ?? {};
  await replaceDraft(editor, await editor.session.call("POST", `${editor.path}/copy-of/${earlier}`, { design }));
}

/** @param {Editor} editor */
export async function takeStarter(editor) {
  const { design } = await editor.session.call("GET", `${editor.path}/starter`);
  await replaceDraft(editor, { design, dropped: [] });
}

/** @param {Editor} editor */
export async function revealReference(editor) {
  const { revealTitle: title, revealBody: body } = t().run;
  const seen = editor.session.practice.value?.referenceSeen;
  if (!seen && !(await confirmFirst({ title, body, action: t().debrief.reveal, danger: true }))) return;
  const { design } = await editor.session.change("POST", `${editor.path}/reference`, { reveal: true });
  editor.lit.value = new Map();
  editor.preview.value = { design: await placed(design) };
  editor.panel.value = "steps";
  editor.viewport.fit();
}
