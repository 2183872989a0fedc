/** @import { Answer, Editor, ViewedEvent, WalkView } from "../types.js" */
import { html } from "htm/preact";
import { progress } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { QuestionForm } from "./question-form.js";

/**
 * A run of one case that has not ended: the question that it waits on, if any, and the way to cancel it.
 * @param {Editor} editor
 * @param {{ number: number, latest?: ViewedEvent, names?: WalkView["names"], onAnswered?: () => void }} run
 */
export function unfinishedRun(editor, { number, latest, names, onAnswered }) {
  const words = t().run;
  const call = (/** @type {string} */ what, body = {}) => editor.session.call("POST", `/runs/${number}/${what}`, body);
  const cancel = html`<button type="button" class="quiet" onClick=${() => editor.attempt(() => call("cancel"))}>${words.cancelRun}</button>`;
  if (latest?.type !== "question" || !names)
    return html`<div class="row spread">${progress(words.running)}${cancel}</div>`;
  const onAnswer = (/** @type {Answer} */ answer) => call("answer", { key: latest.key, answer }).then(onAnswered);
  return html`<${QuestionForm} key=${latest.key} question=${latest.question} names=${names} onAnswer=${onAnswer} />
    <div class="row end">${cancel}</div>`;
}
