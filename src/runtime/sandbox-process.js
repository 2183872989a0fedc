import { newQuickJSWASMModuleFromVariant, newVariant, RELEASE_SYNC } from "quickjs-emscripten";
import { scriptHelpers } from "./script-helpers.js";

// The child process in which learners' code runs. QuickJS is given no function of the host, so it has no files,
// network or environment. This is JavaScript so that Node can start it as it is.

/** @typedef {{ bodies: string[], variables: Record<string, unknown>, names: string[], now?: string, parseOnly?: boolean, untilTrue?: boolean }} Request */
/** @typedef {{ value?: unknown, limit?: "time" | "memory" | "output", error?: string, line?: number }} Answer */

const LIMITS = { milliseconds: 500, memoryPages: 1024, stackBytes: 256 * 1024, outputCharacters: 100_000 };

// QuickJS's own memory limit does not cap the total, so the WebAssembly memory does: 1,024 pages are 64 MB.
const wasmMemory = new (Reflect.get(globalThis, "WebAssembly").Memory)({ initial: 256, maximum: LIMITS.memoryPages });
const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(RELEASE_SYNC, { wasmMemory }));

const PRELUDE = `(json) => {
  const { variables, names, now } = JSON.parse(json);
  Object.assign(globalThis, (${scriptHelpers})(now));
  for (const name of names) globalThis[name] = undefined;
  Object.assign(globalThis, variables);
}`;

let deadline = Number.POSITIVE_INFINITY;

/** Each request gets a runtime of its own, so nothing is left over from the last. */
function freshRealm() {
  deadline = Number.POSITIVE_INFINITY;
  const runtime = quickjs.newRuntime({
    maxStackSizeBytes: LIMITS.stackBytes,
    interruptHandler: () => Date.now() > deadline,
  });
  const context = runtime.newContext();
  return { runtime, context, setUp: context.unwrapResult(context.evalCode(PRELUDE, "prelude")) };
}

let realm = freshRealm();

/** @param {string} body @param {boolean} [parseOnly] @returns {Answer} */
function evaluate(body, parseOnly) {
  const { context } = realm;
  // On one line with the body's first, so that line numbers are the learner's own.
  const source = parseOnly ? `(() => {${body}\n}); "null"` : `JSON.stringify((() => {${body}\n})() ?? null) ?? "null"`;
  const result = context.evalCode(source, "step");
  const outcome = (result.error ?? result.value).consume(context.dump);
  if (!result.error)
    return String(outcome).length > LIMITS.outputCharacters ? { limit: "output" } : { value: JSON.parse(outcome) };

  if (Date.now() > deadline) return { limit: "time" };
  if (outcome === null || outcome === "" || outcome?.message === "out of memory") return { limit: "memory" };
  const line = Number(/\bstep:(\d+)/.exec(outcome?.stack)?.[1]) || undefined;
  const error = outcome?.message === undefined ? JSON.stringify(outcome) : `${outcome.name}: ${outcome.message}`;
  return { error: String(error).slice(0, 500), line: line && Math.min(line, body.split("\n").length) };
}

/** One answer for each body, up to the first that fails or, with `untilTrue`, is true. @param {Request} request */
function evaluateAll({ bodies, variables, names, now, parseOnly, untilTrue }) {
  const { context, setUp } = realm;
  context
    .newString(JSON.stringify({ variables, names, now }))
    .consume((json) => context.callFunction(setUp, context.undefined, json).dispose());
  // Taking in a large result is no fault of the code.
  deadline = Date.now() + LIMITS.milliseconds;
  const answers = [];
  for (const body of bodies) {
    const answer = evaluate(body, parseOnly);
    answers.push(answer);
    if (!("value" in answer) || (untilTrue && answer.value)) break;
  }
  return answers;
}

// A send fails only if the app was killed, which is no reason to print a stack in its terminal.
process.on("error", () => process.exit());
process.on("message", (request) => {
  try {
    process.send?.(evaluateAll(/** @type {Request} */ (request)));
    // Made ready now, while the app is busy with the answer.
    for (const used of [realm.setUp, realm.context, realm.runtime]) used.dispose();
    realm = freshRealm();
  } catch {
    // The engine may be in any state now. Exiting tells the app, which starts another.
    process.exit(1);
  }
});
process.send?.("ready");
