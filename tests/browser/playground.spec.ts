import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { loadScenario } from "../../src/scenario/load-scenario.ts";
import { clientFor } from "../support/client.ts";
import { chain, step } from "../support/designs.ts";
import { test } from "./fixtures.ts";

test.use({ live: true });

const { facts } = loadScenario("scenarios/data-analysis", "en").scenario;
const tools = ["run_sql", "create_chart", "export_file"];
const SQL = "SELECT '0101' AS 门店, '=1+1' AS note, -2.5 AS sales\nFROM stores\nLIMIT 1";

test("a chat shows its SQL, waits for an approval, draws a chart, gives a file, and is there after a reload", async ({
  page,
  app,
  model,
  learner,
}) => {
  const { button, confirm, words } = learner;
  const { run } = words;
  const practice = await clientFor(app).startPractice({ scenarioId: "data-analysis" });
  await practice.ask(facts[0].questions[0]);
  await practice.generate();
  await practice.review(1, "finalise");
  const design = chain(step("agent", "model", { prompt: "Help.", outputs: ["reply"], tools, approval: true }));
  await practice.call("PUT", "/designs/1", { revision: 0, design });
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));

  await page.goto(`${app.url}/practices/${practice.id}/build`);
  await button(words.design.panels.chat).click();
  await button(run.goLive).click();
  await expect(button(run.goLive)).toBeHidden();
  await page.getByRole("combobox", { name: run.speakAs }).selectOption({ index: 1 });
  const box = page.getByRole("textbox", { name: run.chatMessage });
  const log = page.getByRole("log");

  model.agent("", { calls: [["run_sql", { sql: SQL }]] });
  model.agent("They fell <b>a little</b>.");
  await box.fill("How were sales?");
  await box.press("Enter");
  await confirm(words.consent.action);
  await expect(log).toContainText("They fell <b>a little</b>.");
  await expect(log.locator(".tool-call")).toContainText(SQL);
  await expect(log.locator(".tool-call").getByRole("cell", { name: "-2.5" })).toBeVisible();
  expect(loaded.filter((url) => url.includes("/vendor/chart.js"))).toEqual([]);

  const chart = { type: "bar", title: "By store", labels: ["0101", "0102"], values: [5, 8] };
  model.agent("", {
    calls: [
      ["create_chart", chart],
      ["export_file", { name: "销售/表", sql: SQL }],
    ],
  });
  model.agent("Here you are.");
  await box.fill("Chart and export that");
  await button(run.send).click();
  await log.getByRole("textbox", { name: "values" }).fill("[5, 9]");
  await button(run.approveEdited).click();
  await expect(log).toContainText(run.approveCall("export_file"));
  await log.getByRole("textbox", { name: "sql" }).pressSequentially(" ");
  await button(run.approveEdited).click();
  await expect(log).toContainText("Here you are.");
  expect(model.requests.at(-1).text).toContain("They fell");

  await page.reload();
  await button(words.design.panels.chat).click();
  const drawn = log.getByRole("img", { name: "By store. 0101: 5; 0102: 9" });
  const inked = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect.poll(() => drawn.evaluate(inked)).toBe(true);
  const downloading = page.waitForEvent("download");
  await log.getByRole("link", { name: "销售/表.csv" }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("销售-表.csv");
  expect(readFileSync(await download.path(), "utf8")).toBe(`\uFEFF门店,note,sales\r\n"0101\t",'=1+1,-2.5\r\n`);
});
