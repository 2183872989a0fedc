import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUNDLE } from "../../scripts/bundle.js";

/** A home whose path has a space and Chinese characters, as many users' do. */
export function makeHome() {
  const home = mkdtempSync(join(tmpdir(), "agent lab 练习-"));
  return { home, removeHome: () => rmSync(home, { recursive: true, force: true }) };
}

/** Runs the real command with none of the developer's own settings, so that no test can reach a real provider. */
export function runCommand(home, environment = {}, args = [], program = BUNDLE, launcher = []) {
  const { PATH, SystemRoot } = process.env;
  const env = { PATH, SystemRoot, AGENT_LAB_HOME: home, PORT: "0", ...environment };
  const [command, ...rest] = [...launcher, process.execPath, program, ...args];
  const child = spawn(command, rest, { env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  return { child, output, exited: once(child, "close").then(([status]) => ({ status, ...output })) };
}

export async function spawnApp(home, environment, program, launcher) {
  const { child, output, exited } = runCommand(home, environment, [], program, launcher);
  await Promise.race([once(child.stdout, "data"), exited]);
  const url = /http:\S+/.exec(output.stdout)?.[0];
  if (!url) throw new Error(`The app did not start: ${output.stderr}`);
  return {
    url,
    output,
    kill() {
      child.kill("SIGKILL");
      return exited;
    },
  };
}
