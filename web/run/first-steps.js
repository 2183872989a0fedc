/** @import { Editor } from "../types.js" */
import { html } from "htm/preact";
import { revealReference, takeStarter } from "../design/transfer.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";

/** @param {Editor} editor @param {boolean} open */
export function firstSteps(editor, open) {
  const words = t().run;
  return html`<details class="first-steps" open=${open}>
    <summary>${icon("chevronRight")}${words.firstStepsTitle}</summary>
    <ol>${words.firstSteps.map((text) => html`<li>${text}</li>`)}</ol>
    <div class="row">
      <button type="button" onClick=${() => editor.attempt(() => takeStarter(editor))}>${words.useStarter}</button>
      <button type="button" class="quiet" onClick=${() => editor.attempt(() => revealReference(editor))}>${icon("eye")}${words.showReference}</button>
    </div>
  </details>`;
}
