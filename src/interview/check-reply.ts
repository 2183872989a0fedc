import { type AnchorMatch, matchAnchors } from "../scenario/anchors.ts";
import type { Fact, Scenario } from "../scenario/schema.ts";
import { findFigures } from "../text/find-figures.ts";
import type { Localised } from "../text/language.ts";
import { similarity } from "../text/similarity.ts";
import { findSpan, type Span, sentenceSpans } from "../text/span.ts";
import type { Mark, Reply } from "./schema.ts";

const EXACT_WORDING: Localised = { en: "Exact wording: ", zh: "准确表述：" };

function locate(text: string, fact: Fact): AnchorMatch {
  const span = findSpan(text, fact.statement);
  const match: AnchorMatch = span ? { stated: "all", span } : matchAnchors(text, fact.anchors);
  // One word may be chance ("I may not know" has "May"), unless the reply also resembles the fact.
  return match.stated === "one word" && similarity(text, fact.statement) > 0.12 ? { stated: "some" } : match;
}

function unsupportedFigures(text: string, scenario: Scenario, disclosed: Fact[]): Mark[] {
  const statements = [...scenario.background, ...disclosed].map(({ statement }) => statement);
  const sources = [scenario.persona, scenario.opening, ...statements].join("\n");
  const known = new Set(findFigures(sources).map(({ value }) => value));
  return findFigures(text)
    .filter(({ firm, value }) => firm && !known.has(value))
    .map(({ start, end }) => ({ kind: "unsupported-figure", start, end }));
}

function locateCue(text: string, cue: string): Span | undefined {
  return (
    findSpan(text, cue) ?? sentenceSpans(text).find(({ start, end }) => similarity(text.slice(start, end), cue) > 0.4)
  );
}

/** What the stakeholder's model was given. `cued` is the deep fact whose cue it was asked to end with. */
export type Given = { told: Fact[]; chosen: Fact[]; cued?: Fact };

/** Finds what a model's reply really stated, completes facts that it stated in part, and marks figures it made up. */
export function checkLiveReply(spoken: string, scenario: Scenario, { told, chosen, cued }: Given): Reply {
  const reply: Reply = { kind: "statement", text: spoken, marks: [], disclosures: [], turn: { subjects: [] } };
  function append(words: string): Span {
    reply.text += `\n\n${words}`;
    return { start: reply.text.length - words.length, end: reply.text.length };
  }

  const stated = [...new Set([...chosen, ...told])]
    .map((fact) => ({ fact, match: locate(spoken, fact) }))
    .filter(({ fact, match }) => match.stated === "all" || (match.stated === "some" && chosen.includes(fact)));
  reply.turn.subjects = stated.map(({ fact }) => fact.id);
  reply.marks = unsupportedFigures(spoken, scenario, [...told, ...stated.map(({ fact }) => fact)]);

  if (cued?.cue) {
    // A deep fact would be unfair without its cue, so one that the model left out of an answer is added.
    const answered = stated.length > 0 || chosen.length === 0;
    const span = locateCue(spoken, cued.cue) ?? (answered ? append(cued.cue) : undefined);
    reply.turn.cue = span && { factId: cued.id, ...span };
  }

  for (const { fact, match } of stated) {
    if (match.stated === "all") {
      reply.disclosures.push({ factId: fact.id, ...match.span });
      continue;
    }
    const { start, end } = append(EXACT_WORDING[scenario.language] + fact.statement);
    reply.marks.push({ kind: "exact-wording", start, end });
    reply.disclosures.push({ factId: fact.id, start: end - fact.statement.length, end });
  }
  return reply;
}
