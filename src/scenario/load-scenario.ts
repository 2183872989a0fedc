import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { Language } from "../text/language.ts";
import { structureMistakes, wordingMistakes } from "./lint.ts";
import { Scenario, StructureFile, WordingFile } from "./schema.ts";
import { type Problem, readYamlFile } from "./yaml-file.ts";

export type LoadedScenario = { scenario?: Scenario; problems: Problem[] };

const wordingPath = (folder: string, language: Language) => join(folder, `${language}.yaml`);

export const languagesIn = (folder: string): Language[] =>
  Language.options.filter((language) => existsSync(wordingPath(folder, language)));

/** Reads one language of a scenario's folder. The folder's name is the scenario's id. */
export function loadScenario(folder: string, language: Language): LoadedScenario {
  const structureFile = readYamlFile(join(folder, "scenario.yaml"), StructureFile);
  const wordingFile = readYamlFile(wordingPath(folder, language), WordingFile);
  const { data: structure } = structureFile;
  const { data: wording } = wordingFile;
  if (!structure || !wording) return { problems: [...structureFile.problems, ...wordingFile.problems] };

  const problems = [
    ...Array.from(structureMistakes(structure), (mistake) => structureFile.problemAt(...mistake)),
    ...Array.from(wordingMistakes(wording, structure), (mistake) => wordingFile.problemAt(...mistake)),
  ];
  if (problems.length > 0) return { problems };

  const scenario = Scenario.parse({
    ...wording,
    id: basename(folder),
    language,
    facts: Object.entries(structure.facts).map(([id, fact]) => ({ id, ...fact, ...wording.facts[id] })),
    background: Object.entries(wording.background).map(([id, entry]) => ({ id, ...entry })),
  });
  return { scenario, problems };
}
