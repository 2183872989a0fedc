import { pathToFileURL } from "node:url";
import { BUNDLE, ensureBundle } from "./bundle.js";
import { ensureInstalled, ROOT } from "./install.js";

ensureInstalled({ forTests: false });
await ensureBundle();
process.env.AGENT_LAB_HOME ||= ROOT;
await import(pathToFileURL(BUNDLE).href);
