import { fillBoth, inBoth } from "../text/fill.ts";
import type { Localised } from "../text/language.ts";
import { locateAnchors } from "./anchors.ts";
import type { StructureFile, WordingFile } from "./schema.ts";
import { MISTAKES } from "./wording.ts";
import type { FieldPath } from "./yaml-lines.ts";

type Mistake = [path: FieldPath, message: Localised];

/** Of facts, and of background entries. The offline matcher's memory grows with both. */
const MOST_SUBJECTS = 100;

export function* structureMistakes({ facts }: StructureFile): Generator<Mistake> {
  const count = Object.keys(facts).length;
  if (count === 0 || count > MOST_SUBJECTS)
    return yield [["facts"], fillBoth(MISTAKES.factCount, { limit: MOST_SUBJECTS })];
  for (const [id, fact] of Object.entries(facts)) {
    const at = (field: string) => ["facts", id, field];
    for (const field of ["parent", "conflictsWith", "resolves"] as const) {
      for (const other of [fact[field] ?? []].flat()) {
        if (other === id || !Object.hasOwn(facts, other))
          yield [at(field), fillBoth(MISTAKES.notAnotherFact, { id: other })];
      }
    }
    if (fact.parent && facts[fact.parent]?.parent) yield [at("parent"), MISTAKES.grandparent];
    if ((fact.trait === "conflict") !== Boolean(fact.conflictsWith)) {
      yield [at("trait"), MISTAKES.loneConflict];
    } else if (fact.conflictsWith && facts[fact.conflictsWith]?.conflictsWith !== id) {
      yield [at("conflictsWith"), fillBoth(MISTAKES.oneSidedConflict, { id: fact.conflictsWith })];
    }
    if ((fact.trait === "resolution") !== Boolean(fact.resolves)) {
      yield [at("trait"), MISTAKES.loneResolution];
    } else if (fact.resolves && facts[fact.resolves[0] ?? ""]?.conflictsWith !== fact.resolves[1]) {
      yield [at("resolves"), MISTAKES.noConflict];
    }
  }
}

export function* wordingMistakes(wording: WordingFile, structure: StructureFile): Generator<Mistake> {
  for (const field of ["facts", "background"] as const) {
    if (Object.keys(wording[field]).length > MOST_SUBJECTS)
      return yield [[field], fillBoth(MISTAKES.tooManyEntries, { limit: MOST_SUBJECTS })];
  }
  for (const id of Object.keys(structure.facts).slice(0, MOST_SUBJECTS)) {
    if (!Object.hasOwn(wording.facts, id)) yield [["facts"], fillBoth(MISTAKES.noWording, { id })];
  }
  for (const [id, fact] of Object.entries(wording.facts)) {
    if (!Object.hasOwn(structure.facts, id)) yield [["facts", id], MISTAKES.notInStructure];
    for (const [index, places] of locateAnchors(fact.statement, fact.anchors).entries()) {
      if (places.length > 0) continue;
      const anchor = inBoth((language) => fact.anchors[index]?.join({ en: " or ", zh: " 或 " }[language]) ?? "");
      yield [["facts", id, "anchors", index], fillBoth(MISTAKES.anchorNotStated, { anchor })];
    }
  }
  for (const id of Object.keys(wording.background)) {
    if (Object.hasOwn(structure.facts, id)) yield [["background", id], MISTAKES.idOfAFact];
  }
}
