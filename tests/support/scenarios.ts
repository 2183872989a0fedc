import { loadScenario } from "../../src/scenario/load-scenario.ts";

export const afterSales = {
  en: loadScenario("scenarios/after-sales", "en").scenario,
  zh: loadScenario("scenarios/after-sales", "zh").scenario,
};

export const fact = (id, language = "en") => afterSales[language].facts.find((candidate) => candidate.id === id);

/** A question that the offline stakeholder answers with this fact. */
export const questionFor = (id, language = "en") => fact(id, language).questions[0];
