import { nameOf } from "../design/findings.ts";
import { edgesFrom, reachableSteps } from "../design/flow.ts";
import type { Design, Edge, Step } from "../design/schema.ts";
import type { Mode } from "../graph/action-context.ts";
import type { World } from "../scenario/world-schema.ts";
import { fill, type Values } from "../text/fill.ts";
import type { Language } from "../text/language.ts";
import { toolNamed } from "../world/parameters.ts";
import { expressionBody, type Sandbox, templateBody } from "./sandbox.ts";
import { type Script, scriptFault } from "./turn.ts";
import { RUNTIME_WORDS } from "./wording.ts";

type Setting = { world?: World; mode: Mode };
type Lack = [code: keyof (typeof RUNTIME_WORDS)["en"]["lacks"], values?: Values];

/** `siblings` are the step's edges but for error edges. A lone edge with no condition is simply the next step. */
export const isWordsOnly = ({ kind, expression, condition }: Edge, siblings: Edge[]): boolean =>
  kind === "when" && !expression.trim() && (siblings.length > 1 || Boolean(condition.trim()));

function modelLack({ purpose, prompt, template, outputs, tools }: Step, { world, mode }: Setting): Lack | undefined {
  const unknown = tools.find((name) => !toolNamed(world, name));
  if (mode === "live" && unknown) return ["unknownTool", { name: unknown }];
  if (outputs.length === 0) return ["noOutput"];
  if (purpose === "understand" && world) return undefined;
  if (purpose === "write" && template.trim()) return undefined;
  if (mode === "offline") return [purpose === "write" ? "noTemplate" : "needsModel"];
  return prompt.trim() ? undefined : ["noPrompt"];
}

/** Why a step is still only words in this mode, if it is. */
export function lackIn(step: Step, setting: Setting): Lack | undefined {
  if (step.kind === "model") return modelLack(step, setting);
  // A rule with nothing to work out is just a place to branch.
  if (step.kind === "rule") return step.code.trim() || step.outputs.length === 0 ? undefined : ["noCode"];
  if (step.kind !== "tool") return undefined;
  const [name = "", ...others] = step.tools;
  const tool = toolNamed(setting.world, name);
  if (!tool) return name ? ["unknownTool", { name }] : ["noTool"];
  if (others.length > 0) return ["severalTools"];
  const missing = Object.entries(tool.parameters).filter(
    ([key, { optional }]) => !optional && !step.arguments[key]?.trim(),
  );
  return missing.length > 0 ? ["noArguments", { names: missing.map(([key]) => key).join(", ") }] : undefined;
}

/** Each of a tool step's arguments that has an expression, under its name. */
export const argumentScripts = (step: Step, world?: World): Script[] =>
  Object.keys(toolNamed(world, step.tools[0])?.parameters ?? {}).flatMap((name): Script[] => {
    const expression = step.arguments[name]?.trim();
    return expression ? [[expressionBody(expression), name]] : [];
  });

/** Each piece of code that the step would run, with the name of its field. */
function scriptsOf(step: Step, { world, mode }: Setting, language: Language): Script[] {
  const words = RUNTIME_WORDS[language];
  if (step.kind === "rule") return [[step.code]];
  if (step.kind === "model") {
    const prompted = mode === "live" && step.prompt.trim();
    if (prompted) return [[templateBody(step.prompt), words.prompt]];
    return step.purpose === "write" ? [[templateBody(step.template), words.template]] : [];
  }
  return step.kind === "tool" ? argumentScripts(step, world) : [];
}

export type Blocker = { stepId: string; edgeId?: string; name: string; message: string };

/** Every reachable step and edge that cannot run unattended in this mode, and about how many model calls a case makes. */
export async function readinessOf(design: Design, setting: Setting, sandbox: Sandbox, language: Language) {
  const words = RUNTIME_WORDS[language];
  const outgoingOf = edgesFrom(design.edges);
  const syntaxFault = async (body: string, where?: string) =>
    scriptFault(
      (await sandbox.run({ bodies: [body], variables: {}, names: [], parseOnly: true }))[0] ?? {},
      language,
      where,
    );
  const blockers: Blocker[] = [];
  let modelCalls = 0;

  for (const step of reachableSteps(design).filter(({ kind }) => kind !== "end")) {
    const block = (message?: string | false, edgeId?: string) =>
      message && blockers.push({ stepId: step.id, edgeId, name: nameOf(step, language), message });
    const lack = lackIn(step, setting);
    block(lack && fill(words.lacks[lack[0]], lack[1]));
    for (const script of scriptsOf(step, setting, language)) block(await syntaxFault(...script));

    const edges = outgoingOf(step).filter(({ kind }) => kind !== "error");
    block(edges.length === 0 && words.lacks.noEdge);
    for (const [index, edge] of edges.entries()) {
      const where = fill(words.edge, { condition: edge.condition || index + 1 });
      const undecidable = isWordsOnly(edge, edges) && (setting.mode === "offline" || !edge.condition.trim());
      block(undecidable && `${where}: ${words.lacks.noExpression}`, edge.id);
      if (edge.kind === "when" && edge.expression.trim())
        block(await syntaxFault(expressionBody(edge.expression), where), edge.id);
    }

    const prompted = step.kind === "model" && (step.purpose !== "write" || step.prompt.trim());
    // A step with tools usually takes a few rounds.
    modelCalls +=
      (prompted ? (step.tools.length > 0 ? 4 : 1) : 0) + Number(edges.some((edge) => isWordsOnly(edge, edges)));
  }
  return { blockers, modelCalls: setting.mode === "live" ? modelCalls : 0 };
}
