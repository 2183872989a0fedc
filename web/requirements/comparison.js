/** @import { Difference } from "../types.js" */
import { html } from "htm/preact";
import { errorNotice, progress } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { useResource } from "../shared/requests.js";
import { itemLabel } from "./item-list.js";

const TAGS = { added: "ins", removed: "del" };

/** @param {Difference} difference */
function differenceView(difference) {
  const { categories, document: words } = t();
  const { item, change } = difference;
  const before = change === "changed" ? difference.before : item;
  const pieces = change === "changed" ? difference.words : [{ text: item.text, change }];
  /** @param {string} earlier @param {string} later */
  const shift = (earlier, later) => earlier !== later && `${earlier || "–"} → ${later || "–"}`;
  /** @param {typeof item} version */
  const sources = ({ evidence }) => evidence.map(({ source }) => source).join(" ");
  const details = [
    shift(categories[before.category], categories[item.category]) || categories[item.category],
    shift(words.statuses[before.status], words.statuses[item.status]),
    shift(sources(before), sources(item)),
  ];
  return html`<li class="item">
    <header>
      <strong>${words.changes[change]}</strong>${itemLabel(item)}
      <span class="hint">${details.filter(Boolean).join(" · ")}</span>
    </header>
    <p class="text">${pieces.map(({ text, change }) => (change ? html`<${TAGS[change]}>${text}<//>` : text))}</p>
  </li>`;
}

/** @param {{ practiceId: string, versions: number[], revision: string }} props */
export function Comparison({ practiceId, versions, revision }) {
  const [earlier, later] = [Math.min(...versions), Math.max(...versions)];
  /** @type {{ data?: { differences: Difference[], unchanged: number }, error?: string }} */
  const { data, error } = useResource(`/practices/${practiceId}/documents/${later}/compare/${earlier}`, revision);
  if (!data) return errorNotice(error) ?? progress(t().loading);
  return html`<section>
    <h3>${t().document.fromTo(earlier, later)}</h3>
    <p class="hint">${t().document.differenceCount(data.differences.length, data.unchanged)}</p>
    <ul>${data.differences.map(differenceView)}</ul>
  </section>`;
}
