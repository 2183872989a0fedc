import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { makeHome, runCommand } from "../support/app-process.ts";
import { chain, edge, step } from "../support/designs.ts";
import { referenceDesign } from "../support/runs.ts";
import { afterSales } from "../support/scenarios.ts";

const { world } = afterSales.en;

describe("agent-lab eval", () => {
  async function run(...args) {
    const { home, removeHome } = makeHome();
    onTestFinished(removeHome);
    writeFileSync(
      join(home, "broken.json"),
      JSON.stringify({ steps: chain(step("a", "tool")).steps, edges: [edge("start", "a")] }),
    );
    writeFileSync(join(home, "mine.json"), `\uFEFF${JSON.stringify({ design: referenceDesign("zh") })}`, "utf16le");
    return runCommand(home, {}, ["eval", ...args.map((arg) => arg.replace("~", home))]).exited;
  }

  it("prints only the JSON on standard output, and exits with 0 when all pass", async () => {
    const { status, stdout, stderr } = await run(
      "after-sales",
      "--design",
      "~/mine.json",
      "--language",
      "zh",
      "--json",
    );
    const total = world.hidden.length;
    expect([status, stderr]).toEqual([0, expect.stringContaining(`${total}/${total}`)]);
    expect(JSON.parse(stdout)).toEqual({
      passed: total,
      total,
      score: 100,
      cases: world.hidden.map(({ id }) => ({ id, passed: true, facts: expect.any(Array) })),
    });
  });

  it.each([
    [1, /queue = safety.*constraint\.injury/, ["after-sales", "--baseline", "do-nothing"]],
    [2, /No model key/, ["after-sales", "--reference", "--live"]],
    [2, /order_id/, ["after-sales", "--design", "~/broken.json"]],
    [2, /no file/, ["after-sales", "--design", "~/none.json"]],
    [2, /Name one agent/, ["after-sales"]],
    [2, /Allowed choices/, ["after-sales", "--reference", "--trials", "0"]],
    [2, /no such scenario/, ["nope", "--reference"]],
  ])("exits with %i and says %s", async (status, message, args) => {
    const result = await run(...args);
    expect([result.status, result.stdout + result.stderr]).toEqual([status, expect.stringMatching(message)]);
  });
});
