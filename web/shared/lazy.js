/** @import { ComponentChildren } from "preact" */
import { signal } from "@preact/signals";
import { html } from "htm/preact";
import { useEffect } from "preact/hooks";
import { notice, progress } from "./controls.js";
import { t } from "./language.js";

/**
 * A component whose code is fetched when it is first drawn.
 * @template Props
 * @param {() => Promise<(props: Props) => ComponentChildren>} load
 * @returns {(props: Props) => ComponentChildren}
 */
export function lazy(load) {
  const state = signal(/** @type {{ component?: (props: Props) => ComponentChildren, failed?: boolean }} */ ({}));
  return (props) => {
    useEffect(() => {
      load()
        .then(
          (component) => ({ component }),
          () => ({ failed: true }),
        )
        .then((result) => {
          state.value = result;
        });
    }, []);
    const { component, failed } = state.value;
    if (component) return html`<${component} ...${props} />`;
    // A browser remembers a failed import until the page is reloaded.
    const reload = html`<button type="button" onClick=${() => location.reload()}>${t().interview.retry}</button>`;
    return html`<div class="empty">${failed ? notice("error", t().unreachable, reload) : progress(t().loading)}</div>`;
  };
}
