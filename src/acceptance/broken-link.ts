import { type Findings, isHidden } from "../debrief/findings.ts";
import { namesOf } from "../design/findings.ts";
import type { Design } from "../design/schema.ts";
import { LEVELS } from "../interview/offline/decide.ts";
import { isFact } from "../interview/offline/matcher.ts";
import { withoutPleasantries } from "../interview/offline/phrases.ts";
import { rankSubjects } from "../interview/offline/rank-subjects.ts";
import type { Heard, Message } from "../interview/schema.ts";
import type { Item } from "../requirements/schema.ts";
import type { Fact, Scenario } from "../scenario/schema.ts";

/** In the order of the chain. */
export const LINKS = ["never_asked", "not_understood", "not_written", "not_designed", "built_wrong"] as const;

/** `items` are those of the design's own requirements version. */
export type Chain = {
  scenario: Scenario;
  findings: Findings;
  messages: Message[];
  heard: Heard;
  items: Item[];
  design: Design;
  /** An agent in code names no items, so its chain has no link to a design. */
  inCode: boolean;
};

/** A runner-up this close to the subject that was answered may as well have been the one meant. */
const AS_LIKELY = 0.85;

/** By fact id, the offline questions that were most likely about it and did not get it. */
function missedQuestions({ scenario, messages, heard }: Chain): Map<string, string> {
  const missed = new Map<string, string>();
  const settled = new Set(heard.turns.map(({ settles }) => settles));
  for (const turn of heard.turns) {
    const at = messages.findIndex(({ id }) => id === turn.messageId);
    const [question, reply] = [messages[at - 1], messages[at]];
    if (!question || reply?.mode !== "offline" || turn.kind === "small-talk" || turn.settles || settled.has(reply.id))
      continue;
    const { ranked } = rankSubjects(scenario, { told: [], turns: [] }, withoutPleasantries(question.text).rest);
    const least = Math.max(LEVELS.ask, AS_LIKELY * (ranked[0]?.score ?? 0));
    const meant = ranked
      .filter(({ subject, score }) => isFact(subject) && score >= least)
      .map(({ subject }) => subject.id);
    for (const id of [...(turn.options ?? []), ...meant]) missed.set(id, question.id);
  }
  return missed;
}

/** Returns the function that follows one fact along the chain to the first link that is missing. */
export function linkTracer(chain: Chain) {
  const { scenario, findings, items, design } = chain;
  let missed: Map<string, string> | undefined;

  return (fact: Fact) => {
    const carriers = items.filter(({ facts }) => facts.includes(fact.id));
    const itemIds = carriers.map(({ id }) => id);
    const stepIds = design.steps.filter(({ serves }) => serves.some((id) => itemIds.includes(id))).map(({ id }) => id);
    const heardIn = findings.firstHeard.get(fact.id)?.messageId;
    if (!heardIn) missed ??= missedQuestions(chain);
    const askedIn = heardIn ? undefined : missed?.get(fact.id);
    const broken = [
      !heardIn && !askedIn,
      !heardIn,
      itemIds.length === 0,
      stepIds.length === 0 && !chain.inCode,
      true,
    ].indexOf(true);
    return {
      link: LINKS[broken] ?? "built_wrong",
      category: fact.category,
      /** The wall: a hidden fact shows its category and no more. */
      statement: isHidden(findings, fact.id) ? undefined : fact.statement,
      messageId: heardIn ?? askedIn,
      itemIds,
      steps: namesOf(design, stepIds, scenario.language),
    };
  };
}

export type BrokenLink = ReturnType<ReturnType<typeof linkTracer>>;
