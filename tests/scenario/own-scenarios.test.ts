import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { checkScenario } from "../../src/authoring/check-scenario.ts";
import { loadFolder } from "../../src/scenario/load-scenario.ts";
import { makeHome, runCommand } from "../support/app-process.ts";
import { startApp } from "../support/client.ts";

const TEMPLATE = "src/authoring/template";

function temporaryHome() {
  const { home, removeHome } = makeHome();
  onTestFinished(removeHome);
  return home;
}

function copyOfTemplate(home = temporaryHome(), id = "会议室 rooms") {
  const folder = join(home, "data/scenarios", id);
  cpSync(TEMPLATE, folder, { recursive: true });
  const edit = (name, change) => writeFileSync(join(folder, name), change(readFileSync(join(folder, name), "utf8")));
  return { id, folder, edit };
}

const lineWith = (name, text) =>
  readFileSync(join(TEMPLATE, name), "utf8")
    .split("\n")
    .findIndex((line) => line.includes(text)) + 1;

const inEnglish = (pattern) => ({ en: expect.stringMatching(pattern), zh: expect.stringMatching(/\p{Script=Han}/u) });

describe("the app", () => {
  it("lists a new folder without a restart, in the one language that it has", async () => {
    const { home, call, startPractice } = await startApp();
    expect((await call("GET", "/scenarios?language=zh")).body).toHaveLength(5);
    const { id, folder } = copyOfTemplate(home);
    rmSync(join(folder, "zh.yaml"));
    expect((await call("GET", "/scenarios?language=zh")).body.at(-1)).toMatchObject({ id, language: "en", own: true });

    const practice = await startPractice({ scenarioId: id, language: "zh" });
    await practice.ask("how does booking a room work today");
    expect((await practice.ask("what do you do then?")).body.reply.text).toContain("after 15 minutes");
  });

  it("scores out of 100 in a scenario that has no conflict", async () => {
    const { home, startPractice } = await startApp();
    const { id, folder } = copyOfTemplate(home);
    const practice = await startPractice({ scenarioId: id });
    const { facts } = loadFolder(folder).scenarios.find(({ language }) => language === "en");
    for (const { questions } of facts) await practice.ask(questions[0]);
    await practice.generate();
    expect((await practice.call("GET", "/debrief")).body.score).toBe(100);
  });

  it("keeps a practice working when its scenario is edited, then removed", async () => {
    const { home, startPractice, restart } = await startApp();
    const { id, folder, edit } = copyOfTemplate(home);
    const earlier = await startPractice({ scenarioId: id });
    edit("en.yaml", (text) => text.replaceAll("15", "20"));
    const later = await startPractice({ scenarioId: id });
    rmSync(folder, { recursive: true });
    await restart();
    const answer = async (practice) => (await practice.ask("What happens if nobody shows up?")).body.reply.text;
    expect(await answer(earlier)).toContain("15 minutes");
    expect(await answer(later)).toContain("20 minutes");
  });

  it("shows broken folders as broken, lists the rest, and sees a mend", async () => {
    const { home, call } = await startApp();
    const { id, edit } = copyOfTemplate(home, "typo");
    edit("scenario.yaml", (text) => text.replace("category: data", "category: date"));
    copyOfTemplate(home, "after-sales");
    for (const name of ["empty", "__MACOSX"]) mkdirSync(join(home, "data/scenarios", name));

    expect((await call("GET", "/own-scenarios")).body.broken).toEqual([
      { id: "after-sales", problems: [expect.stringContaining("rename the folder")] },
      { id: "empty", problems: [expect.stringContaining("needs scenario.yaml")] },
      { id, problems: [expect.stringMatching(/scenario\.yaml:\d+: facts\.data\.calendar\.category/)] },
    ]);
    expect((await call("GET", "/scenarios")).body).toHaveLength(5);
    expect((await call("POST", "/practices", { scenarioId: id, mode: "offline", language: "en" })).status).toBe(404);

    edit("scenario.yaml", (text) => text.replace("category: date", "category: data"));
    expect((await call("GET", "/scenarios")).body).toHaveLength(6);
  });
});

it.each([
  ["CRLF and a byte order mark", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["UTF-16", (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
])("reads files saved with %s as it does clean ones", (_, save) => {
  const { folder, edit } = copyOfTemplate(undefined, "template");
  for (const name of ["scenario.yaml", "en.yaml", "zh.yaml"]) edit(name, save);
  expect(loadFolder(folder)).toEqual({ scenarios: loadFolder(TEMPLATE).scenarios, problems: [] });
});

describe("a check", () => {
  it.each([
    ["scenario.yaml", "parent: goal.quick", "parent: goal.slow", "facts.goal.one-minute.parent", /not another fact/],
    ["scenario.yaml", "trait: vague", "trait: vague, wieght: 2", "facts.goal.quick.wieght", /no such field/],
    ["en.yaml", "[60, second]", "[90, second]", "facts.goal.one-minute.anchors.0", /does not contain 90/],
    ["en.yaml", "role: Office manager", "role:", "role", /empty/],
    ["en.yaml", "- What is the budget?", "- Money: how much?", "undecided.0", /in quotes/],
    ["en.yaml", "role: Office manager", "role: Manager: office", undefined, /in quotes/],
    ["en.yaml", "hours at most.", "hours at most. Room #4 is taken.", undefined, /starts a comment/],
    ["zh.yaml", "role: 行政", "role：行政", undefined, /full-width/],
    ["en.yaml", "role: Office", "role:\u00a0Office", undefined, /no-break/],
  ])("names the line and field in %s when %j becomes %j", (name, from, to, field, message) => {
    const { folder, edit } = copyOfTemplate();
    edit(name, (text) => text.replace(from, to));
    const { mistakes } = checkScenario(folder);
    expect(mistakes).toEqual([
      { file: join(folder, name), line: lineWith(name, from), field, message: inEnglish(message) },
    ]);
  });

  it("names the cause for GBK, a wrong extension and an oversized file", () => {
    const { folder, edit } = copyOfTemplate();
    edit("zh.yaml", () => Buffer.concat([Buffer.from("title: "), Buffer.from("bbe1d2e9cad2", "hex")]));
    edit("en.yaml", (text) => text.padEnd(500_001));
    renameSync(join(folder, "scenario.yaml"), join(folder, "scenario.yaml.txt"));
    expect(checkScenario(folder).mistakes.map(({ file, message }) => `${basename(file)} ${message.en}`)).toEqual([
      expect.stringMatching(/^scenario.yaml .*missing/),
      expect.stringMatching(/^zh.yaml .*UTF-8/),
      expect.stringMatching(/^en.yaml .*500 KB/),
    ]);
  });

  it("warns of a cue that gives a figure away, and of a conflict with no resolution", () => {
    const { folder, edit } = copyOfTemplate();
    rmSync(join(folder, "zh.yaml"));
    edit("en.yaml", (text) => text.replace("time myself", "time myself at sixty seconds"));
    edit("scenario.yaml", (text) =>
      text
        .replace("goal, weight: 2 }", "goal, trait: conflict, conflictsWith: process.booking }")
        .replace("process, weight: 3 }", "process, trait: conflict, conflictsWith: goal.interruptions }"),
    );
    expect(checkScenario(folder).warnings.map(({ field }) => field)).toEqual([
      "facts.goal.interruptions",
      "facts.goal.one-minute.cue",
      "facts.process.booking",
    ]);
  });

  it("warns of a fact that its own question does not reach, and of a deep fact with no cue", () => {
    const { folder, edit } = copyOfTemplate();
    edit("en.yaml", (text) => text.replace("Does the calendar have an API?", "Hello!").replace(/cue: Mind.*/, ""));
    expect(checkScenario(folder)).toMatchObject({
      mistakes: [],
      warnings: [
        { field: "facts.process.no-show", message: inEnglish(/needs a cue/) },
        { field: "facts.data.calendar.questions.0", line: lineWith("en.yaml", "have an API") },
      ],
    });
  });
});

it("`scenario new` writes a folder that `scenario check` passes, and never overwrites one", async () => {
  const home = temporaryHome();
  const folder = join(home, "data/scenarios/mine");
  const run = (...args) => runCommand(home, {}, ["scenario", ...args]).exited;
  expect(await run("new", folder)).toMatchObject({ status: 0, stdout: expect.stringContaining("in the app's list") });
  const passed = await run("check", folder);
  expect(passed.status).toBe(0);
  expect(passed.stdout).not.toMatch(/warning|error/);

  writeFileSync(join(folder, "en.yaml"), "title: Mine\n");
  expect(await run("new", folder)).toMatchObject({ status: 1, stderr: expect.stringContaining("not empty") });
  expect(await run("check", folder)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("en.yaml:1: role: this field is missing"),
  });
  // Windows takes its locale from the system.
  if (process.platform === "win32") return;
  const { stdout } = await runCommand(home, { LANG: "zh_CN.UTF-8" }, ["scenario", "check", folder]).exited;
  expect(stdout).toMatch(/^错误：.*en\.yaml:1: role: 缺少这个字段$/m);
});
