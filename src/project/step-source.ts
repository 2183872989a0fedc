import { nameOf } from "../design/findings.ts";
import type { Step } from "../design/schema.ts";
import { answerKindOf, systemPromptOf } from "../runtime/model-step.ts";
import { lackIn } from "../runtime/readiness.ts";
import { PLACEHOLDER } from "../runtime/script-helpers.js";
import { RUNTIME_WORDS } from "../runtime/wording.ts";
import { fill } from "../text/fill.ts";
import { toolNamed } from "../world/parameters.ts";
import type { Plan } from "./plan.ts";
import { comment, entryOf, keyOf, listOf, objectOf, quoted, type Scope } from "./script-source.ts";

type Entry = [name: string, source: string];

const usesTemplateOnly = ({ purpose, prompt }: Step) => purpose === "write" && !prompt.trim();

function toolLines(step: Step, scope: Scope, { world }: Plan): string[] {
  const [[tool = ""], [output]] = [step.tools, step.outputs];
  const values = Object.keys(toolNamed(world, tool)?.parameters ?? {}).flatMap((name) => {
    const text = step.arguments[name]?.trim();
    return text ? [`  ${entryOf(name, scope.expression(text))},`] : [];
  });
  const [opening, closing] = output ? [`return { ${keyOf(output)}: `, " }"] : ["", ""];
  const call = `${opening}await ${scope.kit()}.call(${quoted(tool)}, {`;
  const end = `}${step.approval ? ", { approval: true }" : ""})${closing};`;
  return [...(values.length > 0 ? [call, ...values, end] : [call + end]), ...(output ? [] : ["return {};"])];
}

function modelLines(step: Step, scope: Scope, { world, functionName }: Plan): string[] {
  const kit = scope.kit();
  const output = keyOf(step.outputs[0] ?? "reply");
  const fromTemplate = () => `return { ${output}: ${kit}.text${scope.template(step.template)} };`;
  if (usesTemplateOnly(step)) return [fromTemplate()];

  const holes = new Set([...step.prompt.matchAll(PLACEHOLDER)].map(([, text = ""]) => text.trim()));
  const values = [...holes].map((text): Entry => [text, scope.expression(text)]);
  const asking = [
    `  system: ${kit}.prompt(${quoted(functionName(step.id))}${holes.size > 0 ? `, ${objectOf(values)}` : ""}),`,
    `  input: ${scope.valuesOf(step.inputs.length > 0 ? step.inputs : ["message", "context"])},`,
    ...(step.tools.length > 0 ? [`  tools: ${listOf(step.tools)},`] : []),
    ...(step.tools.length > 0 && step.approval ? ["  approval: true,"] : []),
  ];
  const kind = answerKindOf(step, world);
  if (kind === "fields") return [`return ${kit}.askFor(${listOf(step.outputs)}, {`, ...asking, "});"];
  if (kind === "understand")
    return [`return { ${output}: await ${kit}.understand(REQUEST_FIELDS, {`, ...asking, "}) };"];
  const offline = step.purpose === "write" && step.template.trim() ? [`if (${kit}.offline) ${fromTemplate()}`] : [];
  return [...offline, `return { ${output}: await ${kit}.ask({`, ...asking, "}) };"];
}

function humanLines(step: Step, scope: Scope, { language }: Plan): string[] {
  const asked = `${scope.kit()}.approve(${quoted(nameOf(step, language))}, ${scope.valuesOf(step.inputs)})`;
  const decision = objectOf([...new Set(["approved", ...step.outputs.slice(0, 1)])].map((name) => [name, "yes"]));
  return [`return ${asked}.then((yes) => (${decision}));`];
}

/** A step that is still only words becomes a function that says what it lacks. */
function linesOf(step: Step, scope: Scope, plan: Plan): string[] {
  const { world, language } = plan;
  const lack = lackIn(step, { world, mode: "offline" }) && lackIn(step, { world, mode: "live" });
  if (lack) {
    const reason = `${nameOf(step, language)}: ${fill(RUNTIME_WORDS[language].lacks[lack[0]], lack[1])}`;
    return [`throw new Error(${quoted(reason)});`];
  }
  if (step.kind === "rule") return step.code.trim() ? scope.statements(step.code) : ["return {};"];
  return { tool: toolLines, human: humanLines, model: modelLines }[step.kind as "tool"](step, scope, plan);
}

export function stepsSource(plan: Plan): string {
  const steps = plan.steps.filter(({ kind }) => kind !== "start");
  const fields = Object.entries(plan.world.fields).map(([name, { type }]) => `  ${keyOf(name)}: { type: "${type}" },`);
  const understands = steps.some(({ kind, purpose }) => kind === "model" && purpose === "understand");
  const functions = steps.map((step) =>
    [
      ...comment(`${nameOf(step, plan.language)}${step.serves.length > 0 ? ` (${step.serves.join(", ")})` : ""}`),
      ...comment(step.rationale),
      `export ${plan.define(step, plan.functionName(step.id) ?? "", (scope) => linesOf(step, scope, plan))}`,
    ].join("\n"),
  );
  return `${[
    'import type { Kit, Variables } from "./lab/project/kit/kit.ts";',
    ...(understands ? [["const REQUEST_FIELDS = {", ...fields, "} as const;"].join("\n")] : []),
    ...functions,
  ].join("\n\n")}\n`;
}

export const promptFiles = ({ steps, world, language, functionName }: Plan): [path: string, text: string][] =>
  steps
    .filter((step) => step.kind === "model" && !usesTemplateOnly(step))
    .map((step) => [`prompts/${functionName(step.id)}.md`, `${systemPromptOf(step, step.prompt, world, language)}\n`]);
