import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { runCommand, spawnApp } from "../support/app-process.ts";
import { builder } from "../support/builder.ts";
import { clientFor } from "../support/client.ts";
import { newHome } from "../support/command.ts";

const run = (program, args, cwd) => promisify(execFile)(program, args, { cwd, shell: process.platform === "win32" });

async function packed() {
  const folder = newHome();
  const { stdout } = await run("npm", ["pack", "--json", "--ignore-scripts", "--pack-destination", folder]);
  const [{ filename, files }] = Object.values(JSON.parse(stdout));
  expect(files.map(({ path }) => path).filter((path) => /^(?:data|tests|bench)\/|^\.env$/.test(path))).toEqual([]);
  return join(folder, filename);
}

async function expectAllFiveStages(program) {
  const home = newHome();
  const app = await spawnApp(home, {}, program);
  onTestFinished(app.kill);
  const page = await (await fetch(app.url)).text();
  for (const [path] of page.matchAll(/(?<=")\/(?:vendor|web)\/[^"]*[^/](?=")/g)) {
    expect([path, (await fetch(app.url + path)).status]).toEqual([path, 200]);
  }

  const { practice, on, walk, accept } = await builder(clientFor(app));
  expect((await practice.call("GET", "/debrief")).body.disclosed).toHaveLength(1);
  const { design } = (await on("POST", "/reference", { reveal: true })).body;
  expect(await (await walk(design)).waiting()).toMatchObject({ status: "finished" });
  expect((await on("POST", "/reviews", { requestId: "a", text: "Is it sound?" })).body.number).toBe(1);
  expect((await accept(design)).scores.score).toBe(100);
  expect((await on("GET", "/project")).status).toBe(200);
  expect(await runCommand(home, {}, ["eval", "data-analysis", "--reference"], program).exited).toMatchObject({
    status: 0,
  });
}

it("the tarball holds all that the five stages need, with no development package", async () => {
  const folder = newHome();
  await run("tar", ["-xzf", await packed()], folder);
  const { dependencies, bin } = JSON.parse(readFileSync(join(folder, "package/package.json"), "utf8"));
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const installed = Object.keys(packages).filter(
    (path) => /^node_modules\/(?!.*node_modules)/.test(path) && !packages[path].dev,
  );
  expect(installed).toEqual(expect.arrayContaining(Object.keys(dependencies).map((name) => `node_modules/${name}`)));
  for (const path of installed) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    symlinkSync(resolve(path), join(folder, path), "junction");
  }
  await expectAllFiveStages(join(folder, "package", bin["agent-lab"]));
}, 180_000);

// These download packages, and may compile SQLite.
it.runIf(process.env.LONG_TESTS).each([
  ["the tarball", packed],
  ["a git URL", () => `git+${pathToFileURL(resolve("."))}`],
])("npm installs it from %s", { timeout: 900_000 }, async (_, source) => {
  const folder = newHome();
  await run("npm", ["install", "--prefix", folder, await source()], folder);
  await expectAllFiveStages(join(folder, "node_modules/.bin/agent-lab"));
});
