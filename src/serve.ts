import { once } from "node:events";
import { mkdirSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { lockFolder } from "./database/lock-folder.ts";
import { openDatabase } from "./database/open-database.ts";
import { portRefused } from "./errors/start-error.ts";
import { createApp } from "./http/create-app.ts";
import { createModelClient } from "./model/model-client.ts";
import { packagePath } from "./package-path.ts";
import { createPractices } from "./practice/practices.ts";
import { openRecords } from "./practice/records.ts";
import { createRuns } from "./practice/runs.ts";
import { createCatalogue } from "./scenario/catalogue.ts";
import { pathsIn } from "./settings/home.ts";
import { createSettings } from "./settings/settings.ts";

/** The one place where the app's parts are wired together. */
export async function serve(home: string, environment: NodeJS.ProcessEnv) {
  const settings = createSettings(home, environment);
  const port = settings.port();
  const paths = pathsIn(home);
  mkdirSync(paths.ownScenarios, { recursive: true });
  const unlock = lockFolder(paths.data);
  const database = openDatabase(paths.database);

  const records = openRecords(database);
  const modelFor = createModelClient(settings.provider);
  const practices = createPractices(records, modelFor);
  const runs = createRuns(records, modelFor, settings.secondsAllowed);
  const catalogue = createCatalogue(packagePath("scenarios"), paths.ownScenarios);
  const server = createApp({ settings, catalogue, database, records, practices, runs }).listen(port, "127.0.0.1");

  function close(): void {
    server.close();
    server.closeAllConnections();
    runs.close();
    database.close();
    unlock();
  }

  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    close();
    throw portRefused(port, error);
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}
