import { spawnSync } from "node:child_process";
import { ensureInstalled, ROOT } from "./install.js";

ensureInstalled({ forTests: true });

const long = process.argv.includes("--long");
const commands = long
  ? ["npx vitest run tests/faults tests/process/install"]
  : ["npx vitest run", "npx playwright test"];
const env = { ...process.env, ...(long && { LONG_TESTS: "1" }) };

for (const command of commands) {
  const { status } = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
