import type { Background, Fact, Scenario } from "../../scenario/schema.ts";
import type { Localised } from "../../text/language.ts";
import type { Reply } from "../schema.ts";

export type Plan = { subject?: Fact | Background };

const NOT_UNDERSTOOD: Localised = {
  en: "Sorry, I didn't follow that. Could you ask it another way?",
  zh: "不好意思，我没听明白。能换个说法再问一遍吗？",
};

function grams(text: string): Set<string> {
  const units = text.toLowerCase().match(/\p{Script=Han}|[a-z0-9]+/gu) ?? [];
  return new Set([...units, ...units.slice(1).map((unit, index) => units[index] + unit)]);
}

/** Picks the subject with the most similar sample question. */
export function planReply(scenario: Scenario, question: string): Plan {
  const asked = grams(question);
  let best = { score: 0.3, subject: undefined as Plan["subject"] };
  for (const subject of [...scenario.facts, ...scenario.background]) {
    for (const sample of [subject.topic, ...subject.questions].map(grams)) {
      const score = [...asked].filter((gram) => sample.has(gram)).length / Math.sqrt(asked.size * sample.size);
      if (score > best.score) best = { score, subject };
    }
  }
  return { subject: best.subject };
}

export function speak({ subject }: Plan, scenario: Scenario): Reply {
  if (!subject) return { kind: "not-understood", text: NOT_UNDERSTOOD[scenario.language], marks: [], disclosures: [] };
  const span = { start: 0, end: subject.statement.length };
  const reply = { kind: "statement" as const, text: subject.statement, marks: [], disclosures: [] };
  return "anchors" in subject
    ? { ...reply, disclosures: [{ factId: subject.id, ...span }] }
    : { ...reply, marks: [{ kind: "background", category: subject.category, ...span }] };
}
