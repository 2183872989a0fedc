import { copyFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Command, Option } from "commander";
import { StartError } from "../errors/start-error.ts";
import { packagePath } from "../package-path.ts";
import { createEngine } from "../runtime/advance-run.ts";
import { describeProblem } from "../scenario/yaml-file.ts";
import { Language } from "../text/language.ts";
import { checkScenario } from "./check-scenario.ts";
import { checkWorld } from "./check-world.ts";

function writeTemplate(folder: string, languages: Language[]): void {
  if (existsSync(folder) && readdirSync(folder).length > 0) {
    throw new StartError(`${folder} is not empty. Name a new folder; nothing was written.`);
  }
  const name = basename(resolve(folder));
  if (name.startsWith(".") || existsSync(packagePath("scenarios", name))) {
    throw new StartError(`The app would not list a scenario named ${name}. Choose another name.`);
  }
  mkdirSync(folder, { recursive: true });
  for (const name of ["scenario", ...languages]) {
    copyFileSync(packagePath("src/authoring/template", `${name}.yaml`), join(folder, `${name}.yaml`));
  }
}

async function printCheck(folder: string): Promise<void> {
  if (!existsSync(folder)) throw new StartError(`There is no folder ${resolve(folder)}.`);
  const { mistakes, warnings, scenarios } = checkScenario(folder);
  const engine = createEngine();
  for (const scenario of scenarios) {
    const found = await checkWorld(engine, folder, scenario);
    mistakes.push(...found.mistakes);
    warnings.push(...found.warnings);
  }
  await engine.close();
  for (const mistake of mistakes) console.log(`error: ${describeProblem(mistake)}`);
  for (const warning of warnings) console.log(`warning: ${describeProblem(warning)}`);
  for (const { language, title, facts } of scenarios)
    console.log(`${language}: "${title}" is playable. Facts: ${facts.length}.`);
  if (mistakes.length > 0) process.exitCode = 1;
}

/** `ownFolder` is where the app looks for scenarios. */
export function scenarioCommand(ownFolder: string): Command {
  const command = new Command("scenario").description("write and check your own scenarios");
  command
    .command("new <folder>")
    .description("write a small working scenario to start from")
    .addOption(new Option("--language <language>", "write one language only").choices(Language.options))
    .action((folder: string, { language }: { language?: Language }) => {
      writeTemplate(folder, language ? [language] : Language.options);
      const listed = dirname(resolve(folder)) === ownFolder;
      console.log(
        `Wrote ${folder}. ${listed ? "It is in the app's list now." : `To play it, move it into ${ownFolder}`}`,
      );
    });
  command
    .command("check <folder>")
    .description("name each mistake's file, line and field, and warn of facts that are hard to reach")
    .action(printCheck);
  return command;
}
