import type { Language } from "../text/language.ts";
import { CHECKLIST_SEVERITIES, type ChecklistCode } from "./checklist.ts";
import { PROBLEM_WORDS } from "./problem-wording.ts";
import { type Finding, Severity, type StepName } from "./review-schema.ts";
import type { Design, Step } from "./schema.ts";
import { CHECK_SEVERITIES, type CheckCode, type Problem } from "./structure-checks.ts";
import { DESIGN_WORDS } from "./wording.ts";

type AnyProblem = Problem<CheckCode | ChecklistCode>;

const SEVERITIES = { ...CHECK_SEVERITIES, ...CHECKLIST_SEVERITIES };

export const nameOf = ({ name, kind }: Step, language: Language): string =>
  name.trim() || DESIGN_WORDS[language].kinds[kind];

export const namesOf = ({ steps }: Design, ids: string[], language: Language): StepName[] =>
  steps.filter(({ id }) => ids.includes(id)).map((step) => ({ id: step.id, name: nameOf(step, language) }));

export function describeProblem(problem: AnyProblem, language: Language) {
  const { title, why, suggestion } = PROBLEM_WORDS[language][problem.code];
  const names = problem.names?.length ? `${DESIGN_WORDS[language].colon}${problem.names.join(", ")}` : "";
  return { ...problem, severity: SEVERITIES[problem.code], title: title + names, why, suggestion };
}

export type DescribedProblem = ReturnType<typeof describeProblem>;

/** One finding for each kind of problem, so that forty unnamed steps take one decision and not forty. */
export function asFindings(problems: AnyProblem[], design: Design, language: Language): Finding[] {
  return [...new Set(problems.map(({ code }) => code))].map((code) => {
    const alike = problems.filter((problem) => problem.code === code);
    const all = (field: "stepIds" | "itemIds" | "names") => [...new Set(alike.flatMap((each) => each[field] ?? []))];
    const { severity, title, why, suggestion } = describeProblem({ code, stepIds: [], names: all("names") }, language);
    const source = code in CHECK_SEVERITIES ? "check" : "checklist";
    return {
      source,
      severity,
      title,
      steps: namesOf(design, all("stepIds"), language),
      itemIds: all("itemIds"),
      why,
      suggestion,
    };
  });
}

export const gravestFirst = (findings: Finding[]): Finding[] =>
  findings.toSorted((a, b) => Severity.options.indexOf(a.severity) - Severity.options.indexOf(b.severity));
