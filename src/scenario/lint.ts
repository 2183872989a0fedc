import { locateAnchors } from "./anchors.ts";
import type { StructureFile, WordingFile } from "./schema.ts";
import type { FieldPath } from "./yaml-lines.ts";

type Mistake = [path: FieldPath, message: string];

export function* structureMistakes({ facts }: StructureFile): Generator<Mistake> {
  if (Object.keys(facts).length === 0) yield [["facts"], "a scenario needs at least one fact"];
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
    }
  }
}

export function* wordingMistakes(wording: WordingFile, structure: StructureFile): Generator<Mistake> {
  for (const id of Object.keys(structure.facts)) {
    if (!Object.hasOwn(wording.facts, id)) yield [["facts"], `"${id}" is in scenario.yaml but has no wording here`];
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
