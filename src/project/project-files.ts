import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import type { Design } from "../design/schema.ts";
import { packagePath } from "../package-path.ts";
import type { World } from "../scenario/world-schema.ts";
import { fill } from "../text/fill.ts";
import type { Language } from "../text/language.ts";
import { graphSource } from "./graph-source.ts";
import { planProject } from "./plan.ts";
import { promptFiles, stepsSource } from "./step-source.ts";

/** The kit and all that it imports. They go under `src/lab/` unchanged, so their imports hold. */
const COPIED = [
  "project/kit/kit.ts",
  "project/kit/serve-agent.ts",
  "project/kit/wiring.ts",
  "errors/app-error.ts",
  "errors/catalogue.ts",
  "model/model.ts",
  "model/model-client.ts",
  "model/reasoning.ts",
  "model/stream-completion.ts",
  "runtime/run-rules.ts",
  "runtime/script-helpers.js",
  "runtime/tool-loop.ts",
  "runtime/wording.ts",
  "settings/settings.ts",
  "text/fill.ts",
  "text/language.ts",
  "world/complete-fields.ts",
];

const MAIN = `import { graph } from "./graph.ts";
import { serveAgent } from "./lab/project/kit/serve-agent.ts";

serveAgent(graph, {
  port: Number(process.argv[2] ?? 8000),
  // Acceptance grants every approval. With real tools, ask a person here.
  approve: async () => true,
});
`;

const read = (...path: string[]) => readFileSync(packagePath(...path), "utf8");
const asJson = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

function manifest() {
  const { dependencies, devDependencies, engines } = JSON.parse(read("package.json"));
  const versions = (...names: string[]) =>
    Object.fromEntries(names.map((name) => [name, dependencies[name] ?? devDependencies[name]]));
  return {
    name: "my-agent",
    private: true,
    type: "module",
    engines,
    scripts: { prestart: "npm install --no-audit --no-fund", start: "tsx src/main.ts", typecheck: "tsc" },
    allowScripts: { esbuild: true },
    dependencies: versions(
      "@langchain/core",
      "@langchain/langgraph",
      "@langchain/openai",
      "@modelcontextprotocol/sdk",
      "dotenv",
      "tsx",
      "zod",
    ),
    devDependencies: versions("@types/node", "typescript"),
  };
}

/** Code from the canvas has no annotations. */
function compilerSettings() {
  const { compilerOptions } = JSON.parse(read("tsconfig.json"));
  return {
    compilerOptions: { ...compilerOptions, noImplicitAny: false, noUncheckedIndexedAccess: false },
    include: ["src"],
  };
}

type Source = {
  design: Design;
  world: World;
  scenarioId: string;
  language: Language;
  markdown: { requirements: string; design: string };
};

/** The wall: of the world, a project has only the request's fields, which the catalogue shows too. */
export function zipProject({ design, world, scenarioId, language, markdown }: Source): Uint8Array {
  const plan = planProject(design, world, language);
  const guide = (name: string) => fill(read("src/project/files", name), { scenario: scenarioId, language });
  const files: [path: string, text: string][] = [
    ["README.md", guide(`readme-${language}.md`)],
    ["AGENTS.md", guide("agents.md")],
    [".gitignore", "node_modules/\n.env\n"],
    ["package.json", asJson(manifest())],
    ["tsconfig.json", asJson(compilerSettings())],
    ["docs/requirements.md", markdown.requirements],
    ["docs/design.md", markdown.design],
    ["prompts/branch.md", read("src/runtime/prompts/branch.md")],
    ...promptFiles(plan),
    ["src/main.ts", MAIN],
    // In this order: the graph lists the variables that the steps declare.
    ["src/steps.ts", stepsSource(plan)],
    ["src/graph.ts", graphSource(plan)],
    ...COPIED.map((path): [string, string] => [`src/lab/${path}`, read("src", path)]),
  ];
  return zipSync(Object.fromEntries(files.map(([path, text]) => [`my-agent/${path}`, strToU8(text)])));
}
