import { readdirSync } from "node:fs";
import { join } from "node:path";
import { AppError } from "../errors/app-error.ts";
import type { Language } from "../text/language.ts";
import { loadScenario } from "./load-scenario.ts";
import type { Scenario } from "./schema.ts";

export function createCatalogue(folder: string) {
  const loaded = new Map<Language, Scenario[]>();

  function list(language: Language): Scenario[] {
    const scenarios =
      loaded.get(language) ??
      readdirSync(folder).flatMap((id) => loadScenario(join(folder, id), language).scenario ?? []);
    loaded.set(language, scenarios);
    return scenarios;
  }

  return {
    cards: (language: Language) => list(language).map(({ id, title, role, opening }) => ({ id, title, role, opening })),

    get(id: string, language: Language): Scenario {
      const scenario = list(language).find((candidate) => candidate.id === id);
      if (!scenario) throw new AppError("no_scenario");
      return scenario;
    },
  };
}

export type Catalogue = ReturnType<typeof createCatalogue>;
export type ScenarioCard = ReturnType<Catalogue["cards"]>[number];
