import type { Fact } from "../scenario/schema.ts";
import type { Heard } from "./schema.ts";

const hidden = (facts: Fact[], { told }: Heard) => facts.filter(({ id, cue }) => cue && !told.includes(id));

const timesSpoken = ({ turns }: Heard, { id }: Fact) => turns.filter(({ cue }) => cue?.factId === id).length;

/** The remark that goes with an answer: the next one, not yet made, under the same surface fact. */
export function cueAfter(answer: Fact[], facts: Fact[], heard: Heard): Fact | undefined {
  const trails = answer.map(({ id, parent }) => parent ?? id);
  return hidden(facts, heard).find(
    (fact) => !answer.includes(fact) && trails.includes(fact.parent ?? "") && timesSpoken(heard, fact) === 0,
  );
}

/** The answer to "any other exceptions?": a new remark on the latest subject that has one, else one made before. */
export function cueOnRequest(facts: Fact[], heard: Heard): Fact | undefined {
  const recency = ({ parent }: Fact) =>
    heard.told.includes(parent ?? "")
      ? heard.told.findLastIndex((id) => id === parent || facts.some((f) => f.id === id && f.parent === parent))
      : -1;
  const candidates = hidden(facts, heard);
  const onTrail = candidates.filter((fact) => recency(fact) >= 0);
  // With no trail open, one remark starts the learner off; asking again and again must not walk them through the rest.
  const startedOff = heard.turns.some(({ cue }) => cue && heard.told.includes(cue.factId));
  return (onTrail.length > 0 || startedOff ? onTrail : candidates).toSorted(
    (a, b) =>
      timesSpoken(heard, a) - timesSpoken(heard, b) || recency(b) - recency(a) || Number(b.rule) - Number(a.rule),
  )[0];
}
