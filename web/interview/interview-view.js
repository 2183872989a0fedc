/** @import { PracticeView, Quote, Session } from "../types.js" */
import { html } from "htm/preact";
import { useCallback, useLayoutEffect, useRef } from "preact/hooks";
import { focusSoon } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { navigate, practiceUrl, route } from "../shared/router.js";
import { useGrowing } from "../shared/use-growing.js";
import { Composer, focusBox } from "./composer.js";
import { MessageView } from "./message.js";
import { NotesPanel } from "./notes-panel.js";
import { PendingQuestion } from "./pending-question.js";

/** Keeps the end of the conversation in view as it grows, unless the learner has scrolled up to read. */
function useFollowingScroll() {
  const scroller = useRef(/** @type {HTMLElement | null} */ (null));
  const following = useRef(true);
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box?.firstElementChild) return;
    let lastTop = 0;
    box.onscroll = () => {
      const atEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
      if (atEnd || box.scrollTop < lastTop) following.current = atEnd;
      lastTop = box.scrollTop;
    };
    const observer = new ResizeObserver(() => following.current && box.scrollTo(0, box.scrollHeight));
    for (const element of [box, box.firstElementChild]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { scroller, following };
}

/** @param {{ session: Session, practice: PracticeView }} props */
export function InterviewView({ session, practice }) {
  const { scroller, following } = useFollowingScroll();
  const { role, language, messages } = practice;

  const onQuote = useCallback(
    (/** @type {Quote} */ quote) => {
      session.notes.quote(quote);
      // On a narrow screen the notes are a view of their own.
      if (!document.getElementById("note-box")?.offsetParent) navigate(practiceUrl(session.id, "notes"));
      focusSoon("note-box");
    },
    [session],
  );

  const onPick = useCallback(
    (/** @type {string} */ topic) => {
      following.current = true;
      focusBox();
      return session.questions.pick(topic);
    },
    [session],
  );

  const singledOut = route.value.query.get("message");
  useLayoutEffect(() => {
    const message = document.getElementById(singledOut ?? "");
    following.current = !message;
    message?.scrollIntoView({ block: "center" });
    message?.focus({ preventScroll: true });
  }, [singledOut]);

  const count = useGrowing(messages.length);
  const shown = singledOut ? messages : messages.slice(-count);

  function ask() {
    following.current = true;
    return session.questions.ask();
  }

  return html`<div class="split showing-${route.value.view}">
    <section class="conversation" aria-label=${t().practice.interview}>
      <div class="scroll" ref=${scroller}>
        <div class="transcript">
          <p class="hint centred">${t().scenarios.invented}</p>
          <div role="log" aria-label=${t().interview.transcript} aria-busy=${shown.length < messages.length}>
            ${shown.map(
              (message) =>
                html`<${MessageView} key=${message.id} practiceId=${session.id} message=${message} role=${role}
                  language=${language} singledOut=${message.id === singledOut} onQuote=${onQuote} onPick=${onPick} />`,
            )}
          </div>
          <${PendingQuestion} session=${session} role=${role} />
        </div>
      </div>
      <${Composer} session=${session} first=${messages.length === 1} onAsk=${ask} />
    </section>
    <${NotesPanel} session=${session} notes=${practice.notes} />
  </div>`;
}
