import { runInNewContext } from "node:vm";
import { type FunctionDeclaration, parse, type ReturnStatement } from "acorn";
import { analyze } from "eslint-scope";
import { expressionBody } from "../runtime/sandbox.ts";
import { PLACEHOLDER } from "../runtime/script-helpers.js";
import { variablesOf } from "../runtime/variables.ts";
import type { Localised } from "../text/language.ts";

/** The language's own globals, without Node's, which the sandbox lacks. `Date` comes with the variables. */
const BUILT_IN = new Set<string>(runInNewContext("Object.getOwnPropertyNames(globalThis)"));
BUILT_IN.delete("Date");

export const quoted = (value: unknown): string => JSON.stringify(value);

export const listOf = (values: string[]): string => `[${values.map(quoted).join(", ")}]`;

/** Whether a name can stand bare in code, which "order details" and "return" cannot. */
function isBare(name: string): boolean {
  try {
    return /^[\p{ID_Continue}$]+$/u.test(name) && Boolean(parseBody(`let ${name};`));
  } catch {
    return false;
  }
}

export const keyOf = (name: string): string => (isBare(name) ? name : quoted(name));

export const entryOf = (name: string, source: string): string =>
  name === source && isBare(name) ? name : `${keyOf(name)}: ${source}`;

export const objectOf = (entries: [name: string, source: string][]): string =>
  entries.length === 0 ? "{}" : `{ ${entries.map((entry) => entryOf(...entry)).join(", ")} }`;

/** On one line, so that none of the text can leave the comment. */
export const comment = (text: string): string[] => (text.trim() ? [`// ${text.trim().replace(/\s+/g, " ")}`] : []);

/** A fault that the parser lets through, and so one that we word. */
export class ScriptFault extends SyntaxError {
  readonly reason: Localised;

  constructor(reason: Localised) {
    super(reason.en);
    this.reason = reason;
  }
}

/** Throws a `SyntaxError` unless this is the body of just one function. */
function parseBody(body: string) {
  const source = `function step() {${body}\n}`;
  const program = parse(source, { ecmaVersion: "latest", sourceType: "module", ranges: true });
  if (program.body.length > 1) throw new ScriptFault({ en: "Unexpected }", zh: "多了一个 }" });
  return { source, program, statements: (program.body[0] as FunctionDeclaration).body.body };
}

/**
 * Collects the pieces of a learner's code that go into one function, and so the variables that it has to be given.
 * `declared` gains each name that the code assigns to. Generated code keeps clear of the names in `taken`.
 */
export function createScope(declared: Set<string>, taken: string[] = []) {
  /** Each variable that is needed, and what the code calls it. */
  const used = new Map<string, string>();
  const unused = (name: string): string => (taken.includes(name) ? unused(`${name}_`) : name);
  const kit = unused("kit");
  let usesKit = false;

  function variable(name: string): string {
    const local = used.get(name) ?? (isBare(name) ? name : `variable${used.size + 1}`);
    used.set(name, local);
    return local;
  }

  function read(body: string) {
    const parsed = parseBody(body);
    const tree = parsed.program as unknown as Parameters<typeof analyze>[0];
    const { globalScope } = analyze(tree, { ecmaVersion: 2022, sourceType: "module" });
    for (const reference of globalScope?.through ?? []) {
      const { name } = reference.identifier;
      if (reference.isWriteOnly()) declared.add(name);
      if (declared.has(name) || !BUILT_IN.has(name)) variable(name);
    }
    return parsed;
  }

  /** Without the comments and semicolon around it, so that it can stand in a list. */
  function expression(text: string): string {
    const { source, statements } = read(expressionBody(text));
    const { argument } = statements[0] as ReturnStatement;
    if (!argument || statements.length > 1)
      throw new ScriptFault({ en: "Expected one expression", zh: "这里只能写一个表达式" });
    const bare = source.slice(argument.start, argument.end);
    return argument.type === "SequenceExpression" ? `(${bare})` : bare;
  }

  return {
    expression,
    unused,
    names: () => [...used.keys()],

    /** An object of the variables that these inputs name. */
    valuesOf(paths: string[]): string {
      const names = variablesOf(paths);
      // An input may be mere words, which is no error.
      for (const name of names) declared.add(name);
      return objectOf(names.map((name) => [name, variable(name)]));
    },

    /** Indenting would change a string that spans lines, so code that may have one stays in one piece. */
    statements(code: string): string[] {
      read(code);
      return /`.*\n.*`|\\\r?\n/s.test(code) ? [code.trim()] : code.trim().split(/\r?\n/);
    },

    template(text: string): string {
      const literal = (part: string) => part.replace(/[`\\]|\$(?=\{)/g, "\\$&");
      const parts = text.trim().split(PLACEHOLDER);
      return `\`${parts.map((part, index) => (index % 2 ? `\${${expression(part)}}` : literal(part))).join("")}\``;
    },

    /** The function's second parameter, under a name that no variable has. */
    kit(): string {
      usesKit = true;
      return kit;
    },

    functionOf(name: string, lines: string[]): string {
      const variables = `${used.size > 0 ? objectOf([...used]) : "_"}: Variables`;
      const head = usesKit ? `async function ${name}(${variables}, ${kit}: Kit)` : `function ${name}(${variables})`;
      return [`${head} {`, ...lines.map((line) => line && `  ${line}`), "}"].join("\n");
    },
  };
}

export type Scope = ReturnType<typeof createScope>;
