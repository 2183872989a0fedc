import type { Language } from "../../text/language.ts";
import type { Span } from "../../text/span.ts";
import type { Heard, Reply } from "../schema.ts";
import { isFact, type Subject } from "./matcher.ts";
import type { Plan } from "./plan.ts";
import { LINES } from "./voice.ts";

const idsOf = (subjects: Subject[]) => subjects.map(({ id }) => id);

/** Puts a plan into words. Statements are spoken as written, so their spans are known without looking for anchors. */
export function speak(plan: Plan, heard: Heard, language: Language): Reply {
  const { subjects = [], options = [], offered = [], excerpt, cue, settles } = plan;
  const line = plan.line && LINES[plan.line === "which" && options.length > 1 ? "whichOf" : plan.line];
  const reply: Reply = {
    kind: line?.kind ?? "statement",
    text: "",
    marks: [],
    disclosures: [],
    turn: { subjects: idsOf(subjects), options: idsOf(options), offered: idsOf(offered), settles },
  };

  function say(words: string, gap = language === "en" ? " " : ""): Span {
    reply.text += (reply.text && gap) + words;
    return { start: reply.text.length - words.length, end: reply.text.length };
  }

  if (line) {
    const wordings = line[language];
    const used = heard.turns.filter(({ kind }) => kind === line.kind).length;
    say(wordings[plan.line === "greeting" ? Math.sign(heard.turns.length) : used % wordings.length] ?? "");
  }
  for (const [index, subject] of subjects.entries()) {
    const span = say(subject.statement.slice(excerpt?.start, excerpt?.end), index > 0 ? "\n\n" : undefined);
    if (isFact(subject)) reply.disclosures.push({ factId: subject.id, ...span });
    else if (!excerpt) reply.marks.push({ kind: "background", category: subject.category, ...span });
  }
  if (cue?.cue) reply.turn.cue = { factId: cue.id, ...say(cue.cue, subjects.length > 0 ? "\n\n" : undefined) };
  for (const [index, { topic }] of options.entries()) {
    const { end } = say(`${index + 1}. ${topic}`, "\n");
    reply.marks.push({ kind: "option", start: end - topic.length, end });
  }
  return reply;
}
