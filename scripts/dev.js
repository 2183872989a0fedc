import { spawnSync } from "node:child_process";
import { ensureInstalled, ROOT } from "./install.js";

// Serves from the source, and starts again whenever any of it changes. An open page then reloads itself.

ensureInstalled({ forTests: true });
const watched = ["src", "web", "scenarios"].flatMap((folder) => ["--include", `${folder}/**/*`]);
const { status } = spawnSync(
  process.execPath,
  ["node_modules/tsx/dist/cli.mjs", "watch", "--clear-screen=false", ...watched, "src/main.ts"],
  { cwd: ROOT, stdio: "inherit", env: { AGENT_LAB_HOME: ROOT, ...process.env, AGENT_LAB_RELOAD: "1" } },
);
process.exit(status ?? 0);
