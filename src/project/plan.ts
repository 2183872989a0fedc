import { nameOf } from "../design/findings.ts";
import { edgesFrom, reachableSteps } from "../design/flow.ts";
import type { Design, Step } from "../design/schema.ts";
import { AppError } from "../errors/app-error.ts";
import { declaredNames } from "../runtime/variables.ts";
import type { World } from "../scenario/world-schema.ts";
import type { Language } from "../text/language.ts";
import { createScope, type Scope, ScriptFault } from "./script-source.ts";

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

/** A step's name in PascalCase, or its id if the name is not in Latin letters. */
function titleOf({ name, id }: Step): string {
  const words = (/^[ -~]*[a-z][ -~]*$/i.test(name) ? name : id).replaceAll("'", "").match(/[a-z\d]+/gi) ?? [];
  const title = words.slice(0, 6).map(capitalised).join("");
  return /^[A-Z]/.test(title) ? title : `No${title}`;
}

/** What the generators share: the steps that a run can reach, and the name of each in code. */
export function planProject(design: Design, world: World, language: Language) {
  // LangGraph refuses a node that no edge leads to, so an edge that no run can take must not count.
  const drawnFrom = edgesFrom(design.edges);
  const edges = design.steps.flatMap((step) =>
    drawnFrom(step).filter(
      (edge, _, all) =>
        edge.kind === "when" ||
        (edge === all.find(({ kind }) => kind === edge.kind) &&
          (edge.kind === "default" || step.onError?.finally === "edge")),
    ),
  );
  const steps = reachableSteps({ ...design, edges }).filter(({ kind }) => kind !== "end");
  const titles = new Map<string, string>();
  // In lower case, since each also names a file.
  const taken = new Set<string>();
  for (const step of steps) {
    let title = titleOf(step);
    for (let number = 2; taken.has(title.toLowerCase()); number++) title = titleOf(step) + number;
    taken.add(title.toLowerCase());
    titles.set(step.id, title);
  }
  const declared = new Set(declaredNames(design));

  return {
    world,
    language,
    steps,
    /** The variables that can be read before they are set. Complete once every function is defined. */
    declared,
    outgoingOf: edgesFrom(edges),
    branchName: ({ id }: Step) => `after${titles.get(id)}`,

    /** Undefined for an end step. */
    functionName: (id: string) =>
      titles
        .get(id)
        ?.replace(/^./, (first) => first.toLowerCase())
        .concat("Step"),

    /** A function around the lines that `write` gives, for which it can ask the scope for the kit. */
    define(step: Step, name: string, write: (scope: Scope) => string[]): string {
      try {
        // The first pass finds the names that the learner's code uses.
        const trial = createScope(declared);
        write(trial);
        const scope = createScope(declared, trial.names());
        return scope.functionOf(name, write(scope));
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        const reason = error instanceof ScriptFault ? error.reason : error.message;
        throw new AppError("project_bad_code", { step: nameOf(step, language), reason });
      }
    },
  };
}

export type Plan = ReturnType<typeof planProject>;
