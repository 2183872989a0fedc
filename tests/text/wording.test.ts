import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { expect, it } from "vitest";
import { ERRORS } from "../../src/errors/catalogue.ts";
import { LINES } from "../../src/interview/offline/voice.ts";
import { TOOL_KINDS } from "../../src/scenario/tool-kinds.ts";
import { en } from "../../web/strings/en.js";
import { zh } from "../../web/strings/zh.js";

const wordingFiles = readdirSync("src", { recursive: true }).filter((name) => name.endsWith("wording.ts"));
const TABLES = {
  web: { en, zh },
  ERRORS,
  LINES,
  TOOL_KINDS,
  ...Object.assign({}, ...(await Promise.all(wordingFiles.map((name) => import(resolve("src", name)))))),
};

/** The Chinese entries that rightly hold no Chinese. */
const NOT_CHINESE = [
  ...[2, 5, 6, 7, 8, 9].map((row) => `web.design.shortcutList.${row}.1`),
  ...["web.run.code", "web.run.hints.code", "web.run.hints.expression"],
  ...["web.sidebar.otherLanguage", "web.practice.tokens", "DESIGN_WORDS.colon", "DOCTOR_WORDS.subjects.node"],
];

/** The entries that are rightly empty. */
const EMPTY = ["DESIGN_WORDS.edgeKinds.when"];

/** Stands for a number, a text or a list, and shows in the result as a placeholder. */
const argument = (_, index) => Object.assign([`{${index}}`], { toLowerCase: () => `{${index}}` });

const isTable = (value) => typeof value === "object" && value !== null;
const textOf = (entry) => (typeof entry === "function" ? entry(...Array.from(entry, argument)) : entry);
const placeholdersOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();

function* faultsIn(english, chinese, path) {
  if (typeof english !== typeof chinese) return yield `${path} is missing in one language`;
  if (isTable(english)) {
    for (const key of Object.keys({ ...english, ...chinese }))
      yield* faultsIn(english[key], chinese[key], `${path}.${key}`);
    return;
  }
  const texts = [english, chinese].map(textOf);
  if (EMPTY.includes(path)) return;
  if (texts.includes("")) return yield `${path} is empty`;
  if (texts.some((text) => /undefined|\[object/.test(text))) yield `${path} shows a value that it was not given`;
  if (placeholdersOf(texts[0]) !== placeholdersOf(texts[1])) yield `${path} has different placeholders`;
  if (!/\p{Script=Han}/u.test(texts[1]) && !NOT_CHINESE.includes(path)) yield `${path} is not in Chinese`;
}

/** A table may split by language at its top, or in each entry. */
function faultsUnder(table, path) {
  if (!isTable(table)) return [];
  if ("en" in table || "zh" in table) return [...faultsIn(table.en, table.zh, path)];
  return Object.entries(table).flatMap(([key, entry]) => faultsUnder(entry, `${path}.${key}`));
}

it.each(Object.keys(TABLES))("%s says everything in both languages", (name) => {
  expect(faultsUnder(TABLES[name], name)).toEqual([]);
});

it("would notice each kind of fault", () => {
  const english = { lost: "A", blank: "B", counted: (count) => `${count} C`, copied: "D" };
  const chinese = { blank: "", counted: (_count) => "丙", copied: "D" };
  expect(faultsUnder({ en: english, zh: chinese }, "t")).toEqual([
    "t.lost is missing in one language",
    "t.blank is empty",
    "t.counted has different placeholders",
    "t.copied is not in Chinese",
  ]);
});
