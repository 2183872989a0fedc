/** @import { Language, Message, Quote } from "../types.js" */
import { html } from "htm/preact";
import { useRef } from "preact/hooks";
import { icon } from "../shared/icon.js";
import { languageTag, t } from "../shared/language.js";
import { markedText } from "../shared/marked-text.js";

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

/** @param {{ message: Message, role: string, language: Language, onQuote: (quote: Quote) => void }} props */
export function MessageView({ message, role, language, onQuote }) {
  const { id, text, marks, mode } = message;
  const words = t().interview;
  const body = useRef(/** @type {HTMLElement | null} */ (null));
  const fromLearner = message.role === "learner";
  const quote = () => onQuote({ source: id, quote: (body.current && selectedIn(body.current)) || text });

  return html`<article class="message ${message.role}" id=${id}>
    <header>
      <strong>${fromLearner ? words.you : role}</strong>
      <span class="source-id">${id}</span>
      ${!fromLearner && id !== "M1" && html`<span class="hint">${words.replyModes[mode]}</span>`}
      <button type="button" class="quiet small" aria-label=${words.quoteMessage(id)} title=${words.quoteHint}
        onMouseDown=${(/** @type {Event} */ event) => event.preventDefault()} onClick=${quote}>
        ${icon("quote")}${words.quote}
      </button>
    </header>
    <p class="text" lang=${languageTag(language)} ref=${body}>${markedText(text, marks)}</p>
    ${figureWarning(message)}
  </article>`;
}
