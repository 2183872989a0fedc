/** @import { Editor, ViewedEvent, WalkView } from "../types.js" */
/** @import { RunHead } from "./use-runs.js" */
import { html } from "htm/preact";
import { useEffect, useRef } from "preact/hooks";
import { errorNotice, notice } from "../shared/controls.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { useResource } from "../shared/requests.js";
import { attachmentsOf } from "./attachments.js";
import { Trace, useLitPath, visitsOf } from "./trace.js";
import { unfinishedRun } from "./unfinished.js";
import { useEvents } from "./use-runs.js";
import { callView, changeList } from "./values.js";

/** A query is worth reading, so it starts open. @param {ViewedEvent} event */
const toolCall = (event) =>
  event.type === "tool_result" &&
  html`<details class="tool-call" key=${event.key} open=${"sql" in Object(event.arguments)}>
      <summary>
        ${icon("chevronRight")}<code class="grow">${event.tool}</code>
        ${event.error && html`<span class="status conflict">${t().run.failedStep}</span>`}
      </summary>
      ${callView(event, !event.attachment)}
    </details>
    ${!event.attachment && changeList(event.changes)}`;

/** @param {{ editor: Editor, events: ViewedEvent[] }} props */
function LitPath({ editor, events }) {
  useLitPath(editor, visitsOf(events));
  return null;
}

/** One message and all that the agent did about it. @param {{ editor: Editor, head: RunHead, last: boolean, onEnd: () => void }} props */
export function ChatTurn({ editor, head, last, onEnd }) {
  const words = t().run;
  const path = `/practices/${editor.session.id}/runs/${head.number}`;
  const events = useEvents(path);
  /** @type {{ data?: WalkView, error?: string }} */
  const { data: view, error } = useResource(path);
  const latest = events.at(-1);
  const foot = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (last) foot.current?.scrollIntoView({ block: "nearest" });
  }, [events.length, view]);
  useEffect(() => {
    if (last && latest?.type === "done") onEnd();
  }, [latest?.type]);

  function outcome() {
    if (latest?.type === "done") {
      if (latest.status === "finished")
        return latest.reply
          ? html`<p class="text reply">${latest.reply}</p>`
          : html`<p class="hint">${words.noReply}</p>`;
      const fault = latest.status === "failed" && events.findLast((event) => event.type === "error")?.message;
      return notice(
        "warning",
        latest.failure?.message ?? [words.endings[latest.status], fault].filter(Boolean).join(" "),
      );
    }
    return unfinishedRun(editor, { number: head.number, latest, names: view?.names });
  }

  return html`<li class="turn">
    <div class="message learner"><p class="text">${head.message}</p></div>
    ${events.map(toolCall)}
    ${outcome()}
    ${attachmentsOf(events, path)}
    ${errorNotice(error)}
    ${
      view &&
      html`<details class="first-steps">
        <summary class="hint">${icon("chevronRight")}${words.trace}</summary>
        <${Trace} editor=${editor} visits=${visitsOf(events)} names=${view.names} />
      </details>`
    }
    ${last && html`<${LitPath} editor=${editor} events=${events} />`}
    <div class="walk-foot" ref=${foot} />
  </li>`;
}
