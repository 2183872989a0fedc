/** @import { Editor } from "../types.js" */
/** @import { RunHead } from "./use-runs.js" */
import { html } from "htm/preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { field } from "../design/fields.js";
import { errorNotice, notice, progress, select, textBox } from "../shared/controls.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { returns, useResource, useTask } from "../shared/requests.js";
import { storedSignal } from "../shared/storage.js";
import { ChatTurn } from "./chat-turn.js";
import { startRun } from "./use-runs.js";

/** @param {{ editor: Editor, user: string, onPick: (user: string) => void }} props */
function UserPicker({ editor, user, onPick }) {
  const words = t().run;
  /** @type {{ data?: { name: string }[], error?: string }} */
  const { data: users, error } = useResource(`/practices/${editor.session.id}/world/users`);
  if (!users) return errorNotice(error) ?? progress(t().loading);
  const options = Object.fromEntries(users.map(({ name }, index) => [index, name]));
  return html`<p class="hint">${words.chatLead}</p>${field(words.speakAs, select(words.speakAs, options, user, onPick))}`;
}

/** A chat with the learner's own agent, as one of the world's users. @param {{ editor: Editor }} props */
export function Playground({ editor }) {
  const words = t().run;
  const { session, path, world } = editor;
  const task = useTask();
  const draft = useMemo(() => storedSignal(sessionStorage, `${session.id}:chat`, ""), [session]);
  const [user, pickUser] = useState("0");
  // The conversation's number, or 0 for a new one. Until one is picked, the newest is shown.
  const [picked, pick] = useState(/** @type {number | undefined} */ (undefined));
  const [changes, setChanges] = useState(0);
  const reload = () => setChanges((count) => count + 1);
  /** @type {{ data?: { runs: RunHead[] }, error?: string }} */
  const list = useResource(`/practices/${session.id}${path}/runs`, `${changes} ${returns.value}`);
  // Until a turn lights its own path, another panel's would stay.
  useLayoutEffect(() => {
    editor.lit.value = new Map();
  }, [picked === 0]);
  if (!world) return html`<div class="empty"><p>${words.noWorld}</p></div>`;

  const chats = list.data?.runs.filter(({ kind }) => kind === "chat") ?? [];
  const conversation = picked ?? chats[0]?.conversation ?? 0;
  const turns = chats.filter((turn) => turn.conversation === conversation).reverse();
  const live = session.practice.value?.mode === "live";
  const busy = task.busy || !list.data || ["running", "waiting"].includes(turns.at(-1)?.status ?? "");
  const mayAsk = live && !busy && !editor.preview.value && Boolean(draft.value.trim());

  function send() {
    if (!mayAsk) return;
    const message = draft.value;
    task.run(async () => {
      const number = await startRun(editor, "chats", {
        message,
        user: Number(user),
        conversation: conversation || undefined,
      }).finally(reload);
      if (!number) return;
      if (draft.value === message) draft.value = "";
      pick(conversation || number);
    });
  }

  function onEnd() {
    reload();
    // For the count of tokens.
    session.refresh();
  }

  const openers = chats.filter((turn) => turn.number === turn.conversation);
  // Keys that are not numbers keep their order.
  const options = Object.fromEntries([
    ...(conversation ? [] : [["#0", words.earlierChats]]),
    ...openers.map((turn) => [`#${turn.number}`, `${turn.user} · ${turn.message?.slice(0, 40)}`]),
  ]);
  const goLive = html`<button type="button" onClick=${() => task.run(() => session.setMode("live"))}>${words.goLive}</button>`;

  return html`<div class="line chat-bar">
      ${openers.length > 0 && select(words.earlierChats, options, `#${conversation}`, (key) => pick(Number(key.slice(1))))}
      ${conversation > 0 && html`<button type="button" onClick=${() => pick(0)}>${icon("plus")}${words.newChat}</button>`}
    </div>
    <div class="scroll padded">
      ${errorNotice(list.error)}
      ${list.data && !conversation && html`<${UserPicker} editor=${editor} user=${user} onPick=${pickUser} />`}
      <div role="log" aria-label=${t().design.panels.chat}>
        <ol class="turns">
          ${turns.map((head) => html`<${ChatTurn} key=${head.number} editor=${editor} head=${head} last=${head === turns.at(-1)} onEnd=${onEnd} />`)}
        </ol>
      </div>
    </div>
    <div class="composer">
      ${!live && notice("info", words.chatNeedsLive, goLive)}
      ${errorNotice(task.error)}
      <div class="box">
        ${textBox({
          label: words.chatMessage,
          placeholder: turns.length > 0 ? words.chatMessage : world.samples[0]?.message,
          value: draft.value,
          onInput(text) {
            draft.value = text;
          },
          onEnter: send,
        })}
        <div class="row end"><button type="button" class="primary" disabled=${!mayAsk} onClick=${send}>${icon("arrowUp")}${words.send}</button></div>
      </div>
    </div>`;
}
