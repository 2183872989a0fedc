/** @import { StreamedEvent } from "../types.js" */
import { language } from "../shared/language.js";

/**
 * Follows a practice's events while the tab is visible: a browser allows six connections to one address, so a few
 * hidden tabs would otherwise starve this one. Returns the way to stop.
 * @param {string} practiceId
 * @param {{ onConnection: () => void, onEvent: (event: StreamedEvent) => void }} listener
 */
export function followEvents(practiceId, { onConnection, onEvent }) {
  /** @type {EventSource | undefined} */
  let source;

  function connect() {
    source?.close();
    if (document.hidden) return;
    source = new EventSource(`/api/practices/${practiceId}/events?language=${language.peek()}`);
    source.onopen = onConnection;
    source.onerror = onConnection;
    source.onmessage = ({ data }) => onEvent(JSON.parse(data));
  }

  document.addEventListener("visibilitychange", connect);
  const unsubscribe = language.subscribe(connect);
  return () => {
    document.removeEventListener("visibilitychange", connect);
    unsubscribe();
    source?.close();
  };
}
