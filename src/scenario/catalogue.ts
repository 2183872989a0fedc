import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { AppError } from "../errors/app-error.ts";
import { inBoth } from "../text/fill.ts";
import type { Language, Localised } from "../text/language.ts";
import { type LoadedFolder, loadFolder, loadScenario, SCENARIO_FILES } from "./load-scenario.ts";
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

/** The bundled scenarios, and the learner's own, which are read again whenever their files change. */
export function createCatalogue(bundledFolder: string, ownFolder = "") {
  const bundledIds = folderNames(bundledFolder);
  const bundled = new Map<Language, Scenario[]>();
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
  function list(language: Language): Scenario[] {
    const builtIn =
      bundled.get(language) ??
      bundledIds.flatMap((id) => loadScenario(join(bundledFolder, id), language).scenario ?? []);
    bundled.set(language, builtIn);
    const own = folderNames(ownFolder).flatMap((id) => {
      const { scenarios } = readOwn(id);
      return scenarios.find((scenario) => scenario.language === language) ?? scenarios[0] ?? [];
    });
    return [...builtIn, ...own];
  }

  return {
    cards: (wanted: Language) =>
      list(wanted).map(({ id, title, role, opening, language }) => {
        return { id, title, role, opening, language, own: !bundledIds.includes(id) };
      }),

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
      const scenario = list(language).find((candidate) => candidate.id === id);
      if (!scenario) throw new AppError("no_scenario");
      return scenario;
    },
  };
}

export type Catalogue = ReturnType<typeof createCatalogue>;
export type ScenarioCard = ReturnType<Catalogue["cards"]>[number];
export type OwnScenarios = ReturnType<Catalogue["own"]>;
