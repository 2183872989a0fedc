import { spawnSync } from "node:child_process";
import { ensureInstalled, ROOT } from "./install.js";

ensureInstalled({ forTests: true });

for (const command of ["npx vitest run", "npx playwright test"]) {
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
