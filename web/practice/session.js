/** @import { Mode, PracticeView, StreamedEvent } from "../types.js" */
import { signal } from "@preact/signals";
import { createNoteTaking } from "../interview/note-taking.js";
import { createQuestioning } from "../interview/questioning.js";
import { createGenerating } from "../requirements/generating.js";
import { api, codeOf, messageOf } from "../shared/api.js";
import { forgetDrafts } from "../shared/storage.js";
import { followEvents } from "./event-feed.js";
import { mayCallModel } from "./model.js";
import { loadRecent } from "./recent.js";

/** @typedef {ReturnType<typeof connect>} Connection */
/** @typedef {ReturnType<typeof openSession>} Session */

/** The server's view of one practice, and the way to call it. @param {string} id */
function connect(id) {
  const practice = signal(/** @type {PracticeView | null} */ (null));
  const fault = signal(/** @type {{ code?: string, message: string } | null} */ (null));

  /** @param {Parameters<typeof api>[0]} method @param {string} path @param {unknown} [body] */
  const call = (method, path, body) => api(method, `/practices/${id}${path}`, body);

  async function load() {
    try {
      /** @type {PracticeView} */
      const fresh = await call("GET", "");
      // Messages never change. Keeping the old objects spares their components a redraw.
      const known = practice.peek()?.messages ?? [];
      practice.value = { ...fresh, messages: fresh.messages.map((message, index) => known[index] ?? message) };
      fault.value = null;
    } catch (error) {
      fault.value = { code: codeOf(error), message: messageOf(error) };
      if (codeOf(error) === "no_practice") forgetDrafts(id);
    }
    loadRecent();
  }

  // Loads run one after another, so that an older answer cannot overwrite a newer one. Waiting callers share one.
  let loading = Promise.resolve();
  let waiting = false;
  function refresh() {
    if (waiting) return loading;
    waiting = true;
    loading = loading.then(() => {
      waiting = false;
      return load();
    });
    return loading;
  }

  return {
    id,
    practice,
    fault,
    call,
    refresh,
    /** @type {typeof call} */
    change: (...request) => call(...request).finally(refresh),
    mayProceed: async () => practice.value?.mode !== "live" || mayCallModel(),
  };
}

/** Everything that the page knows and can do about the open practice. @param {string} id */
export function openSession(id) {
  const connection = connect(id);
  const questions = createQuestioning(connection);
  const notes = createNoteTaking(connection);
  const generating = createGenerating(connection, notes);

  /** @param {StreamedEvent} event */
  function onEvent(event) {
    questions.onEvent(event);
    generating.onEvent(event);
    if (event.type === "done" || event.type === "error") connection.refresh();
  }

  return {
    ...connection,
    questions,
    notes,
    generating,
    /** Starts following the server, and returns the way to stop. */
    follow() {
      connection.refresh();
      return followEvents(`/practices/${id}`, { onEvent, onConnection: () => connection.refresh().then(notes.flush) });
    },
    stop: () => connection.change("POST", "/stop", {}),
    /** @param {Mode} mode */
    setMode: (mode) => connection.change("PATCH", "", { mode }),
  };
}
