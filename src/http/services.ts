import type { Database } from "../database/open-database.ts";
import type { Practices } from "../practice/practices.ts";
import type { Records } from "../practice/records.ts";
import type { Runs } from "../practice/runs.ts";
import type { Catalogue } from "../scenario/catalogue.ts";
import type { Settings } from "../settings/settings.ts";

/** What the routes are given. Whatever a graph writes changes only through `practices`. */
export type Services = {
  settings: Settings;
  catalogue: Catalogue;
  database: Database;
  records: Records;
  practices: Practices;
  runs: Runs;
};
