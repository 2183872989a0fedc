/** @import { DocumentView, Evidence, PracticeView, Session } from "../types.js" */
/** @import { Editing } from "./item-list.js" */
import { html } from "htm/preact";
import { useMemo, useState } from "preact/hooks";
import { errorNotice, progress } from "../shared/controls.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { useResource } from "../shared/requests.js";
import { practiceUrl, route } from "../shared/router.js";
import { storedSignal } from "../shared/storage.js";
import { Comparison } from "./comparison.js";
import { DocumentHeader } from "./document-header.js";
import { GenerateButton } from "./generate-button.js";
import { ItemList } from "./item-list.js";
import { SourcePanel } from "./source-panel.js";

/** @param {{ session: Session, practice: PracticeView, version: number }} props */
function Version({ session, practice, version }) {
  const head = JSON.stringify(practice.documents.find((document) => document.version === version));
  /** @type {{ data?: DocumentView, error?: string }} */
  const { data: document, error } = useResource(`/practices/${session.id}/documents/${version}`, head);
  const [shown, show] = useState(/** @type {Evidence | null} */ (null));
  const editing = useMemo(
    () => storedSignal(sessionStorage, `${session.id}:editing:v${version}`, /** @type {Editing | null} */ (null)),
    [session, version],
  );
  const compared = Number(route.value.query.get("compare"));
  if (!document) return html`<div class="empty">${errorNotice(error) ?? progress(t().loading)}</div>`;

  return html`<div class="split">
    <div class="scroll">
      <article class="page document">
        <${DocumentHeader} session=${session} practice=${practice} document=${document} compared=${compared}
          formOpen=${Boolean(editing.value)} />
        ${
          compared
            ? html`<${Comparison} practiceId=${session.id} versions=${[compared, version]} revision=${head} />`
            : html`<${ItemList} session=${session} document=${document} editing=${editing} shown=${shown} onShow=${show} />`
        }
      </article>
    </div>
    ${!compared && html`<${SourcePanel} document=${document} role=${practice.role} evidence=${shown} onClose=${() => show(null)} />`}
  </div>`;
}

/** @param {{ session: Session, practice: PracticeView }} props */
export function DocumentPage({ session, practice }) {
  const words = t().document;
  const version = route.value.version ?? practice.documents.at(-1)?.version;
  if (version) return html`<${Version} key=${version} session=${session} practice=${practice} version=${version} />`;

  const tooEarly = practice.messages.length === 1;
  return html`<div class="empty">
    ${icon("fileText")}
    <h2>${words.noneYet}</h2>
    <p>${tooEarly ? words.needsRound : words.howItWorks}</p>
    ${
      tooEarly
        ? html`<a class="button primary" href=${practiceUrl(session.id)}>${words.toInterview}</a>`
        : html`<${GenerateButton} session=${session} primary />`
    }
  </div>`;
}
