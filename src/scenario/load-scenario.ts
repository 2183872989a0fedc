import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Language } from "../text/language.ts";
import { structureMistakes, wordingMistakes } from "./lint.ts";
import { loadWorld, WORLD_FILES } from "./load-world.ts";
import { Scenario, StructureFile, WordingFile } from "./schema.ts";
import { MISTAKES } from "./wording.ts";
import { describeProblem, type Problem, readYamlFile } from "./yaml-file.ts";

export type LoadedScenario = { scenario?: Scenario; problems: Problem[] };

/** One scenario for each language in a folder, or none if any file has a problem. */
export type LoadedFolder = { scenarios: Scenario[]; problems: Problem[] };

export const SCENARIO_FILES = [...["scenario", ...Language.options].map((name) => `${name}.yaml`), ...WORLD_FILES];

export const wordingPath = (folder: string, language: Language) => join(folder, `${language}.yaml`);

/** Reads one language of a scenario's folder. The folder's name is the scenario's id. */
export function loadScenario(folder: string, language: Language): LoadedScenario {
  const structureFile = readYamlFile(join(folder, "scenario.yaml"), StructureFile);
  const wordingFile = readYamlFile(wordingPath(folder, language), WordingFile);
  const { data: structure } = structureFile;
  const { data: wording } = wordingFile;
  if (!structure || !wording) return { problems: [...structureFile.problems, ...wordingFile.problems] };

  const { world, problems: worldProblems } = loadWorld(folder, language, Object.keys(structure.facts));
  const problems = [
    ...worldProblems,
    ...Array.from(structureMistakes(structure), (mistake) => structureFile.problemAt(...mistake)),
    ...Array.from(wordingMistakes(wording, structure), (mistake) => wordingFile.problemAt(...mistake)),
  ];
  if (problems.length > 0) return { problems };

  const scenario = Scenario.parse({
    ...wording,
    id: basename(resolve(folder)),
    language,
    world,
    facts: Object.entries(structure.facts).map(([id, fact]) => ({ id, ...fact, ...wording.facts[id] })),
    background: Object.entries(wording.background).map(([id, entry]) => ({ id, ...entry })),
  });
  return { scenario, problems };
}

export function loadFolder(folder: string): LoadedFolder {
  const languages = Language.options.filter((language) => existsSync(wordingPath(folder, language)));
  if (languages.length === 0) {
    return { scenarios: [], problems: [{ file: folder, message: MISTAKES.noWordingFile }] };
  }
  const loaded = languages.map((language) => loadScenario(folder, language));
  // Each language reports the mistakes in scenario.yaml.
  const distinct = new Map(
    loaded.flatMap(({ problems }) => problems).map((each) => [describeProblem(each, "en"), each]),
  );
  const problems = [...distinct.values()];
  return { scenarios: problems.length > 0 ? [] : loaded.flatMap(({ scenario }) => scenario ?? []), problems };
}
