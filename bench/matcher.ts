import { readdirSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { z } from "zod";
import { planReply } from "../src/interview/offline/plan-reply.ts";
import { speak } from "../src/interview/offline/speak.ts";
import { packagePath } from "../src/package-path.ts";
import { createCatalogue } from "../src/scenario/catalogue.ts";
import { Language } from "../src/text/language.ts";
import { plainTfIdf } from "./baselines/tf-idf.ts";

// Puts each question to the offline stakeholder as the first of a new practice. docs/offline-stakeholder.md has the method.

const Labelled = z.object({
  scenario: z.string(),
  language: Language,
  question: z.string(),
  accept: z.array(z.string()),
});
type Labelled = z.infer<typeof Labelled>;

const { values, positionals } = parseArgs({ options: { misses: { type: "boolean" } }, allowPositionals: true });
const folder = packagePath("bench/questions");
const files = positionals.length > 0 ? positionals : readdirSync(folder).map((name) => `${folder}/${name}`);
const catalogue = createCatalogue(packagePath("scenarios"));
const baselines = new Map<object, ReturnType<typeof plainTfIdf>>();

function ask(labelled: Labelled) {
  const scenario = catalogue.get(labelled.scenario, labelled.language);
  const heard = { told: [], turns: [] };
  const reply = speak(planReply(scenario, heard, labelled.question), heard, scenario.language);
  const baseline = baselines.get(scenario) ?? plainTfIdf(scenario);
  baselines.set(scenario, baseline);
  const disclosed = reply.disclosures.map(({ factId }) => factId);
  const reachable = [...disclosed, ...(reply.turn.options ?? []), ...(reply.turn.offered ?? [])];
  return { ...labelled, reply, disclosed, reachable, baseline: baseline(labelled.question) };
}
type Answer = ReturnType<typeof ask>;
type Facts = "disclosed" | "reachable" | "baseline";

const isRight = (answer: Answer, facts: Facts) => answer[facts].some((id) => answer.accept.includes(id));
const isWrong = (answer: Answer, facts: Facts) => answer[facts].length > 0 && !isRight(answer, facts);

function summarise(answers: Answer[]) {
  const answerable = answers.filter(({ accept }) => accept.length > 0);
  const disclosing = answers.filter(({ disclosed }) => disclosed.length > 0);
  const percent = (among: Answer[], test: typeof isRight, facts: Facts) =>
    Math.round((1000 * among.filter((answer) => test(answer, facts)).length) / among.length) / 10;
  return {
    questions: answers.length,
    "right %": percent(answerable, isRight, "disclosed"),
    "wrong %": percent(answers, isWrong, "disclosed"),
    "facts an answer":
      Math.round((100 * disclosing.flatMap(({ disclosed }) => disclosed).length) / disclosing.length) / 100,
    "within a click %": percent(answerable, isRight, "reachable"),
    "TF-IDF right %": percent(answerable, isRight, "baseline"),
    "TF-IDF wrong %": percent(answers, isWrong, "baseline"),
  };
}

const table: Record<string, object> = {};
for (const file of files) {
  const name = /([^/\\]*)\.jsonl$/.exec(file)?.[1] ?? file;
  const lines = readFileSync(file, "utf8").trim().split("\n");
  const answers = lines.map((line) => ask(Labelled.parse(JSON.parse(line))));
  for (const language of Language.options) {
    table[`${name} ${language}`] = summarise(answers.filter((answer) => answer.language === language));
  }
  // Reading the misses of a held-out set would turn it into a tuning set.
  for (const answer of values.misses && !name.startsWith("held-out") ? answers : []) {
    if (isRight(answer, "disclosed") || answer.accept.length + answer.disclosed.length === 0) continue;
    const { kind, turn } = answer.reply;
    console.log(
      `${answer.question}\n    wanted ${answer.accept.join(" ") || "nothing"}; got ${turn.subjects.join(" ") || kind}`,
    );
  }
}
console.table(table);
