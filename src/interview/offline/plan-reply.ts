import type { Category, Scenario } from "../../scenario/schema.ts";
import { type Span, sentenceSpans } from "../../text/span.ts";
import { cueAfter, cueOnRequest } from "../cues.ts";
import * as form from "../question-form.ts";
import type { Heard, Turn } from "../schema.ts";
import { answerRecap, correctFigure, needsCorrecting } from "./check-figures.ts";
import { decide, isAnswerable, LEVELS, nearbySubjects } from "./decide.ts";
import { isFact, matcherFor, type Subject, subjectsWithIds } from "./matcher.ts";
import * as phrases from "./phrases.ts";
import type { Plan, Situation } from "./plan.ts";
import { isDeep, lastAnswer, rankSubjects } from "./rank-subjects.ts";

const MOST_SUBJECTS = 2;
const MOST_KEYWORDS = 5;

/** A click on an offered topic sends its text; after "which do you mean?", a short reply will do. */
function settleOffer({ scenario, heard, message, question, ranking }: Situation): Plan | undefined {
  const typed = form.plain(message);
  const clicked = ({ topic }: Subject) => form.plain(topic) === typed;
  const onOffer = ({ options = [], offered = [] }: Turn) => subjectsWithIds(scenario, [...options, ...offered]);
  const isTopic = [...scenario.facts, ...scenario.background].some(clicked);
  const offer = isTopic && heard.turns.findLast((turn) => onOffer(turn).some(clicked));
  if (offer) {
    const offered = onOffer(offer);
    return {
      subjects: offered.filter(clicked),
      offered: offered.filter((other) => !clicked(other)),
      settles: offer.messageId,
    };
  }

  const last = heard.turns.at(-1);
  if (last?.kind !== "clarifying") return undefined;
  const options = subjectsWithIds(scenario, last.options);
  const positions = phrases.chosenPositions(typed) ?? phrases.chosenPositions(question);
  const named = ranking.ranked
    .slice(0, 2)
    .find(({ subject, score }) => options.includes(subject) && score >= LEVELS.ask);
  const subjects =
    positions?.flatMap((at) => options.at(at) ?? []) ??
    (named && !form.isQuestion(question) && !/[?]/.test(question) ? [named.subject] : undefined);
  if (!subjects) return undefined;
  const offered = onOffer(last).filter((option) => !subjects.includes(option));
  return { line: subjects.length > 0 ? undefined : "rephrase", subjects, offered, settles: last.messageId };
}

function pleasantry({ message, question }: Situation): Plan | undefined {
  const line = phrases.withoutPleasantries(message).pleasantry;
  return question || !line ? undefined : { line };
}

function shortcut({ question, ranking }: Situation): Plan | undefined {
  if (phrases.asksForTheScript(question)) return { line: "script", offered: [] };
  if (!phrases.asksForEverything(question)) return undefined;
  // "All the rules for damaged goods" names a subject.
  const [best] = ranking.ranked;
  return best && isAnswerable(best) && !isDeep(best.subject) ? { subjects: [best.subject] } : { line: "everything" };
}

/** "Any exceptions?", "What do you mean?" and "Say that again" take their subject from the last reply. */
function followUp({ scenario, heard, question }: Situation): Plan | undefined {
  const last = lastAnswer(heard);
  const lastSubjects = subjectsWithIds(scenario, last?.subjects);
  if (phrases.asksToRepeat(question) && lastSubjects.length > 0) return { line: "again", subjects: lastSubjects };
  const ownSubject = scenario.facts.some((fact) => !isDeep(fact) && form.plain(fact.questions[0] ?? "") === question);
  const pinsDown =
    phrases.asksToPinDown(question) && lastSubjects.some((subject) => isFact(subject) && subject.trait === "vague");
  if (last && !ownSubject && (pinsDown || phrases.asksForMore(question))) {
    if (last.cue && !heard.told.includes(last.cue.factId))
      return { subjects: subjectsWithIds(scenario, [last.cue.factId]) };
    const cue = cueAfter(lastSubjects.filter(isFact), scenario.facts, heard);
    return cue ? { line: "aside", cue } : { line: "noMoreDetail" };
  }
  if (!phrases.asksForExceptions(question) || phrases.broadCategory(question)) return undefined;
  const cue = cueOnRequest(scenario.facts, heard);
  return cue ? { line: "aside", cue } : { line: "nothingMore" };
}

function broadAnswer({ scenario, heard, ranking, said }: Situation, category: Category): Plan {
  const surface = ranking.ranked.filter(
    ({ subject }) => subject.category === category && !isDeep(subject) && !said.has(subject.id),
  );
  // Facts come before background, and what the stakeholder does not know comes last of the facts.
  const order = ({ subject }: (typeof surface)[number]) => (!isFact(subject) ? 2 : subject.trait === "unknown" ? 1 : 0);
  const [first] = surface.toSorted((a, b) => order(a) - order(b));
  if (first && isFact(first.subject)) return { subjects: [first.subject] };
  const cue = cueOnRequest(
    scenario.facts.filter((fact) => fact.category === category),
    heard,
  );
  if (cue && heard.turns.every((turn) => turn.cue?.factId !== cue.id)) return { line: "aside", cue };
  return first ? { subjects: [first.subject] } : { line: "nothingMore" };
}

function broadQuestion(situation: Situation): Plan | undefined {
  const { scenario, question, said } = situation;
  const category = phrases.broadCategory(question);
  const begun = scenario.facts.some((fact) => fact.category === category && said.has(fact.id));
  // A bare heading opens a subject, but it takes a question to go on with it.
  if (begun && form.isBareKeywords(question) && !question.endsWith("?")) return { line: "askSomething" };
  return category && broadAnswer(situation, category);
}

/** Where a message asks two things, each that is clear gets its answer. */
function severalParts({ scenario, heard, question, ranking, said }: Situation): Plan | undefined {
  const [whole] = ranking.ranked;
  if (whole && isFact(whole.subject) && whole.subject.resolves) return undefined;
  const clearIn = (parts: string[], level: number) =>
    parts.slice(0, 4).flatMap((part) => {
      const { ranked, other } = rankSubjects(scenario, heard, part);
      const [best] = ranked;
      if (!best || best.score < Math.max(level, other.score)) return [];
      // Out of its sentence, "and who does that?" resembles anything, so the whole message has to agree.
      const inWhole = ranking.ranked.find(({ subject }) => subject === best.subject)?.score ?? 0;
      const agrees = inWhole >= Math.max(LEVELS.unrivalled, (whole?.score ?? 0) * LEVELS.alike);
      return agrees || best.score >= LEVELS.plain ? best.subject : [];
    });

  const parts = form.partsOf(question);
  const clear =
    parts.length > 1
      ? clearIn(parts.filter(form.isQuestion), LEVELS.part)
      : clearIn(form.halvesOf(question), LEVELS.half);
  if (clear.length < (parts.length > 1 ? 1 : 2)) return undefined;
  const all = [...new Set([...clear, ...(whole && isAnswerable(whole) ? [whole.subject] : [])])];
  const fresh = all.filter(({ id }) => !said.has(id));
  return { subjects: (fresh.length > 0 ? fresh : all).slice(0, MOST_SUBJECTS) };
}

function singleQuestion({ scenario, heard, question, ranking, said }: Situation): Plan {
  if (form.isBareKeywords(question) && question.split(/[\s,、;/-]+/).length > MOST_KEYWORDS)
    return { line: "oneAtATime" };
  const decision = decide(ranking, said, lastAnswer(heard)?.cue?.factId);
  if (decision.act === "answer") return { subjects: decision.subjects };

  const current = subjectsWithIds(scenario, heard.turns.at(-1)?.subjects).slice(0, 1);
  const nothingElse =
    decision.act === "ask" ? decision.options[0] === current[0] : decision.reason === "not-understood";
  if (current.length > 0 && nothingElse && form.isElliptical(question))
    return { line: "sameSubject", subjects: current };
  if (decision.act === "ask") return { line: "which", options: decision.options };
  return {
    line: decision.reason === "not-understood" && form.namesContradiction(question) ? "whichConflict" : decision.reason,
  };
}

/** Asked about one part of what was said before, a person repeats only that part. */
function excerptFor({ scenario, question }: Situation, { statement }: Subject): Span | undefined {
  const { likeness } = matcherFor(scenario);
  const [best, next] = sentenceSpans(statement)
    .map((span) => ({ span, score: likeness(question, [statement.slice(span.start, span.end)]) }))
    .sort((a, b) => b.score - a.score);
  return best && next && best.score > LEVELS.ask + 2 * next.score ? best.span : undefined;
}

/** How an answer begins: by correcting a figure that the learner put forward, or by noting a repeat. */
function leadIn(situation: Situation, subjects: Subject[]): Pick<Plan, "line" | "excerpt"> {
  if (needsCorrecting(situation, subjects)) return { line: "correction" };
  if (!subjects.every(({ id }) => situation.said.has(id))) return {};
  const [only] = subjects.length === 1 ? subjects : [];
  return { line: "repeat", excerpt: only && excerptFor(situation, only) };
}

/** The first of these that recognises a message decides the reply. */
const READINGS = [settleOffer, pleasantry, followUp, broadQuestion, answerRecap, shortcut, correctFigure, severalParts];

export function planReply(scenario: Scenario, heard: Heard, message: string): Plan {
  const question = phrases.withoutPleasantries(message).rest;
  const said = new Set([...heard.told, ...heard.turns.flatMap(({ subjects }) => subjects)]);
  const situation = { scenario, heard, message, question, said, ranking: rankSubjects(scenario, heard, question) };

  const plan =
    READINGS.reduce<Plan | undefined>((found, read) => found ?? read(situation), undefined) ??
    singleQuestion(situation);
  const { subjects = [] } = plan;
  const offered = plan.offered ?? nearbySubjects(situation.ranking, plan.options ?? subjects);
  if (subjects.length === 0) return { ...plan, offered };
  const cue = cueAfter(subjects.filter(isFact), scenario.facts, heard);
  return { ...plan, ...(plan.line ? {} : leadIn(situation, subjects)), cue, offered };
}
