import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { AppError } from "../errors/app-error.ts";
import { inBoth } from "../text/fill.ts";
import type { Language, Localised } from "../text/language.ts";
import { type LoadedFolder, loadFolder, loadScenario, SCENARIO_FILES, wordingPath } from "./load-scenario.ts";
import type { Scenario } from "./schema.ts";
import { MISTAKES } from "./wording.ts";
import { describeProblem } from "./yaml-file.ts";

function folderNames(parent: string): string[] {
  const entries = existsSync(parent) ? readdirSync(parent, { withFileTypes: true }) : [];
  // Unzipping leaves __MACOSX, and tools leave dot folders.
  return entries.filter((entry) => !entry.isFile() && !/^(?:\.|__MACOSX$)/.test(entry.name)).map(({ name }) => name);
}

const stampOf = (folder: string) =>
  SCENARIO_FILES.map((name) => statSync(join(folder, name), { throwIfNoEntry: false }))
    .map((stats) => `${stats?.ctimeMs} ${stats?.mtimeMs} ${stats?.size}`)
    .join();

type Head = Pick<Scenario, "title" | "role" | "opening">;

/** A bundled file has its card above its facts. Reading the rest, and the worlds, would triple the time to start. */
function headOf(folder: string, language: Language): Head {
  const text = readFileSync(wordingPath(folder, language), "utf8");
  return load(text.slice(0, text.indexOf("\nfacts:"))) as Head;
}

const cardOf = ({ id, title, role, opening, language }: Head & Pick<Scenario, "id" | "language">, own: boolean) => ({
  id,
  title,
  role,
  opening,
  language,
  own,
});

/** The bundled scenarios, and the learner's own, which are read again whenever their files change. */
export function createCatalogue(bundledFolder: string, ownFolder = "") {
  const bundledIds = folderNames(bundledFolder);
  const bundled = new Map<string, Scenario | undefined>();
  const cache = new Map<string, LoadedFolder & { stamp: string }>();

  function readOwn(id: string): LoadedFolder {
    const folder = join(ownFolder, id);
    const broken = (message: Localised) => ({ scenarios: [], problems: [{ file: folder, message }] });
    if (bundledIds.includes(id)) return broken(MISTAKES.nameTaken);
    try {
      const stamp = stampOf(folder);
      const cached = cache.get(id);
      const loaded = cached?.stamp === stamp ? cached : { ...loadFolder(folder), stamp };
      cache.set(id, loaded);
      return loaded;
    } catch (error) {
      // Such as a file that may not be read. Whatever it is, it must not take the list down.
      return broken(inBoth(() => (error instanceof Error ? error.message : String(error))));
    }
  }

  /** An own scenario that lacks the language comes in the one that it has. */
  function ownIn(id: string, language: Language): Scenario | undefined {
    const { scenarios } = readOwn(id);
    return scenarios.find((scenario) => scenario.language === language) ?? scenarios[0];
  }

  function bundledIn(id: string, language: Language): Scenario | undefined {
    const key = `${id} ${language}`;
    if (!bundled.has(key)) bundled.set(key, loadScenario(join(bundledFolder, id), language).scenario);
    return bundled.get(key);
  }

  return {
    cards: (wanted: Language) => [
      ...bundledIds.map((id) => cardOf({ ...headOf(join(bundledFolder, id), wanted), id, language: wanted }, false)),
      ...folderNames(ownFolder)
        .flatMap((id) => ownIn(id, wanted) ?? [])
        .map((scenario) => cardOf(scenario, true)),
    ],

    /** Where own scenarios go, and those that cannot be played. */
    own: (language: Language) => ({
      folder: ownFolder,
      broken: folderNames(ownFolder).flatMap((id) => {
        const { problems } = readOwn(id);
        return problems.length > 0
          ? { id, problems: problems.map((problem) => describeProblem(problem, language)) }
          : [];
      }),
    }),

    get(id: string, language: Language): Scenario {
      const scenario = bundledIds.includes(id)
        ? bundledIn(id, language)
        : folderNames(ownFolder).includes(id) && ownIn(id, language);
      if (!scenario) throw new AppError("no_scenario");
      return scenario;
    },
  };
}

export type Catalogue = ReturnType<typeof createCatalogue>;
export type ScenarioCard = ReturnType<Catalogue["cards"]>[number];
export type OwnScenarios = ReturnType<Catalogue["own"]>;
