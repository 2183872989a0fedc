import { type Features, featuresOf } from "./features.ts";

/** A unit-length TF-IDF vector, as the ids and values of its known features. */
type Vector = { ids: number[]; values: number[] };

const PASSES = 5;
const REGULARISATION = 1;
/** A step through the examples that mixes the classes, the same way each time. */
const STRIDE = 7919;

/**
 * One linear classifier for each list of examples, trained together: a squared-hinge SVM, by dual coordinate descent.
 * Unlike nearest-neighbour matching, it learns which words tell two neighbouring subjects apart.
 */
export function trainClassifier(examplesByClass: string[][]) {
  const classes = examplesByClass.length;
  const examples = examplesByClass.flatMap((texts, label) =>
    texts.map((text) => ({ label, features: featuresOf(text) })),
  );

  const vocabulary = new Map<string, { id: number; count: number }>();
  for (const { features } of examples) {
    for (const name of features.keys()) {
      const entry = vocabulary.get(name);
      if (entry) entry.count++;
      else vocabulary.set(name, { id: vocabulary.size, count: 1 });
    }
  }

  /** Unknown words count towards the length, so a question that is mostly about something else scores low. */
  function vectorOf(features: Features): Vector {
    const vector: Vector = { ids: [], values: [] };
    let squares = 0;
    for (const [name, weight] of features) {
      const entry = vocabulary.get(name);
      const value = weight * (1 + Math.log((examples.length + 1) / ((entry?.count ?? 0) + 1)));
      squares += value * value;
      if (!entry) continue;
      vector.ids.push(entry.id);
      vector.values.push(value);
    }
    return { ids: vector.ids, values: vector.values.map((value) => value / Math.sqrt(squares)) };
  }

  const weights = new Float32Array(vocabulary.size * classes);

  function scoresOf({ ids, values }: Vector): Float64Array {
    const scores = new Float64Array(classes);
    for (let index = 0; index < ids.length; index++) {
      const row = (ids[index] ?? 0) * classes;
      const value = values[index] ?? 0;
      for (let label = 0; label < classes; label++)
        scores[label] = (scores[label] ?? 0) + value * (weights[row + label] ?? 0);
    }
    return scores;
  }

  const training = examples
    .map(({ label, features }, index) => ({ label, ...vectorOf(features), dual: new Float32Array(classes), index }))
    .sort((a, b) => ((a.index * STRIDE) % 1009) - ((b.index * STRIDE) % 1009));

  for (let pass = 0; pass < PASSES; pass++) {
    for (const example of training) {
      const { ids, values, dual } = example;
      const scores = scoresOf(example);
      for (let label = 0; label < classes; label++) {
        const own = label === example.label;
        const held = dual[label] ?? 0;
        const wanted = (Number(own) - (scores[label] ?? 0) - REGULARISATION * held) / (1 + REGULARISATION);
        const step = own ? Math.max(wanted, -held) : Math.min(wanted, -held);
        if (step === 0) continue;
        dual[label] = held + step;
        for (let index = 0; index < ids.length; index++) {
          const at = (ids[index] ?? 0) * classes + label;
          weights[at] = (weights[at] ?? 0) + step * (values[index] ?? 0);
        }
      }
    }
  }

  return {
    /** For each class, about 1 for a text like its examples and about 0 for an unrelated one. */
    score: (text: string) => scoresOf(vectorOf(featuresOf(text))),

    /** The highest cosine between a text and any of `others`. */
    likeness(text: string, others: string[]): number {
      const { ids, values } = vectorOf(featuresOf(text));
      const own = new Map(ids.map((id, index) => [id, values[index] ?? 0]));
      const cosine = (other: Vector) =>
        other.ids.reduce((sum, id, i) => sum + (own.get(id) ?? 0) * (other.values[i] ?? 0), 0);
      return Math.max(0, ...others.map((other) => cosine(vectorOf(featuresOf(other)))));
    },
  };
}
