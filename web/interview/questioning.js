/** @import { Connection } from "../practice/session.js" */
/** @import { Question, StreamedEvent } from "../types.js" */
import { batch, computed, signal } from "@preact/signals";
import { codeOf, messageOf } from "../shared/api.js";
import { storedSignal } from "../shared/storage.js";

/** A question that has left its box, until the server is seen to hold it. @typedef {Question & { after: number }} Sent */

/** Asking, and the unanswered question. At every moment the text is in the box, in `sent` or on the server. @param {Connection} connection */
export function createQuestioning({ id, practice, call, change, refresh, mayProceed }) {
  const draft = storedSignal(sessionStorage, `${id}:question`, "");
  const sent = storedSignal(sessionStorage, `${id}:sent`, /** @type {Sent | null} */ (null));
  const posting = signal("");
  const boxError = signal("");
  const replySoFar = signal("");

  const pending = computed(() => {
    const question = practice.value?.pending ?? (sent.value && { ...sent.value, error: null });
    // Until the next refresh, the server's copy still has the failure that is being retried.
    return question && question.requestId === posting.value ? { ...question, error: null } : question;
  });

  /** @param {string} text */
  function toBox(text) {
    draft.value = [text, draft.peek()].filter(Boolean).join("\n");
  }

  function settleSent() {
    const [view, question] = [practice.peek(), sent.peek()];
    if (!view || !question) return;
    const answered = view.messages.slice(question.after).some(({ text }) => text === question.text);
    const held = answered || view.pending?.requestId === question.requestId;
    if (!held && posting.peek()) return;
    if (!held) toBox(question.text);
    sent.value = null;
  }
  practice.subscribe(settleSent);

  /** @param {Question} question */
  async function post({ requestId, text }) {
    batch(() => {
      posting.value = requestId;
      replySoFar.value = "";
      boxError.value = "";
    });
    const failure = await call("POST", "/messages", { requestId, text }).then(
      () => null,
      (error) => error,
    );
    await refresh();
    batch(() => {
      posting.value = "";
      // With the app out of reach, only the next refresh can tell whether the question arrived.
      if (codeOf(failure) === "unreachable") return;
      if (failure && practice.value?.pending?.requestId !== requestId) boxError.value = messageOf(failure);
      settleSent();
    });
  }

  /** @param {string} text */
  function send(text) {
    const question = { requestId: crypto.randomUUID(), text };
    sent.value = { ...question, after: practice.value?.messages.length ?? 0 };
    return post(question);
  }

  const drop = () => change("DELETE", "/pending");

  return {
    draft,
    boxError,
    pending,
    replySoFar,
    drop,
    toBox,

    async ask() {
      const ready = () => draft.value.trim() && !pending.value;
      if (!ready() || !(await mayProceed()) || !ready()) return;
      const posted = send(draft.value.trim());
      draft.value = "";
      await posted;
    },

    /** Asks about an offered topic, and leaves the box as it is. @param {string} topic */
    async pick(topic) {
      if ((await mayProceed()) && !pending.value) await send(topic);
    },

    async retry() {
      if ((await mayProceed()) && pending.value) await post(pending.value);
    },

    edit() {
      toBox(pending.value?.text ?? "");
      return drop();
    },

    /** @param {StreamedEvent} event */
    onEvent(event) {
      if (event.type === "start" && event.action === "ask") replySoFar.value = "";
      if (event.type === "text") replySoFar.value = (event.replace ? "" : replySoFar.value) + event.text;
      // Another tab asked.
      if (event.type === "step" && event.node === "interview/record_question" && !posting.value) refresh();
    },
  };
}
