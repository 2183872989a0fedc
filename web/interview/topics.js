import { html } from "htm/preact";
import { useState } from "preact/hooks";
import { errorNotice, progress } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { useResource } from "../shared/requests.js";

/** @typedef {{ practiceId: string, messageId: string, onPick: (topic: string) => unknown }} Props */

/** @param {string[]} topics @param {Props["onPick"]} onPick */
export const topicButtons = (topics, onPick) =>
  html`<ol class="topics">
    ${topics.map((topic) => html`<li><button type="button" onClick=${() => onPick(topic)}>${topic}</button></li>`)}
  </ol>`;

/** @param {Props} props */
function NearbyTopics({ practiceId, messageId, onPick }) {
  const words = t().interview;
  /** @type {{ data?: string[], error?: string }} */
  const { data: topics, error } = useResource(`/practices/${practiceId}/messages/${messageId}/topics`);
  if (!topics) return errorNotice(error) ?? progress(t().loading);
  return html`<p class="hint">${topics.length > 0 ? words.nearbyTopics : words.noNearbyTopics}</p>
    ${topicButtons(topics, onPick)}`;
}

/** The way out of a matcher's miss. @param {Props} props */
export function NotWhatIAsked(props) {
  const [open, setOpen] = useState(false);
  /** @param {string} topic */
  function onPick(topic) {
    setOpen(false);
    props.onPick(topic);
  }
  return html`<div class="not-what-i-asked">
    <button type="button" class="quiet small" aria-expanded=${open} onClick=${() => setOpen(!open)}>
      ${t().interview.notWhatIAsked}
    </button>
    ${open && html`<${NearbyTopics} ...${props} onPick=${onPick} />`}
  </div>`;
}
