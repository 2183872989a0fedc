import { once } from "node:events";
import { accessSync, constants, existsSync, readFileSync, statfsSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { databaseExists, inspectDatabase } from "../database/inspect-database.ts";
import { lockFolder } from "../database/lock-folder.ts";
import { formatOf, MIGRATIONS } from "../database/migrate.ts";
import { AppError } from "../errors/app-error.ts";
import { lineFor, portRefused, StartError } from "../errors/start-error.ts";
import { createModelClient } from "../model/model-client.ts";
import { packagePath } from "../package-path.ts";
import { createCatalogue } from "../scenario/catalogue.ts";
import { pathsIn } from "../settings/home.ts";
import type { Settings } from "../settings/settings.ts";
import { fill } from "../text/fill.ts";
import { Language, terminalLanguage } from "../text/language.ts";
import { DOCTOR_WORDS } from "./wording.ts";

const LEAST_FREE_MEGABYTES = 50;

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

function isServed(dataFolder: string): boolean {
  try {
    if (existsSync(dataFolder)) lockFolder(dataFolder)();
    return false;
  } catch (error) {
    return error instanceof StartError;
  }
}

/** Each check returns what it found, or throws what to mend. None changes the learner's data. */
function checksOf(home: string, settings: Settings, callModel: boolean) {
  const words = DOCTOR_WORDS[terminalLanguage()];
  const paths = pathsIn(home);
  return {
    node() {
      const needed = JSON.parse(readFileSync(packagePath("package.json"), "utf8")).engines.node.replace(">=", "");
      const { node } = process.versions;
      if (node.localeCompare(needed, "en", { numeric: true }) < 0)
        throw new Error(fill(words.oldNode, { node, needed }));
      try {
        new Sqlite(":memory:").close();
      } catch {
        throw new Error(fill(words.noSqlite, { folder: packagePath() }));
      }
      return node;
    },

    async port() {
      const port = settings.port();
      if (isServed(paths.data)) return words.running;
      const server = createServer().listen(port, "127.0.0.1");
      await once(server, "listening").catch((error) => {
        throw portRefused(port, error);
      });
      server.close();
      return fill(words.portFree, { port });
    },

    folder() {
      const folder = nearestExisting(paths.data);
      try {
        accessSync(statSync(folder).isDirectory() ? folder : paths.data, constants.W_OK);
      } catch {
        throw new Error(fill(words.notWritable, { folder }));
      }
      const { bavail, bsize } = statfsSync(folder);
      const megabytes = Math.floor((bavail * bsize) / 1e6);
      if (megabytes < LEAST_FREE_MEGABYTES) throw new Error(fill(words.littleSpace, { folder, megabytes }));
      return paths.data;
    },

    database() {
      if (!databaseExists(paths.database)) return words.noDatabase;
      return inspectDatabase(paths.database, MIGRATIONS.length, (database) => {
        if (formatOf(database) === 0) return words.noDatabase;
        return fill(words.sound, { count: Number(database.prepare("SELECT count(*) FROM practices").pluck().get()) });
      });
    },

    scenarios() {
      const catalogue = createCatalogue(packagePath("scenarios"), paths.ownScenarios);
      const cards = Language.options.map((language) =>
        catalogue.cards(language).map(({ id }) => catalogue.get(id, language)),
      );
      const problems = catalogue.own(terminalLanguage()).broken.flatMap(({ problems: own }) => own.slice(0, 3));
      if (problems.length > 0) throw new Error([words.brokenScenarios, ...problems].join("\n    "));
      return fill(words.playable, { count: cards[0]?.length ?? 0 });
    },

    async model() {
      try {
        const { model, baseUrl } = settings.provider();
        const which = { model, host: new URL(baseUrl).host };
        if (!callModel) return fill(words.modelSet, which);
        const client = createModelClient(settings.provider)({ signal: new AbortController().signal, onUsage() {} });
        const messages = [
          { role: "system", content: "Answer in one word." },
          { role: "user", content: "Are you there?" },
        ] as const;
        await client.chat([...messages], {});
        return fill(words.modelAnswers, which);
      } catch (error) {
        // Offline needs no model, so its absence is a fault only if a call was asked for.
        const unset = error instanceof AppError && error.failure.code === "model_not_configured";
        if (unset && !callModel) return `${words.offlineOnly} ${lineFor(error)}`;
        throw error;
      }
    },
  };
}

/** Prints a line for each check. Resolves to whether all is well. */
export async function runDoctor(home: string, settings: Settings, callModel: boolean): Promise<boolean> {
  const words = DOCTOR_WORDS[terminalLanguage()];
  let well = true;
  for (const [name, check] of Object.entries(checksOf(home, settings, callModel))) {
    const subject = words.subjects[name as keyof typeof words.subjects];
    try {
      console.log(`${words.fine}  ${subject}: ${await check()}`);
    } catch (error) {
      well = false;
      console.log(`${words.mend}  ${subject}: ${lineFor(error) ?? (error as Error).message.trim()}`);
    }
  }
  return well;
}
