/** @import { Editor, PracticeView } from "../types.js" */
import { html } from "htm/preact";
import { errorNotice, notice } from "../shared/controls.js";
import { unsavedDesign } from "../shared/design-drafts.js";
import { t } from "../shared/language.js";
import { navigate, practiceUrl, route } from "../shared/router.js";
import { designUrl } from "./toolbar.js";
import { copyForward, downloadJson, replaceDraft, takeStarter } from "./transfer.js";

/** @param {string} label @param {string} url */
const link = (label, url) => html`<a class="button" href=${url}>${label}</a>`;

/** What the learner has to know about the design on screen, the most pressing only. @param {Editor} editor @param {PracticeView} practice */
function situation(editor, practice) {
  const words = t().design;
  const { draft, version } = editor;
  const { revision, design } = draft.saved.value;
  /** @param {string} label @param {() => unknown} action */
  const button = (label, action) =>
    html`<button type="button" onClick=${() => editor.attempt(action)}>${label}</button>`;

  const preview = editor.preview.value;
  if (preview) {
    function leave() {
      editor.preview.value = null;
      navigate(designUrl(editor));
      editor.viewport.fit();
    }
    const adopt = async () => (await replaceDraft(editor, { design: preview.design, dropped: [] })) && leave();
    const [text, action] = preview.revision
      ? [words.viewing(preview.revision), words.restore]
      : [t().run.viewingReference, t().run.useReference];
    return notice("info", text, [button(words.backToDraft, leave), button(action, adopt)]);
  }
  if (draft.inConflict.value) {
    return notice("error", words.conflict(revision), [
      button(words.downloadDraft, () => downloadJson(editor)),
      link(words.viewTheirs, designUrl(editor, revision)),
      button(words.useTheirs, () => replaceDraft(editor, { design, dropped: [] })),
      button(words.saveOnTop, () => draft.save(revision)),
    ]);
  }

  const hasDesign = (/** @type {number} */ other) =>
    practice.designs.some((saved) => saved.version === other) || unsavedDesign(practice.id, other).value;
  const earlier = practice.documents.findLast((other) => other.version < version && hasDesign(other.version))?.version;
  if (earlier && revision === 0 && !draft.dirty.value) {
    return notice(
      "info",
      words.canCopy(earlier),
      button(words.copyForward(earlier), () => copyForward(editor, earlier)),
    );
  }

  const newer = practice.documents.filter((other) => other.version > version);
  const finalised = newer.findLast(({ status }) => status === "finalised")?.version;
  const drafted = newer.at(-1)?.version;
  if (finalised) {
    return notice(
      "warning",
      words.newerVersion(finalised, version),
      link(words.openDesignFor(finalised), practiceUrl(practice.id, route.value.view, finalised)),
    );
  }
  if (drafted) {
    return notice(
      "info",
      words.newerDraft(drafted, version),
      link(t().document.open(drafted), practiceUrl(practice.id, "documents", drafted)),
    );
  }
  const blank = editor.world && draft.current.value.steps.length <= 2 && draft.current.value.edges.length === 0;
  return (
    blank &&
    notice(
      "info",
      t().run.starterOffer,
      button(t().run.useStarter, () => takeStarter(editor)),
    )
  );
}

/** @param {{ editor: Editor, practice: PracticeView }} props */
export function Notices({ editor, practice }) {
  return html`<div class="banner">${errorNotice(editor.error.value || editor.invalid.value)}${situation(editor, practice)}</div>`;
}
