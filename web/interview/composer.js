/** @import { Session } from "../types.js" */
import { html } from "htm/preact";
import { useEffect, useState } from "preact/hooks";
import { errorNotice, focusSoon, textBox } from "../shared/controls.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { route } from "../shared/router.js";

/** Not on a touch screen, where the keyboard would rise over the conversation. */
export function focusBox() {
  if (matchMedia("(hover: hover)").matches) focusSoon("question-box");
}

/** @param {{ session: Session, first: boolean, onAsk: () => unknown }} props */
export function Composer({ session, first, onAsk }) {
  const { draft, pending, boxError } = session.questions;
  const words = t().interview;
  const [tipsShown, showTips] = useState(false);
  const replying = pending.value && !pending.value.error;

  useEffect(() => {
    if (!route.value.query.has("message")) focusBox();
  }, []);

  /** The button is about to be replaced, so the focus goes back to the box. @param {() => unknown} action */
  const thenType = (action) => () => {
    focusBox();
    action();
  };

  return html`<div class="composer">
    ${
      tipsShown &&
      html`<dl class="tips" id="tips" tabindex="0">
        ${words.tips.map(([name, tip]) => html`<div><dt>${name}</dt><dd>${tip}</dd></div>`)}
      </dl>`
    }
    ${errorNotice(boxError.value)}
    ${pending.value?.error && html`<p class="hint">${words.settleFirst}</p>`}
    <div class="box">
      ${textBox({
        id: "question-box",
        label: words.question,
        placeholder: first ? words.firstPlaceholder : words.placeholder,
        value: draft.value,
        onInput(text) {
          draft.value = text;
        },
        onEnter: onAsk,
      })}
      <div class="row">
        <button type="button" class="quiet small" aria-expanded=${tipsShown} aria-controls="tips"
          onClick=${() => showTips(!tipsShown)}>
          ${icon("lightbulb")}${words.tipsButton}
        </button>
        <span class="hint grow"><span class="wide-only">${words.keys}</span></span>
        ${
          replying
            ? html`<button type="button" key="stop" onClick=${thenType(session.stop)}>${icon("square")}${t().stop}</button>`
            : html`<button type="button" key="ask" class="primary" disabled=${!draft.value.trim() || pending.value} onClick=${thenType(onAsk)}>
              ${icon("arrowUp")}${words.ask}
            </button>`
        }
      </div>
    </div>
  </div>`;
}
