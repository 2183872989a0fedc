/** @import { DocumentView, Evidence } from "../types.js" */
import { html } from "htm/preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { figureWarning } from "../interview/message.js";
import { iconButton } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { markedText } from "../shared/marked-text.js";

/** @param {string} id @param {string} author @param {unknown} text */
const passage = (id, author, text) =>
  html`<div class="passage">
    <header><strong>${author}</strong><span class="source-id">${id}</span></header>
    <p class="text">${text}</p>
  </div>`;

/** A source as it was when the version was generated, with the quote highlighted. @param {{ document: DocumentView, role: string, evidence: Evidence | null, onClose: () => void }} props */
export function SourcePanel({ document: { sources, version }, role, evidence, onClose }) {
  const words = t().document;
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!evidence) return;
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    panel.current?.focus();
    panel.current?.querySelector("mark")?.scrollIntoView({ block: "nearest" });
    return () => {
      if (panel.current?.contains(document.activeElement) || document.activeElement === document.body) opener?.focus();
    };
  }, [evidence]);

  /** @param {Evidence} quote */
  function content({ source, start, end }) {
    const quoted = { kind: "quoted", start, end };
    const note = sources.notes.find(({ id }) => id === source);
    if (note) return passage(source, t().notes.title, markedText(note.text, [quoted]));

    const index = sources.messages.findIndex(({ id }) => id === source);
    const [message, question] = [sources.messages[index], sources.messages[index - 1]];
    if (!message) return null;
    const author = message.role === "learner" ? t().interview.you : role;
    return html`
      ${question?.role === "learner" && html`<div class="context">${passage(question.id, t().interview.you, question.text)}</div>`}
      ${passage(source, author, markedText(message.text, [...message.marks, quoted]))}
      ${figureWarning(message)}
    `;
  }

  return html`<aside class="panel source ${evidence ? "open" : ""}" aria-label=${words.source} tabindex="-1" ref=${panel}
    onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && onClose()}>
    <div class="row"><h2 class="grow">${words.source}</h2>${evidence && iconButton("x", t().close, onClose)}</div>
    ${evidence && content(evidence)}
    <p class="hint">${evidence ? words.asItWas(version) : words.pickSource}</p>
  </aside>`;
}
