import { createHelperProcess, HelperLost } from "../isolation/helper-process.ts";
import type { Answer, Request } from "./sandbox-process.js";
import { PLACEHOLDER, shown } from "./script-helpers.js";

/** QuickJS stops itself well before this, unless it is inside one long built-in call. */
const KILL_AFTER_MS = 2000;

/** Ways to reach a variable without writing its name. */
const INDIRECT = /\b(?:globalThis|this|eval|Function|constructor)\b|\\u/;

/** Parsing the variables costs QuickJS more than running a step does, so it gets only those that the code could read. */
function usedIn({ bodies, variables }: Request) {
  const code = bodies.join("\n");
  if (INDIRECT.test(code)) return variables;
  return Object.fromEntries(Object.entries(variables).filter(([name]) => code.includes(name)));
}

export function createSandbox() {
  const helper = createHelperProcess<Request, Answer[]>("src/runtime/sandbox-process.js", KILL_AFTER_MS);
  return {
    /** Runs functions' bodies in turn, with each variable as a global. `names` that have no value yet are undefined. */
    run: (request: Request): Promise<Answer[]> =>
      helper.ask({ ...request, variables: usedIn(request) }).catch((error) => {
        if (error instanceof HelperLost) return [{ limit: "time" as const }];
        throw error;
      }),
    busyMs: helper.busyMs,
    close: helper.close,
  };
}

export type Sandbox = ReturnType<typeof createSandbox>;

export const expressionBody = (expression: string): string => `return (${expression.replace(/;\s*$/, "")}\n);`;

export function templateBody(template: string): string {
  const parts = template.split(PLACEHOLDER).map((part, index) =>
    // Text keeps its line breaks, so that an error's line is the template's.
    index % 2 ? `(${part})` : JSON.stringify(part) + "\n".repeat(part.split("\n").length - 1),
  );
  return `return [${parts}].map(${shown}).join("");`;
}
