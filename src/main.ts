#!/usr/bin/env node
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { program } from "commander";
import { evalCommand } from "./acceptance/eval-command.ts";
import { scenarioCommand } from "./authoring/scenario-command.ts";
import { AppError } from "./errors/app-error.ts";
import { StartError } from "./errors/start-error.ts";
import { packagePath } from "./package-path.ts";
import { createCatalogue } from "./scenario/catalogue.ts";
import { serve } from "./serve.ts";
import { createSettings, removeLibrarySettings } from "./settings/settings.ts";

removeLibrarySettings(process.env);
const home = resolve(process.env.AGENT_LAB_HOME || join(homedir(), ".agent-lab"));

program
  .name("agent-lab")
  .description("Practise delivering an AI agent. With no command, serves the app on 127.0.0.1.")
  .action(async () => {
    const { url, close } = await serve(home, process.env);
    console.log(`Agent Lab (智能体开发练习室): ${url}`);
    for (const signal of ["SIGINT", "SIGTERM"]) {
      process.once(signal, () => {
        close();
        process.exit();
      });
    }
  });

const ownFolder = join(home, "data", "scenarios");
program.addCommand(
  evalCommand(createCatalogue(packagePath("scenarios"), ownFolder), createSettings(home, process.env)),
);
program.addCommand(scenarioCommand(ownFolder));

try {
  await program.parseAsync();
} catch (error) {
  const fromTheSystem = error instanceof Error && "syscall" in error;
  if (!(error instanceof StartError || error instanceof AppError || fromTheSystem)) throw error;
  console.error(error.message);
  process.exit(1);
}
