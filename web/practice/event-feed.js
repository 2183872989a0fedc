import { language } from "../shared/language.js";

/**
 * Follows the events of a practice or a run while the tab is visible: a browser allows six connections to one address, so a few
 * hidden tabs would otherwise starve this one. Returns the way to stop.
 * @template Event
 * @param {string} path
 * @param {{ onConnection: () => void, onEvent: (event: Event, id: number) => void }} listener
 */
export function followEvents(path, { onConnection, onEvent }) {
  /** @type {EventSource | undefined} */
  let source;

  function connect() {
    source?.close();
    if (document.hidden) return;
    source = new EventSource(`/api${path}/events?language=${language.peek()}`);
    source.onopen = onConnection;
    source.onerror = onConnection;
    source.onmessage = ({ data, lastEventId }) => onEvent(JSON.parse(data), Number(lastEventId));
  }

  document.addEventListener("visibilitychange", connect);
  const unsubscribe = language.subscribe(connect);
  return () => {
    document.removeEventListener("visibilitychange", connect);
    unsubscribe();
    source?.close();
  };
}
