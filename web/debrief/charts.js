/** @import { DebriefView } from "../types.js" */
import { html } from "htm/preact";
import { t } from "../shared/language.js";
import { messageUrl } from "./message-link.js";

/** The figure beside a bar says the same in words. @param {number} share From 0 to 1. */
export const bar = (share) =>
  html`<span class="bar" aria-hidden="true"><span style=${{ width: `${100 * share}%` }} /></span>`;

/** @param {number} score */
export const scoreRing = (score) =>
  html`<div class="score-ring" role="img" aria-label=${t().debrief.outOf(score)}>
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <circle cx="50" cy="50" r="45" />
      ${score > 0 && html`<circle cx="50" cy="50" r="45" class="earned" pathLength="100" stroke-dasharray="${score} 100" />`}
    </svg>
    <strong>${score}</strong><small>/ 100</small>
  </div>`;

const PLOT = { left: 28, right: 348, top: 10, bottom: 196 };

/** Whole, round values from 0 to `most`, about five of them. @param {number} most */
function ticks(most) {
  const step = [1, 2, 5, 10, 20].find((size) => most / size <= 6) ?? 50;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}

/** Facts found against questions asked. Each rise leads to its question. @param {{ debrief: DebriefView }} props */
export function Curve({ debrief: { curve, coverage } }) {
  const words = t().debrief;
  const span = Math.max(curve.length, 5);
  const x = (/** @type {number} */ asked) => PLOT.left + ((PLOT.right - PLOT.left) * asked) / span;
  const y = (/** @type {number} */ found) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * found) / coverage.total;
  const line = [`${x(0)},${y(0)}`, ...curve.map(({ found }, index) => `${x(index + 1)},${y(found)}`)].join(" ");

  return html`<svg class="curve" viewBox="0 0 360 232" role="group" aria-label=${words.curve}>
    <g aria-hidden="true">
      ${ticks(coverage.total).map(
        (found) => html`<line x1=${PLOT.left} x2=${PLOT.right} y1=${y(found)} y2=${y(found)} />
          <text x=${PLOT.left - 8} y=${y(found) + 4} text-anchor="end">${found}</text>`,
      )}
      ${ticks(span).map((asked) => html`<text x=${x(asked)} y=${PLOT.bottom + 16} text-anchor="middle">${asked}</text>`)}
      <text x=${PLOT.right} y="229" text-anchor="end">${words.questionsAxis}</text>
      <polygon points="${line} ${x(curve.length)},${y(0)}" />
      <polyline points=${line} />
    </g>
    ${curve.map(
      ({ found, messageId }, index) =>
        found > (curve[index - 1]?.found ?? 0) &&
        html`<a href=${messageUrl(messageId)}>
          <title>${words.curvePoint(index + 1, found)}</title>
          <circle cx=${x(index + 1)} cy=${y(found)} r="3.5" />
        </a>`,
    )}
  </svg>`;
}
