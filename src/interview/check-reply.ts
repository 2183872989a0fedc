import { type AnchorMatch, matchAnchors } from "../scenario/anchors.ts";
import type { Fact, Scenario } from "../scenario/schema.ts";
import { findFigures } from "../text/find-figures.ts";
import type { Localised } from "../text/language.ts";
import { findSpan } from "../text/span.ts";
import type { Mark, Reply } from "./schema.ts";

const EXACT_WORDING: Localised = { en: "Exact wording: ", zh: "准确表述：" };

function locate(text: string, fact: Fact): AnchorMatch {
  const span = findSpan(text, fact.statement);
  return span ? { stated: "all", span } : matchAnchors(text, fact.anchors);
}

function unsupportedFigures(text: string, scenario: Scenario, disclosed: Fact[]): Mark[] {
  const statements = [...scenario.background, ...disclosed].map(({ statement }) => statement);
  const sources = [scenario.persona, scenario.opening, ...statements].join("\n");
  const known = new Set(findFigures(sources).map(({ value }) => value));
  return findFigures(text)
    .filter(({ firm, value }) => firm && !known.has(value))
    .map(({ start, end }) => ({ kind: "unsupported-figure", start, end }));
}

/** Finds what a model's reply really stated, completes facts that it stated in part, and marks figures it made up. */
export function checkLiveReply(spoken: string, scenario: Scenario, facts: { told: Fact[]; chosen: Fact[] }): Reply {
  const reply: Reply = { kind: "statement", text: spoken, marks: [], disclosures: [] };
  const disclosed = [...facts.told];

  for (const fact of new Set([...facts.chosen, ...facts.told])) {
    const match = locate(spoken, fact);
    if (match.stated === "all") {
      reply.disclosures.push({ factId: fact.id, ...match.span });
      disclosed.push(fact);
    } else if (match.stated === "some" && facts.chosen.includes(fact)) {
      const start = reply.text.length + 2;
      reply.text += `\n\n${EXACT_WORDING[scenario.language]}${fact.statement}`;
      const end = reply.text.length;
      reply.marks.push({ kind: "exact-wording", start, end });
      reply.disclosures.push({ factId: fact.id, start: end - fact.statement.length, end });
      disclosed.push(fact);
    }
  }
  return { ...reply, marks: [...unsupportedFigures(spoken, scenario, disclosed), ...reply.marks] };
}
