/** @import { ComponentChildren } from "preact" */
/** @import { DebriefView, PracticeView, Session } from "../types.js" */
import { html } from "htm/preact";
import { errorNotice, progress, section } from "../shared/controls.js";
import { confirmFirst } from "../shared/dialog.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { useResource, useTask } from "../shared/requests.js";
import { practiceUrl } from "../shared/router.js";
import { Attempts, scoreLabels } from "./attempts.js";
import { Curve, scoreRing } from "./charts.js";
import { Coverage, factList } from "./coverage.js";
import { habitList } from "./habits.js";
import { Hints } from "./hints.js";
import { messageLink } from "./message-link.js";

/** @param {{ practiceId: string, debrief: DebriefView }} props */
function Summary({ practiceId, debrief }) {
  const words = t().debrief;
  const { coverage, judgement, hintCost } = debrief.parts;
  /** @param {string} name @param {ComponentChildren} value */
  const part = (name, value) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
  return html`<header>
    ${scoreRing(debrief.score)}
    <div class="grow">
      <div class="row"><h2>${words.title}</h2>${scoreLabels(debrief)}</div>
      <dl class="parts">
        ${part(words.coverage, html`${coverage.points}<small> / ${coverage.most}</small>`)}
        ${judgement.most > 0 && part(words.judgement, html`${judgement.points}<small> / ${judgement.most}</small>`)}
        ${hintCost > 0 && part(words.hints, `−${hintCost}`)}
        ${debrief.firstScore !== null && part(words.firstScore, debrief.firstScore)}
      </dl>
    </div>
    <div class="row">
      <a class="button" download href="/api/practices/${practiceId}/debrief/export">${icon("download")}${t().document.download}</a>
      <a class="button primary" href=${practiceUrl(practiceId)}>${words.backToInterview}</a>
    </div>
  </header>`;
}

/** @param {DebriefView} debrief */
const judgements = ({ judgements, unmetPoints }) => html`
  ${judgements.map(
    ({ title, text, points, most, messageIds }) =>
      html`<div class="entry">
        <div class="row">
          <h4>${title}</h4>${messageIds.map(messageLink)}
          <span class="status ${points === most ? "confirmed" : "open"}">${points} / ${most}</span>
        </div>
        <p>${text}</p>
      </div>`,
  )}
  ${unmetPoints > 0 && html`<p class="hint">${t().debrief.unmet(unmetPoints)}</p>`}
`;

/** @param {string} practiceId @param {DebriefView} debrief */
function notWrittenDown(practiceId, { notWrittenDown: gap }) {
  const words = t().debrief;
  const summary = !gap ? words.noDocument : (gap.facts.length > 0 ? words.lacks : words.lacksNothing)(gap.version);
  return html`<p class="hint">
      ${summary} <a class="message-link" href=${practiceUrl(practiceId, "documents")}>${words.toDocument}</a>
    </p>
    ${gap && factList(gap.facts)}`;
}

/** @param {{ session: Session, practice: PracticeView }} props */
export function DebriefPage({ session, practice }) {
  const words = t().debrief;
  const task = useTask();
  /** @type {{ data?: DebriefView, error?: string }} */
  const { data: debrief, error } = useResource(`/practices/${session.id}/debrief`, practice);

  if (practice.messages.length === 1) {
    return html`<div class="empty">
      ${icon("chartLine")}
      <h2>${words.nothingYet}</h2>
      <p>${t().document.needsRound}</p>
      <a class="button primary" href=${practiceUrl(session.id)}>${t().document.toInterview}</a>
    </div>`;
  }
  if (!debrief) return html`<div class="empty">${errorNotice(error) ?? progress(t().loading)}</div>`;

  /** @param {number} number @param {number} step */
  const hint = (number, step) => task.run(() => session.change("PUT", `/debrief/hints/${number}`, { step }));

  /** @param {object} what */
  async function reveal(what) {
    const title = "all" in what ? words.revealAllTitle : words.revealOneTitle;
    if (await confirmFirst({ title, body: words.revealBody, action: words.reveal, danger: true })) {
      await task.run(() => session.change("POST", "/debrief/reveal", what));
    }
  }

  const { found, total, share } = debrief.coverage;
  return html`<div class="banner">${errorNotice(task.error)}</div>
    <div class="scroll">
      <article class="page debrief">
        <${Summary} practiceId=${session.id} debrief=${debrief} />
        ${section(
          words.coverage,
          html`<p class="hint">${words.coverageLead(found, total, Math.round(100 * share))}</p>
            <div><${Coverage} debrief=${debrief} onReveal=${(/** @type {string} */ category) => reveal({ category })} /></div>`,
        )}
        ${section(words.curve, html`<p class="hint">${words.curveLead}</p><${Curve} debrief=${debrief} />`)}
        ${debrief.parts.judgement.most > 0 && section(words.judgement, judgements(debrief))}
        ${section(words.notWrittenDown, notWrittenDown(session.id, debrief))}
        <div class="column">
          ${section(words.wentWell, habitList(debrief.wentWell, words.nothingWellYet))}
          ${section(words.toChange, html`<p class="hint">${words.adviceOnly}</p>${habitList(debrief.toChange, words.noHabits)}`)}
        </div>
        <div class="column">
          ${section(words.hints, html`<${Hints} session=${session} debrief=${debrief} onHint=${hint} onReveal=${reveal} />`)}
          ${section(words.attempts, html`<${Attempts} practiceId=${session.id} revision=${debrief} />`)}
        </div>
      </article>
    </div>`;
}
