/** @import { Language, Message, Quote } from "../types.js" */
import { html } from "htm/preact";
import { useRef } from "preact/hooks";
import { icon } from "../shared/icon.js";
import { languageTag, t } from "../shared/language.js";
import { markedText } from "../shared/marked-text.js";
import { NotWhatIAsked, topicButtons } from "./topics.js";

/** The part of the page's selection that lies inside `element`. @param {Element} element */
function selectedIn(element) {
  const selection = getSelection();
  if (!selection?.rangeCount || !selection.getRangeAt(0).intersectsNode(element)) return "";
  const range = selection.getRangeAt(0).cloneRange();
  if (!element.contains(range.startContainer)) range.setStart(element, 0);
  if (!element.contains(range.endContainer)) range.setEnd(element, element.childNodes.length);
  return range.toString().trim();
}

/** @param {Message} message */
export function figureWarning({ text, marks }) {
  const figures = marks
    .filter(({ kind }) => kind === "unsupported-figure")
    .map(({ start, end }) => text.slice(start, end));
  if (figures.length === 0) return null;
  return html`<p class="figure-warning">${icon("circleAlert")}${t().interview.unsupported([...new Set(figures)])}</p>`;
}

/**
 * @param {{ practiceId: string, message: Message, role: string, language: Language, singledOut: boolean,
 *   onQuote: (quote: Quote) => void, onPick: (topic: string) => unknown }} props
 */
export function MessageView({ practiceId, message, role, language, singledOut, onQuote, onPick }) {
  const { id, text, marks, mode } = message;
  const options = marks.filter(({ kind }) => kind === "option").map(({ start, end }) => text.slice(start, end));
  const words = t().interview;
  const body = useRef(/** @type {HTMLElement | null} */ (null));
  const fromLearner = message.role === "learner";
  const isReply = !fromLearner && id !== "M1";
  const quote = () => onQuote({ source: id, quote: (body.current && selectedIn(body.current)) || text });

  return html`<article class="message ${message.role} ${singledOut ? "singled-out" : ""}" id=${id} tabindex="-1">
    <header>
      <strong>${fromLearner ? words.you : role}</strong>
      <span class="source-id">${id}</span>
      ${isReply && html`<span class="hint">${words.replyModes[mode]}</span>`}
      <button type="button" class="quiet small" aria-label=${words.quoteMessage(id)} title=${words.quoteHint}
        onMouseDown=${(/** @type {Event} */ event) => event.preventDefault()} onClick=${quote}>
        ${icon("quote")}${words.quote}
      </button>
    </header>
    <p class="text" lang=${languageTag(language)} ref=${body}>${options.length > 0 ? text.split("\n")[0] : markedText(text, marks)}</p>
    ${options.length > 0 && topicButtons(options, onPick)}
    ${figureWarning(message)}
    ${isReply && mode === "offline" && html`<${NotWhatIAsked} practiceId=${practiceId} messageId=${id} onPick=${onPick} />`}
  </article>`;
}
