import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { runCommand } from "../support/app-process.ts";
import { clientFor, fakeModel } from "../support/client.ts";
import { newHome, oneLine, running } from "../support/command.ts";

const databaseIn = (home) => join(home, "data/practice.sqlite3");
const command = (home, args, environment) => runCommand(home, environment, args).exited;

/** As a crash leaves it: the newest writes are in the log alone. */
async function crashedHome() {
  const home = newHome();
  const app = await running(home);
  const practice = await clientFor(app).startPractice();
  await practice.note("Only in the log");
  await app.kill();
  return home;
}

it("backs up while the app is writing, and the backup has every write that came before it", async () => {
  const [home, elsewhere] = [newHome(), newHome()];
  const app = await running(home);
  const practice = await clientFor(app).startPractice();
  await practice.note("Note 0");
  let done = false;
  const backup = command(home, ["backup", databaseIn(elsewhere)]).finally(() => {
    done = true;
  });
  for (let number = 1; !done && number < 300; number++)
    expect((await practice.note(`Note ${number}`)).status).toBe(200);
  expect(await backup).toMatchObject({ status: 0, stderr: "" });
  expect(readdirSync(join(elsewhere, "data"))).toEqual(["practice.sqlite3"]);
  expect(await command(home, ["backup", databaseIn(elsewhere)])).toEqual(oneLine("already exists"));
  expect(await command(home, ["backup", `${home}/new/`])).toEqual(oneLine("names a folder"));
  expect(await command(newHome(), ["backup", join(home, "none")])).toEqual(oneLine("nothing to back up"));

  const { notes } = await clientFor(await running(elsewhere))
    .practiceAt(practice.id)
    .view();
  expect(notes.length).toBeGreaterThan(0);
  expect(notes).toEqual((await practice.view()).notes.slice(0, notes.length));
});

describe("a database is refused, and left untouched, if it is", () => {
  const alter = (sql) => (file) => new Sqlite(file).exec(sql).close();
  it.each([
    ["from a newer release", alter("PRAGMA user_version = 999"), "newer Agent Lab"],
    ["another program's", alter("PRAGMA user_version = 0"), "not Agent Lab's"],
    [
      "overwritten in the middle",
      (file) => writeFileSync(file, readFileSync(file).fill(7, 150_000, 200_000)),
      "damaged",
    ],
    ["emptied, beside its log", (file) => writeFileSync(file, ""), "damaged"],
    ["cut short", (file) => writeFileSync(file, readFileSync(file).subarray(0, 200_000)), "damaged"],
  ])("%s", async (_, spoil, message) => {
    const home = await crashedHome();
    spoil(databaseIn(home));
    const before = readFileSync(databaseIn(home));
    expect(await command(home, [])).toEqual(oneLine(message));
    expect(await command(home, ["backup", join(home, "copy")])).toEqual(oneLine(message));
    expect((await command(home, ["doctor"])).stdout).toMatch(new RegExp(`MEND  Database: .*${message}`));
    expect(readFileSync(databaseIn(home)).equals(before)).toBe(true);
  });

  it("no database at all", async () => {
    const home = newHome();
    mkdirSync(join(home, "data"));
    writeFileSync(databaseIn(home), "Shopping list: ".repeat(99));
    expect(await command(home, [], { LANG: "zh_CN.UTF-8" })).toEqual(oneLine("已损坏"));
    expect(readFileSync(databaseIn(home), "utf8")).toBe("Shopping list: ".repeat(99));
  });
});

describe("doctor", () => {
  it("finds nothing to mend in a new home, writes nothing there, and calls the model only when asked", async () => {
    const [home, model] = [newHome(), await fakeModel()];
    const { status, stdout } = await command(home, ["doctor"], model.environment);
    expect([status, stdout.match(/^ok /gm).length, model.connections(), readdirSync(home)]).toEqual([0, 6, 0, []]);

    model.stakeholder("Yes.");
    expect((await command(home, ["doctor", "--call-model"], model.environment)).stdout).toMatch(
      /ok +Model: .* answers/,
    );
    model.stakeholder("", { status: 401 });
    expect((await command(home, ["doctor", "--call-model"], model.environment)).stdout).toMatch(
      /MEND +Model: .*refused the key/,
    );
  });

  it("says how to mend a busy port, a broken scenario, a bad setting and a home that is a file", async () => {
    const home = newHome();
    const other = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => other.close());
    await once(other, "listening");
    cpSync("src/authoring/template", join(home, "data/scenarios/mine"), { recursive: true });
    writeFileSync(join(home, "data/scenarios/mine/scenario.yaml"), "facts: 3");
    writeFileSync(join(home, ".env"), "AGENT_LAB_BASE_URL=localhost");
    const { status, stdout } = await command(home, ["doctor"], { PORT: other.address().port });
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /MEND +Port: .*Set another.*MEND +Scenarios: .*scenario\.yaml:1.*MEND +Model: AGENT_LAB_BASE_URL/s,
    );
    expect((await command(join(home, ".env"), ["doctor"])).stdout).toMatch(/MEND +Data folder: .*AGENT_LAB_HOME/);
  });

  it("knows the app itself from another program on the port", async () => {
    const home = newHome();
    const { port } = new URL((await running(home)).url);
    expect(await command(home, ["doctor"], { PORT: port })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("already running"),
    });
  });
});
