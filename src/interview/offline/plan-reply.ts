import type { Category, Fact, Scenario } from "../../scenario/schema.ts";
import { findFigures } from "../../text/find-figures.ts";
import { cueAfter, cueOnRequest } from "../cues.ts";
import * as form from "../question-form.ts";
import type { Heard, Turn } from "../schema.ts";
import { decide, isAnswerable, LEVELS, nearbySubjects } from "./decide.ts";
import { isFact, type Subject, subjectsWithIds } from "./matcher.ts";
import * as phrases from "./phrases.ts";
import { isDeep, type Ranking, rankSubjects } from "./rank-subjects.ts";
import type { Line } from "./voice.ts";

/** What the offline stakeholder will say: a set line, then any statements, then any cue. */
export type Plan = {
  line?: Line;
  subjects?: Subject[];
  cue?: Fact;
  /** The topics that the reply asks the learner to choose between. */
  options?: Subject[];
  /** The topics behind "That's not what I asked". */
  offered?: Subject[];
  /** The reply whose offer this message took up. */
  settles?: string;
};

type Situation = {
  scenario: Scenario;
  heard: Heard;
  message: string;
  /** The message without its pleasantries. */
  question: string;
  ranking: Ranking;
  /** The ids of the subjects that have been spoken of. */
  said: Set<string>;
};

const MOST_SUBJECTS = 2;

const figuresIn = (text: string) => findFigures(text).filter(({ firm }) => firm);

function hasForeignFigure(text: string, sources: string[]): boolean {
  const known = findFigures(sources.join("\n")).map(({ value }) => value);
  return figuresIn(text).some(({ value }) => !known.includes(value));
}

/** A click on an offered topic sends its text; after "which do you mean?", a short reply will do. */
function settleOffer({ scenario, heard, message, question, ranking }: Situation): Plan | undefined {
  const clicked = ({ topic }: Subject) => form.plain(topic) === form.plain(message);
  const onOffer = ({ options = [], offered = [] }: Turn) => subjectsWithIds(scenario, [...options, ...offered]);
  const offer = heard.turns.findLast((turn) => onOffer(turn).some(clicked));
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
  const positions = phrases.chosenPositions(form.plain(message)) ?? phrases.chosenPositions(question);
  const named = ranking.ranked
    .slice(0, 2)
    .find(({ subject, score }) => options.includes(subject) && score >= LEVELS.ask);
  const subjects =
    positions?.flatMap((at) => options.at(at) ?? []) ??
    (named && !form.isQuestion(question) ? [named.subject] : undefined);
  if (!subjects) return undefined;
  const offered = onOffer(last).filter((option) => !subjects.includes(option));
  return { line: subjects.length > 0 ? undefined : "rephrase", subjects, offered, settles: last.messageId };
}

function pleasantry({ message, question }: Situation): Plan | undefined {
  const line = phrases.withoutPleasantries(message).pleasantry;
  return question || !line ? undefined : { line };
}

function shortcut({ question }: Situation): Plan | undefined {
  if (phrases.asksForTheScript(question)) return { line: "script", offered: [] };
  return phrases.asksForEverything(question) ? { line: "everything", offered: [] } : undefined;
}

/** "Any exceptions?", "What do you mean?" and "Say that again" take their subject from the last reply. */
function followUp({ scenario, heard, question }: Situation): Plan | undefined {
  const last = heard.turns.findLast(({ subjects, cue }) => cue || subjects.length > 0);
  const lastSubjects = subjectsWithIds(scenario, last?.subjects);
  if (phrases.asksToRepeat(question) && lastSubjects.length > 0) return { line: "again", subjects: lastSubjects };
  if (phrases.asksForMore(question) && last) {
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
  const category = phrases.broadCategory(situation.question);
  return category && broadAnswer(situation, category);
}

/** A recap is never simply agreed to: the stakeholder can check its figures, but not its meaning. */
function recap({ scenario, question, ranking, said, heard }: Situation): Plan | undefined {
  const [best] = ranking.ranked;
  const raisesConflict = best && isFact(best.subject) && best.subject.resolves && form.namesContradiction(question);
  if (!form.isRecap(question) || raisesConflict || said.size === 0) return undefined;
  const sources = [scenario.opening, ...subjectsWithIds(scenario, [...said]).map(({ statement }) => statement)];
  const clauses = question.split(/[;。:]|[,.](?!\d)/).filter((clause) => figuresIn(clause).length > 0);

  for (const clause of clauses) {
    const about = rankSubjects(scenario, heard, clause).ranked.find(({ subject }) => said.has(subject.id));
    const clear = about && about.score >= LEVELS.ask && figuresIn(about.subject.statement).length > 0;
    if (!hasForeignFigure(clause, clear && about.score >= 2 * LEVELS.sure ? [about.subject.statement] : sources))
      continue;
    return clear ? { line: "correction", subjects: [about.subject] } : { line: "unknownFigure" };
  }
  return { line: "recap" };
}

/** Where a message has several sentences, each question among them that is clear gets its answer. */
function severalParts({ scenario, heard, question, ranking, said }: Situation): Plan | undefined {
  const parts = form.partsOf(question).filter(form.isQuestion).slice(0, 4);
  const [whole] = ranking.ranked;
  if (form.partsOf(question).length < 2 || (whole && isFact(whole.subject) && whole.subject.resolves)) return undefined;
  const clear = parts.flatMap((part) => {
    const { ranked, other } = rankSubjects(scenario, heard, part);
    const [best] = ranked;
    return best && best.score >= Math.max(LEVELS.part, other.score) ? best.subject : [];
  });
  if (clear.length === 0) return undefined;
  const all = [...new Set([...clear, ...(whole && isAnswerable(whole) ? [whole.subject] : [])])];
  const fresh = all.filter(({ id }) => !said.has(id));
  return { subjects: (fresh.length > 0 ? fresh : all).slice(0, MOST_SUBJECTS) };
}

function singleQuestion({ question, ranking, said }: Situation): Plan {
  if (form.isBareKeywords(question) && question.split(/[\s,、;/]+/).length > 4) return { line: "oneAtATime" };
  const decision = decide(ranking, said);
  if (decision.act === "answer") return { subjects: decision.subjects };
  if (decision.act === "ask") return { line: "which", options: decision.options };
  return {
    line: decision.reason === "not-understood" && form.namesContradiction(question) ? "whichConflict" : decision.reason,
  };
}

/** How an answer begins: by correcting a figure that the learner put forward, or by noting a repeat. */
function leadIn({ question, said }: Situation, subjects: Subject[]): Line | undefined {
  const statements = subjects.map(({ statement }) => statement);
  const putForward = form.isLeading(question) || (form.isYesNo(question) && !form.isSupposing(question));
  if (putForward && figuresIn(statements.join()).length > 0 && hasForeignFigure(question, statements))
    return "correction";
  return subjects.every(({ id }) => said.has(id)) ? "repeat" : undefined;
}

/** The first of these that recognises a message decides the reply. */
const READINGS = [settleOffer, pleasantry, followUp, broadQuestion, recap, shortcut, severalParts];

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
  return { ...plan, line: plan.line ?? leadIn(situation, subjects), cue, offered };
}
