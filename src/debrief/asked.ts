import { withoutPleasantries } from "../interview/offline/phrases.ts";
import type { Heard, Message, Turn } from "../interview/schema.ts";
import { type Findings, isEarned } from "./findings.ts";

/** A question of the learner's own, with all that came of it. */
export type Asked = {
  id: string;
  text: string;
  /** Whether the stakeholder took it the right way, at once or after a topic was picked. */
  understood: boolean;
  turns: (Turn & { messageId: string })[];
  /** The ids of the facts that it brought out for the first time. */
  found: string[];
};

/** Greetings and thanks are left out, and picking a topic belongs to the question that the topic was offered for. */
export function questionsAsked(messages: Message[], { turns }: Heard, findings: Findings): Asked[] {
  const turnOf = new Map(turns.map((turn) => [turn.messageId, turn]));
  const owners = new Map<string | undefined, Asked>();
  for (const [index, { id, text }] of messages.entries()) {
    const turn = turnOf.get(messages[index + 1]?.id ?? "");
    if (!turn || (!turn.settles && !withoutPleasantries(text).rest)) continue;
    const asked = owners.get(turn.settles) ?? { id, text, understood: false, turns: [], found: [] };
    owners.set(turn.messageId, asked);
    asked.understood = turn.kind !== "not-understood" && turn.kind !== "clarifying";
    asked.turns.push(turn);
  }
  for (const { factId, messageId } of findings.firstHeard.values()) {
    if (isEarned(findings, factId)) owners.get(messageId)?.found.push(factId);
  }
  return [...new Set(owners.values())];
}

/** Facts found after each question. One that the stakeholder did not understand is not counted. */
export function curveOf(questions: Asked[]) {
  let found = 0;
  return questions
    .filter((asked) => asked.understood || asked.found.length > 0)
    .map((asked) => {
      found += asked.found.length;
      return { messageId: asked.id, found };
    });
}
