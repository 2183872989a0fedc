/** @import { DesignView, PracticeView, Session } from "../types.js" */
import { html } from "htm/preact";
import { useEffect, useRef } from "preact/hooks";
import { loadMore, recent } from "../practice/recent.js";
import { errorNotice, progress } from "../shared/controls.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { lazy } from "../shared/lazy.js";
import { useResource } from "../shared/requests.js";
import { navigate, practiceUrl, route } from "../shared/router.js";
import { TopBar } from "../shell/top-bar.js";

// The canvas library loads only once there is a design to draw.
const loadWorkspace = async () => (await import("./workspace.js")).Workspace;
const Workspace = lazy(loadWorkspace);

/** @param {string} [practiceId] */
const needsRequirements = (practiceId) =>
  html`<div class="empty">
    ${icon("workflow")}
    <h2>${t().design.needsRequirements}</h2>
    <p>${t().design.whyRequirements}</p>
    <a class="button primary" href=${practiceId ? practiceUrl(practiceId, "documents") : "/"}>
      ${practiceId ? t().debrief.toDocument : t().sidebar.newPractice}
    </a>
  </div>`;

/** @param {{ session: Session, practice: PracticeView, version: number }} props */
function Version({ session, practice, version }) {
  const revision = practice.designs.find((design) => design.version === version)?.revision;
  /** @type {{ data?: DesignView, error?: string }} */
  const { data, error } = useResource(`/practices/${session.id}/designs/${version}`, revision);
  // Fetched alongside the design. If this fails, `Workspace` tries too and says so.
  useEffect(() => void loadWorkspace().catch(() => {}), []);
  // A failed reload must not take the editor away.
  const view = useRef(data);
  view.current = data ?? view.current;
  if (!view.current) return html`<div class="empty">${errorNotice(error) ?? progress(t().loading)}</div>`;
  return html`<${Workspace} session=${session} practice=${practice} version=${version} view=${view.current} />`;
}

/** With no version in the address: the newest design, else the newest finalised version. @param {{ session: Session, practice: PracticeView }} props */
export function DesignPage({ session, practice }) {
  const finalised = practice.documents.filter(({ status }) => status === "finalised");
  const version = route.value.version ?? (practice.designs.at(-1) ?? finalised.at(-1))?.version;
  useEffect(() => {
    if (version && !route.value.version)
      navigate(practiceUrl(practice.id, route.value.view, version), { replace: true });
  }, [version, route.value.version]);
  if (!version) return needsRequirements(practice.id);
  return html`<${Version} key=${version} session=${session} practice=${practice} version=${version} />`;
}

/** `/design` opens the latest practice that has finalised requirements. */
export function DesignEntry() {
  const { practices = [], more = false } = recent.value ?? {};
  const ready = practices.find(({ finalised }) => finalised);
  useEffect(() => {
    if (ready) navigate(practiceUrl(ready.id, "design"), { replace: true });
    else if (more) loadMore();
  }, [recent.value]);
  const [latest] = practices;
  const waiting = !recent.value || ready || more;
  return html`<${TopBar} title=${t().guide.stages[2]?.name} />
    ${waiting ? html`<div class="empty">${progress(t().loading)}</div>` : needsRequirements(latest?.id)}`;
}
