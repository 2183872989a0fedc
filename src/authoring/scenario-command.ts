import { copyFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { StartError } from "../errors/start-error.ts";
import { packagePath } from "../package-path.ts";
import { createEngine } from "../runtime/engine.ts";
import { describeProblem } from "../scenario/yaml-file.ts";
import { pathsIn } from "../settings/home.ts";
import { fill, type Values } from "../text/fill.ts";
import { Language, type Localised, terminalLanguage } from "../text/language.ts";
import { checkScenario } from "./check-scenario.ts";
import { checkWorld } from "./check-world.ts";
import { CHECK_WORDS } from "./wording.ts";

function writeTemplate(folder: string, languages: Language[]): void {
  if (existsSync(folder) && readdirSync(folder).length > 0) {
    throw new StartError({
      en: `${folder} is not empty. Name a new folder; nothing was written.`,
      zh: `${folder} 不是空的。请换一个新文件夹；没有写入任何内容。`,
    });
  }
  const name = basename(resolve(folder));
  if (name.startsWith(".") || existsSync(packagePath("scenarios", name))) {
    throw new StartError({
      en: `The app would not list a scenario named ${name}. Choose another name.`,
      zh: `名为 ${name} 的场景不会出现在应用里。请换个名字。`,
    });
  }
  mkdirSync(folder, { recursive: true });
  for (const name of ["scenario", ...languages]) {
    copyFileSync(packagePath("src/authoring/template", `${name}.yaml`), join(folder, `${name}.yaml`));
  }
}

export async function printCheck(folder: string): Promise<void> {
  if (!existsSync(folder))
    throw new StartError({ en: `There is no folder ${resolve(folder)}.`, zh: `没有 ${resolve(folder)} 这个文件夹。` });
  const { mistakes, warnings, scenarios } = checkScenario(folder);
  const engine = createEngine();
  for (const scenario of scenarios) {
    const found = await checkWorld(engine, folder, scenario);
    mistakes.push(...found.mistakes);
    warnings.push(...found.warnings);
  }
  await engine.close();
  const reader = terminalLanguage();
  const say = (line: Localised, values: Values) => console.log(fill(line[reader], values));
  for (const mistake of mistakes) say(CHECK_WORDS.mistake, { problem: describeProblem(mistake, reader) });
  for (const warning of warnings) say(CHECK_WORDS.warning, { problem: describeProblem(warning, reader) });
  for (const { language, title, facts } of scenarios)
    say(CHECK_WORDS.playable, { language, title, count: facts.length });
  if (mistakes.length > 0) process.exitCode = 1;
}

export function newScenario(home: string, folder: string, language?: Language): void {
  writeTemplate(folder, language ? [language] : Language.options);
  const { ownScenarios } = pathsIn(home);
  const listed = dirname(resolve(folder)) === ownScenarios;
  const said = {
    en: `Wrote ${folder}. ${listed ? "It is in the app's list now." : `To play it, move it into ${ownScenarios}`}`,
    zh: `已写入 ${folder}。${listed ? "它已经出现在应用的列表里。" : `要试玩，请把它移到 ${ownScenarios}`}`,
  };
  console.log(said[terminalLanguage()]);
}
