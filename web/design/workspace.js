/** @import { DesignView, Editor, PracticeView, Session } from "../types.js" */
/** @import { Reviewing } from "./reviewing.js" */
import { html } from "htm/preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../shared/language.js";
import { lazy } from "../shared/lazy.js";
import { route } from "../shared/router.js";
import { CanvasView } from "./canvas-view.js";
import { createEditor } from "./editor.js";
import { Notices } from "./notices.js";
import { RequirementsPanel, unservedIds } from "./requirements-panel.js";
import { ReviewPanel } from "./review-panel.js";
import { createReviewing } from "./reviewing.js";
import { listenForShortcuts } from "./shortcuts.js";
import { StepList } from "./step-list.js";
import { Toolbar } from "./toolbar.js";

/** Shows the revision that the address names. @param {Editor} editor */
function usePreview(editor) {
  const revision = route.value.query.get("revision");
  useEffect(() => {
    let wanted = true;
    editor.attempt(async () => {
      const shown = revision && (await editor.session.call("GET", `${editor.path}/revisions/${Number(revision)}`));
      if (!wanted || (!shown && !editor.preview.value)) return;
      editor.preview.value = shown || null;
      editor.viewport.fit();
    });
    return () => {
      wanted = false;
    };
  }, [editor, revision]);
}

/** Kept for as long as the practice is open, so that undo survives a visit to another stage. @type {WeakMap<Session, Map<number, Editor>>} */
const editors = new WeakMap();

/** @param {Session} session @param {number} version @param {DesignView} view */
function editorFor(session, version, view) {
  const own = editors.get(session) ?? new Map();
  editors.set(session, own.set(version, own.get(version) ?? createEditor(session, version, view)));
  return /** @type {Editor} */ (own.get(version));
}

const BODIES = {
  canvas: StepList,
  steps: StepList,
  requirements: RequirementsPanel,
  review: ReviewPanel,
  walk: lazy(async () => (await import("../run/walk-panel.js")).WalkPanel),
  accept: lazy(async () => (await import("../run/acceptance-panel.js")).AcceptancePanel),
  chat: lazy(async () => (await import("../run/playground.js")).Playground),
};

/** Stages 3 to 5 share the canvas, and differ in their panels. Each opens with its first. @type {Record<string, (keyof typeof BODIES)[]>} */
const PANELS = {
  design: ["steps", "requirements", "review"],
  walk: ["walk", "steps", "requirements"],
  build: ["accept", "chat", "steps", "requirements"],
};

/** @param {{ editor: Editor, reviewing: Reviewing }} props */
function Panel({ editor, reviewing }) {
  const words = t().design;
  const { view } = route.value;
  const panels = PANELS[view] ?? [];
  useLayoutEffect(() => {
    editor.panel.value = panels[0] ?? "steps";
    editor.lit.value = new Map();
  }, [view]);
  const shown = editor.panel.value;
  /** @type {Record<string, number>} */
  const counts = { steps: editor.problemsByStep.value.size, requirements: unservedIds(editor).length };
  /** @param {typeof shown} name */
  function tab(name) {
    const count = counts[name] ?? 0;
    function show() {
      editor.panel.value = name;
      // On a narrow screen the canvas had no size until now.
      if (name === "canvas") setTimeout(editor.viewport.fit, 50);
    }
    return html`<button type="button" class="for-${name}" aria-pressed=${name === shown} onClick=${show}>
      ${words.panels[name]}${count > 0 && html`<span class="status open" title=${words.needAttention(count)}>${count}</span>`}
    </button>`;
  }
  return html`<aside class="design-panel showing-${shown} in-${view}" aria-label=${words.panelLabel}>
    <div class="segmented" role="group" aria-label=${words.panelLabel}>
      ${tab("canvas")}${panels.map(tab)}
    </div>
    <${BODIES[shown]} editor=${editor} reviewing=${reviewing} />
  </aside>`;
}

/** @param {{ session: Session, practice: PracticeView, version: number, view: DesignView }} props */
export function Workspace({ session, practice, version, view }) {
  const editor = editorFor(session, version, view);
  const reviewing = useMemo(() => createReviewing(editor), [editor]);
  useEffect(() => editor.draft.receive(view), [editor, view]);
  useEffect(editor.followChecks, [editor]);
  useEffect(() => listenForShortcuts(editor), [editor]);
  usePreview(editor);

  return html`
    <${Toolbar} editor=${editor} practice=${practice} />
    <${Notices} editor=${editor} practice=${practice} />
    <div class="split design">
      <${CanvasView} editor=${editor} />
      <${Panel} editor=${editor} reviewing=${reviewing} />
    </div>
  `;
}
