/** @import { DocumentView, PracticeView, Session } from "../types.js" */
import { html } from "htm/preact";
import { errorNotice, notice, select } from "../shared/controls.js";
import { confirmFirst } from "../shared/dialog.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { useTask } from "../shared/requests.js";
import { navigate, practiceUrl } from "../shared/router.js";
import { GenerateButton } from "./generate-button.js";

/** @typedef {{ session: Session, practice: PracticeView, document: DocumentView, compared: number, formOpen: boolean }} Props */

/** @param {Props} props */
function VersionPickers({ practice, document, compared }) {
  const words = t().document;
  const url = (/** @type {string | number} */ version) => practiceUrl(practice.id, "documents", version);
  const names = Object.fromEntries(
    practice.documents.map(({ version, status, stale }) => [
      version,
      [`v${version}`, words[status], stale && words.stale].filter(Boolean).join(" · "),
    ]),
  );
  const others = practice.documents.filter(({ version }) => version !== document.version);
  const comparisons = Object.fromEntries(others.map(({ version }) => [version, words.compareWith(version)]));
  return html`
    ${select(words.version, names, String(document.version), (version) => navigate(url(version)))}
    ${
      others.length > 0 &&
      select(
        words.compare,
        { 0: compared ? words.stopComparing : words.compare, ...comparisons },
        `${compared}`,
        (other) => navigate(url(document.version) + (Number(other) ? `?compare=${other}` : "")),
      )
    }
  `;
}

/** What the learner can do next with this version. @param {Props} props */
function NextStep({ session, practice, document, formOpen }) {
  const words = t().document;
  const task = useTask();
  const { version, revision, status, stale, items } = document;
  /** @param {"finalise" | "continue"} decision */
  const review = (decision) => session.change("POST", `/documents/${version}/review`, { decision, revision });

  async function finalise() {
    const unsettled = items.filter((item) => item.status !== "confirmed").length;
    const body = html`<p>${words.finaliseBody}</p>${unsettled > 0 && html`<p>${words.unsettled(unsettled)}</p>`}`;
    if (await confirmFirst({ title: words.finaliseTitle(version), body, action: words.finalise }))
      await review("finalise");
  }

  async function continueClarifying() {
    await review("continue");
    navigate(practiceUrl(session.id));
  }

  const newest = practice.documents.length;
  if (version < newest) {
    const link = html`<a class="button" href=${practiceUrl(session.id, "documents", newest)}>${words.open(newest)}</a>`;
    return notice("warning", words.supersededNotice, link);
  }
  if (stale)
    return notice(
      "warning",
      words.staleNotice,
      html`<${GenerateButton} session=${session} label=${words.generateAgain} primary />`,
    );
  if (status === "finalised") {
    const revise = () => session.generating.generate({ revise: true });
    return notice(
      "info",
      words.finalisedNotice,
      html`<button type="button" onClick=${revise}>${words.revise}</button>
        <a class="button" href=${practiceUrl(session.id, "debrief")}>${words.toDebrief}${icon("arrowRight")}</a>`,
    );
  }
  return html`
    ${notice(
      "info",
      formOpen ? words.formOpenNotice : words.draftNotice,
      html`<button type="button" disabled=${task.busy || formOpen} onClick=${() => task.run(continueClarifying)}>${words.continue}</button>
        <button type="button" class="primary" disabled=${formOpen} onClick=${() => task.run(finalise)}>${icon("check")}${words.finalise}</button>`,
    )}
    ${errorNotice(task.error)}
  `;
}

/** @param {Props} props */
export function DocumentHeader(props) {
  const words = t().document;
  const { version, status, stale, mode, items } = props.document;
  const counts = Object.entries(words.statuses).map(([name, label]) => {
    const count = items.filter((item) => item.status === name).length;
    return count > 0 && html`<span class="status ${name}">${label} ${count}</span>`;
  });
  return html`<header>
    <div class="row">
      <h2 class="grow">${words.title}</h2>
      <${VersionPickers} ...${props} />
      <a class="button ${status === "finalised" && !stale ? "primary" : ""}" download
        href="/api/practices/${props.session.id}/documents/${version}/export">
        ${icon("download")}${words.download}
      </a>
      ${status === "finalised" && html`<a class="button" href=${practiceUrl(props.session.id, "design", version)}>${icon("workflow")}${words.toDesign}</a>`}
    </div>
    <div class="row">${counts}<span class="hint">${words.modes[mode]}</span></div>
    <${NextStep} ...${props} />
  </header>`;
}
