#!/usr/bin/env node
import { Option, program } from "commander";
import { BASELINES, EXIT, MOST_TRIALS } from "./acceptance/eval-options.ts";
import { lineFor } from "./errors/start-error.ts";
import { homeFolder } from "./settings/home.ts";
import { createSettings, removeLibrarySettings } from "./settings/settings.ts";
import { Language } from "./text/language.ts";

// Each command imports its own code when it runs, so that none waits for another's to load.

removeLibrarySettings(process.env);
const home = homeFolder(process.env);
const settings = createSettings(home, process.env);

program
  .name("agent-lab")
  .description("Practise delivering an AI agent. With no command, serves the app on 127.0.0.1.")
  .action(async () => {
    const { url, close } = await (await import("./serve.ts")).serve(home, process.env);
    console.log(`Agent Lab (智能体开发练习室): ${url}`);
    for (const signal of ["SIGINT", "SIGTERM"]) {
      process.once(signal, () => {
        close();
        process.exit();
      });
    }
  });

const trialCounts = Array.from({ length: MOST_TRIALS }, (_, index) => String(index + 1));
program
  .command("eval")
  .description("run an agent against a scenario's hidden cases; the output holds spoilers")
  .argument("<scenario>", "a scenario's id, such as after-sales")
  .option("--design <file>", "a design that was exported as JSON")
  .option("--agent-url <url>", "an agent of your own, served on this computer")
  .option("--reference", "the scenario's reference design")
  .addOption(new Option("--baseline <name>", "an agent that takes no effort").choices(BASELINES))
  .addOption(new Option("--language <language>", "of the cases").choices(Language.options).default("en"))
  .option("--live", "use the model that is set in .env; with --agent-url, leave out the recorded fields")
  .addOption(new Option("--trials <k>", "try each case this often").choices(trialCounts).default("1"))
  .option("--json", "print only {passed, total, score, cases}")
  .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT.notRun))
  .action(async (scenarioId, options) => {
    const { evaluate } = await import("./acceptance/eval-command.ts");
    process.exitCode = await evaluate(home, settings, scenarioId, options).catch((error) => {
      console.error(lineFor(error) ?? error);
      return EXIT.notRun;
    });
  });

const authoring = () => import("./authoring/scenario-command.ts");
const scenario = program.command("scenario").description("write and check your own scenarios");
scenario
  .command("new <folder>")
  .description("write a small working scenario to start from")
  .addOption(new Option("--language <language>", "write one language only").choices(Language.options))
  .action(async (folder, { language }) => (await authoring()).newScenario(home, folder, language));
scenario
  .command("check <folder>")
  .description("name each mistake's file, line and field, and warn of facts that are hard to reach")
  .action(async (folder) => (await authoring()).printCheck(folder));

program
  .command("doctor")
  .description("check the set-up, and say how to mend what is wrong")
  .option("--call-model", "also send the model one short message")
  .action(async ({ callModel = false }) => {
    const { runDoctor } = await import("./upkeep/doctor.ts");
    process.exitCode = (await runDoctor(home, settings, callModel)) ? 0 : 1;
  });

program
  .command("backup <file>")
  .description("copy every practice to a new file; safe while the app runs")
  .action(async (file) => (await import("./upkeep/backup-command.ts")).backUpHome(home, file));

await program.parseAsync().catch((error) => {
  console.error(lineFor(error) ?? error);
  process.exit(1);
});
