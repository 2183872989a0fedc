import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { fillBoth } from "../text/fill.ts";
import { Language } from "../text/language.ts";
import { TOOL_KINDS } from "./tool-kinds.ts";
import { MISTAKES } from "./wording.ts";
import { CasesFile, FlowFile, type World, WorldFile } from "./world-schema.ts";
import { type Problem, readYamlFile } from "./yaml-file.ts";

export const WORLD_FILES = ["world", "cases", "starter", "reference"].map((name) => `world/${name}.yaml`);

/** A world is written once for both languages: wherever a value is `{en: …, zh: …}`, one of the two is taken. */
function localised(value: unknown, language: Language): unknown {
  if (Array.isArray(value)) return value.map((entry) => localised(entry, language));
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value);
  const inLanguages = entries.length > 0 && entries.every(([key]) => Language.safeParse(key).success);
  if (inLanguages) return (entries.find(([key]) => key === language) ?? entries[0])?.[1];
  return Object.fromEntries(entries.map(([key, entry]) => [key, localised(entry, language)]));
}

/** Fills in what a tool's kind decides. Anything malformed is left for the schema to name. */
function withToolKinds(file: unknown): unknown {
  const { data } = z.looseObject({ tools: z.record(z.string(), z.looseObject({})) }).safeParse(file);
  const tools = Object.entries(data?.tools ?? {}).map(([name, tool]) => [
    name,
    { ...tool, ...TOOL_KINDS[`${tool.kind}`] },
  ]);
  return data ? { ...data, tools: Object.fromEntries(tools) } : file;
}

/** A scenario need not have a world. */
export function loadWorld(
  folder: string,
  language: Language,
  factIds: string[],
): { world?: World; problems: Problem[] } {
  if (!existsSync(join(folder, "world"))) return { problems: [] };
  const read = <T>(name: string, schema: z.ZodType<T>) =>
    readYamlFile(
      join(folder, "world", `${name}.yaml`),
      z.preprocess((value) => localised(withToolKinds(value), language), schema),
    );
  const files = [
    read("world", WorldFile),
    read("cases", CasesFile),
    read("starter", FlowFile),
    read("reference", FlowFile),
  ] as const;
  const [{ data: systems }, { data: cases, problemAt }, { data: starter }, { data: reference }] = files;
  if (!systems || !cases || !starter || !reference) return { problems: files.flatMap(({ problems }) => problems) };

  const ids = [...cases.samples, ...cases.hidden].map(({ id }) => id);
  const problems = Object.entries(cases).flatMap(([list, entries]) =>
    entries.flatMap(({ id, expect }, index) => [
      ...(ids.indexOf(id) === ids.lastIndexOf(id) ? [] : [problemAt([list, index, "id"], MISTAKES.idOfACase)]),
      ...expect.flatMap(({ facts }, at) =>
        facts
          .filter((factId) => !factIds.includes(factId))
          .map((factId) =>
            problemAt([list, index, "expect", at, "facts"], fillBoth(MISTAKES.notAFact, { id: factId })),
          ),
      ),
    ]),
  );
  return { world: { ...systems, ...cases, starter, reference }, problems };
}
