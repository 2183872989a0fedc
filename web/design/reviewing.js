/** @import { Editor, ReviewsView } from "../types.js" */
import { signal } from "@preact/signals";
import { messageOf } from "../shared/api.js";
import { t } from "../shared/language.js";
import { storedSignal } from "../shared/storage.js";

/** @typedef {{ requestId: string, text: string, stepId: string | null, revision: number }} Asked */
/** @typedef {ReturnType<typeof createReviewing>} Reviewing */

/** Asking the tech lead. At every moment the question is in its box, in `posting` or on the server. @param {Editor} editor */
export function createReviewing({ session, path, draft }) {
  const question = storedSignal(sessionStorage, `${session.id}:${path}/question`, "");
  const about = storedSignal(sessionStorage, `${session.id}:${path}/about`, "");
  const posting = signal(/** @type {Asked | null} */ (null));
  const view = signal(/** @type {ReviewsView | null} */ (null));
  const error = signal("");
  let loads = 0;

  async function load() {
    const turn = ++loads;
    try {
      const fresh = await session.call("GET", `${path}/reviews`);
      if (turn === loads) view.value = fresh;
      return /** @type {ReviewsView} */ (fresh);
    } catch (failure) {
      error.value = messageOf(failure);
    }
  }

  /** @param {string} text */
  function toBox(text) {
    question.value = [text, question.value].filter(Boolean).join("\n");
  }

  /** @param {Asked} asked */
  async function post({ requestId, text, stepId, revision }) {
    posting.value = { requestId, text, stepId, revision };
    error.value = "";
    const failure = await session.change("POST", `${path}/reviews`, posting.value).then(() => "", messageOf);
    const fresh = await load();
    if (failure && fresh?.pending?.requestId !== requestId) {
      error.value = failure;
      toBox(text);
    }
    posting.value = null;
  }

  async function drop() {
    view.value = await session.call("DELETE", `${path}/reviews/pending`);
  }

  return {
    question,
    about,
    posting,
    view,
    error,
    load,
    drop,

    /** A review is of a saved revision, so unsaved edits are saved first. @param {string | null} stepId */
    async ask(stepId) {
      if (!(await session.mayProceed())) return;
      await draft.save();
      if (draft.inConflict.value || posting.value) return;
      const text = question.value.trim() || t().design.defaultQuestion;
      question.value = "";
      await post({ requestId: crypto.randomUUID(), text, stepId, revision: draft.saved.value.revision });
    },

    async retry() {
      const pending = view.value?.pending;
      if (pending && (await session.mayProceed())) await post(pending);
    },

    edit() {
      toBox(view.value?.pending?.text ?? "");
      return drop();
    },
  };
}
