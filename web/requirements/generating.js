/** @import { Connection } from "../practice/session.js" */
/** @import { StreamedEvent } from "../types.js" */
import { computed, signal } from "@preact/signals";
import { codeOf, messageOf } from "../shared/api.js";
import { navigate, practiceUrl, route } from "../shared/router.js";

/** @param {Connection} connection @param {{ saveAll: () => Promise<boolean> }} notes */
export function createGenerating({ id, practice, change, refresh, mayProceed }, notes) {
  const requested = signal(false);
  const error = signal("");
  /** Set while the notes are being saved, when the server has no generation to stop yet. */
  let preparing = /** @type {object | null} */ (null);

  return {
    error,

    stop() {
      if (!preparing) return change("POST", "/stop", {});
      preparing = null;
      requested.value = false;
    },

    busy: computed(() => requested.value || practice.value?.running === "generate"),

    /** Saves unfinished notes first, so that the document includes them. @param {{ revise?: boolean }} [options] */
    async generate(options = {}) {
      if (requested.value || !(options.revise || (await mayProceed()))) return;
      requested.value = true;
      error.value = "";
      const attempt = {};
      preparing = attempt;
      const saved = options.revise || (await notes.saveAll());
      if (preparing !== attempt) return;
      preparing = null;
      try {
        if (!saved) return navigate(practiceUrl(id, "notes"));
        const { version } = await change("POST", "/documents", options);
        if (route.value.practiceId === id) navigate(practiceUrl(id, "documents", version));
      } catch (failure) {
        if (codeOf(failure) !== "stopped") error.value = messageOf(failure);
      } finally {
        requested.value = false;
      }
    },

    /** Follows a generation that another tab, or this one before a reload, began. @param {StreamedEvent} event */
    onEvent(event) {
      if (requested.value || !("action" in event) || event.action !== "generate") return;
      if (event.type === "start") refresh();
      error.value = event.type === "error" && event.error.code !== "stopped" ? event.error.message : "";
    },
  };
}
