import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stamp } from "./stamp.js";

export const ROOT = join(import.meta.dirname, "..");

const REGISTRY_ADVICE =
  "Could not download the packages. Check the network, or use a mirror: npm config set registry <mirror's address>";
const SQLITE_ADVICE =
  "Could not download or compile SQLite's binary. Set the environment variable npm_config_better_sqlite3_binary_host to a mirror of better-sqlite3's releases, or install Python and a C++ compiler.";

/**
 * Runs a command in the checkout; if it fails, prints `advice` and exits. Output goes to standard error, which keeps
 * standard output for the app.
 * @param {string} command
 * @param {string} advice
 */
export function runOrExit(command, advice) {
  if (spawnSync(command, { cwd: ROOT, shell: true, stdio: ["ignore", 2, 2] }).status === 0) return;
  console.error(advice);
  process.exit(1);
}

function sqliteWorks() {
  return spawnSync(process.execPath, ["-e", 'new (require("better-sqlite3"))(":memory:")'], { cwd: ROOT }).status === 0;
}

/**
 * Installs again when the lock file or Node changes: a native binary built for one Node major fails under another.
 * @param {{ forTests: boolean }} options
 */
export function ensureInstalled({ forTests }) {
  const withDev = forTests || existsSync(join(ROOT, "node_modules/vitest"));
  const lockFile = readFileSync(join(ROOT, "package-lock.json"), "utf8");
  const target = [process.versions.modules, process.platform, process.arch];
  const installed = stamp(join(ROOT, "node_modules/.agent-lab-stamp"), [lockFile, target, withDev]);
  if (installed.fresh) return;

  console.error("Installing packages. The first time can take a few minutes.");
  // Two steps, because they download from different places and a failure must name the right setting.
  const flags = `--no-save --no-audit --no-fund --ignore-scripts ${withDev ? "--include=dev" : "--omit=dev"}`;
  runOrExit(`npm install ${flags}`, REGISTRY_ADVICE);
  if (!sqliteWorks()) runOrExit("npm rebuild better-sqlite3 --ignore-scripts=false", SQLITE_ADVICE);
  installed.save();
}
