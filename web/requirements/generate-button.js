/** @import { Session } from "../types.js" */
import { html } from "htm/preact";
import { progress } from "../shared/controls.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";

/** @param {{ session: Session, label?: string, primary?: boolean }} props */
export function GenerateButton({ session, label = t().document.generate, primary }) {
  const { busy, generate, stop } = session.generating;
  if (busy.value) {
    return html`<div class="row">
      ${progress(t().document.generating)}
      <button type="button" onClick=${stop}>${icon("square")}${t().stop}</button>
    </div>`;
  }
  const tooEarly = session.practice.value?.messages.length === 1;
  // The plain button shares a row with the tabs, which leaves little room on a phone.
  const text = primary
    ? label
    : html`<span class="wide-only">${label}</span><span class="narrow-only">${t().document.generateShort}</span>`;
  return html`<button type="button" class=${primary ? "primary" : ""} aria-label=${label} disabled=${tooEarly}
    title=${tooEarly ? t().document.needsRound : undefined} onClick=${() => generate()}>
    ${icon("fileText")}${text}
  </button>`;
}
