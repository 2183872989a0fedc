import { locateAnchors } from "./anchors.ts";
import type { StructureFile, WordingFile } from "./schema.ts";
import type { FieldPath } from "./yaml-lines.ts";

type Mistake = [path: FieldPath, message: string];

/** Of facts, and of background entries. The offline matcher's memory grows with both. */
const MOST_SUBJECTS = 100;

export function* structureMistakes({ facts }: StructureFile): Generator<Mistake> {
  const count = Object.keys(facts).length;
  if (count === 0 || count > MOST_SUBJECTS) return yield [["facts"], `a scenario has from 1 to ${MOST_SUBJECTS} facts`];
  for (const [id, fact] of Object.entries(facts)) {
    const at = (field: string) => ["facts", id, field];
    for (const field of ["parent", "conflictsWith", "resolves"] as const) {
      for (const other of [fact[field] ?? []].flat()) {
        if (other === id || !Object.hasOwn(facts, other)) yield [at(field), `"${other}" is not another fact's id`];
      }
    }
    if (fact.parent && facts[fact.parent]?.parent) yield [at("parent"), "a parent cannot have a parent of its own"];
    if ((fact.trait === "conflict") !== Boolean(fact.conflictsWith)) {
      yield [at("trait"), '"trait: conflict" and "conflictsWith" go together'];
    } else if (fact.conflictsWith && facts[fact.conflictsWith]?.conflictsWith !== id) {
      yield [at("conflictsWith"), `"${fact.conflictsWith}" must name this fact in its own conflictsWith`];
    }
    if ((fact.trait === "resolution") !== Boolean(fact.resolves)) {
      yield [at("trait"), '"trait: resolution" and "resolves" go together'];
    } else if (fact.resolves && facts[fact.resolves[0] ?? ""]?.conflictsWith !== fact.resolves[1]) {
      yield [at("resolves"), "these two facts must name each other in conflictsWith"];
    }
  }
}

export function* wordingMistakes(wording: WordingFile, structure: StructureFile): Generator<Mistake> {
  for (const field of ["facts", "background"] as const) {
    if (Object.keys(wording[field]).length > MOST_SUBJECTS) return yield [[field], `${MOST_SUBJECTS} entries at most`];
  }
  for (const id of Object.keys(structure.facts).slice(0, MOST_SUBJECTS)) {
    if (!Object.hasOwn(wording.facts, id))
      yield [
        ["facts"],
        `"${id}" is in scenario.yaml but has no wording here; add it, or delete this file if the other language is enough`,
      ];
  }
  for (const [id, fact] of Object.entries(wording.facts)) {
    if (!Object.hasOwn(structure.facts, id)) yield [["facts", id], "this fact is not in scenario.yaml"];
    for (const [index, places] of locateAnchors(fact.statement, fact.anchors).entries()) {
      if (places.length > 0) continue;
      yield [["facts", id, "anchors", index], `the statement does not contain ${fact.anchors[index]?.join(" or ")}`];
    }
  }
  for (const id of Object.keys(wording.background)) {
    if (Object.hasOwn(structure.facts, id)) yield [["background", id], "a fact already has this id"];
  }
}
