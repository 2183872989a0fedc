import type { Scenario } from "../../src/scenario/schema.ts";

const THRESHOLD = 0.1;

function gramsOf(text: string): string[] {
  const units = text.toLowerCase().match(/\p{Script=Han}|[a-z0-9]+/gu) ?? [];
  return [...units, ...units.slice(1).map((unit, index) => `${units[index]} ${unit}`)];
}

/** The usual alternative: plain TF-IDF cosine against each fact's topic, statement and one sample question. */
export function plainTfIdf({ facts }: Scenario): (question: string) => string[] {
  const documents = facts.map(({ topic, statement, questions }) => gramsOf([topic, statement, questions[0]].join(" ")));
  const rarity = (gram: string) =>
    1 + Math.log((documents.length + 1) / (documents.filter((grams) => grams.includes(gram)).length + 1));

  function vectorOf(grams: string[]): Map<string, number> {
    const weights = new Map<string, number>();
    for (const gram of grams) weights.set(gram, (weights.get(gram) ?? 0) + rarity(gram));
    const length = Math.hypot(...weights.values());
    return new Map(Array.from(weights, ([gram, weight]) => [gram, weight / length]));
  }

  const vectors = documents.map(vectorOf);
  return (question) => {
    const asked = [...vectorOf(gramsOf(question))];
    const scores = vectors.map((vector) =>
      asked.reduce((sum, [gram, weight]) => sum + weight * (vector.get(gram) ?? 0), 0),
    );
    const best = Math.max(...scores);
    return facts.filter((_, index) => best >= THRESHOLD && index === scores.indexOf(best)).map(({ id }) => id);
  };
}
