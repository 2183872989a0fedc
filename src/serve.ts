import { once } from "node:events";
import { mkdirSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { lockFolder } from "./database/lock-folder.ts";
import { openDatabase } from "./database/open-database.ts";
import { StartError } from "./errors/start-error.ts";
import { createApp } from "./http/create-app.ts";
import { createModelClient } from "./model/model-client.ts";
import { packagePath } from "./package-path.ts";
import { createPractices } from "./practice/practices.ts";
import { openRecords } from "./practice/records.ts";
import { createRuns } from "./practice/runs.ts";
import { createCatalogue } from "./scenario/catalogue.ts";
import { createSettings } from "./settings/settings.ts";

/** The one place where the app's parts are wired together. */
export async function serve(home: string, environment: NodeJS.ProcessEnv) {
  const settings = createSettings(home, environment);
  const port = settings.port();
  const dataFolder = join(home, "data");
  const ownFolder = join(dataFolder, "scenarios");
  mkdirSync(ownFolder, { recursive: true });
  const unlock = lockFolder(dataFolder);
  const database = openDatabase(join(dataFolder, "practice.sqlite3"));

  const records = await openRecords(database);
  const modelFor = createModelClient(settings.provider);
  const practices = createPractices(records, modelFor);
  const runs = createRuns(records, modelFor, settings.secondsAllowed);
  const catalogue = createCatalogue(packagePath("scenarios"), ownFolder);
  const server = createApp({ settings, catalogue, records, practices, runs }).listen(port, "127.0.0.1");

  function close(): void {
    server.close();
    server.closeAllConnections();
    runs.close();
    database.close();
    unlock();
  }

  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    close();
    const cause = error.code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${error.code})`;
    throw new StartError(`Port ${port} ${cause}. Set another with PORT, in the environment or in .env.`);
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}
