import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { ACCEPTANCE_WORDS } from "../../src/acceptance/wording.ts";
import { clientFor } from "../support/client.ts";
import { chain, finalise, step } from "../support/designs.ts";
import { afterSales, fact, questionFor } from "../support/scenarios.ts";
import { test } from "./fixtures.ts";

test.use({ viewport: { width: 1400, height: 900 } });

const stage = (page, { words }, index) => page.getByRole("link", { name: words.guide.stages[index].name }).click();

async function retype(page, label, text) {
  await page.getByRole("textbox", { name: label, exact: true }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

for (const locale of ["en-GB", "zh-CN"]) {
  test.describe(locale, () => {
    test.use({ locale });
    const language = locale.slice(0, 2);

    test("skip a question, fail its case, go back and ask, copy the design forward, mend it, pass", async ({
      page,
      learner,
    }) => {
      const { words, button, confirm } = learner;
      const { run, design } = words;
      const { hidden } = afterSales[language].world;
      const number = hidden.findIndex(({ id }) => id === "engraved-and-broken") + 1;
      const theCase = page.getByRole("listitem", { name: run.case(number), exact: true });
      async function finaliseDocument() {
        await button(words.document.generate).click();
        await button(words.document.finalise).click();
        await confirm(words.document.finalise);
        await expect(page.getByText(words.document.finalisedNotice)).toBeVisible();
      }

      await learner.start();
      for (const id of ["process.return-window", "process.keep-item", "scope.excluded-goods"])
        await learner.ask(questionFor(id, language));
      await finaliseDocument();
      await stage(page, learner, 4);
      await expect(page.getByRole("region", { name: run.cannotRun })).toBeVisible();
      await button(run.useStarter).first().click();
      await button(run.saveAndRun(hidden.length)).click();

      await theCase.getByRole("button").click();
      await expect(theCase).toContainText(ACCEPTANCE_WORDS[language].links.never_asked);
      await expect(theCase).not.toContainText(fact("process.damaged-goods", language).statement);
      await expect(theCase).not.toContainText("shop");
      await expect(page.locator('.x6-node[data-lit="taken"]')).toHaveCount(6);
      await theCase.getByRole("link", { name: run.backToInterview }).click();
      await learner.ask(questionFor("process.damaged-goods", language));
      await finaliseDocument();

      await stage(page, learner, 4);
      await page.getByRole("link", { name: design.openDesignFor(2) }).click();
      await button(design.copyForward(1)).click();
      await button(run.saveAndRun(hidden.length)).click();
      await theCase.getByRole("button").click();
      await expect(theCase).toContainText(ACCEPTANCE_WORDS[language].links.not_designed);
      await expect(theCase).toContainText("freight_payer = shop");

      await page.locator('[data-cell-id="return"] .body').dblclick();
      await retype(page, "freight_payer", 'request.reason === "damaged" ? "shop" : "customer"');
      await button(design.panels.accept).click();
      await button(run.saveAndRun(hidden.length)).click();
      await expect(page.getByText(run.fixed(1))).toBeVisible();
      await expect(theCase.locator(".status").first()).toHaveText(run.statuses.passed);

      const download = page.waitForEvent("download");
      await page.getByRole("link", { name: run.report }).click();
      expect(readFileSync(await (await download).path(), "utf8")).toContain(
        fact("process.damaged-goods", language).statement,
      );
    });
  });
}

async function withDesign(app, design) {
  const practice = await clientFor(app).startPractice();
  await finalise(practice, "constraint.launch");
  if (design) await practice.call("PUT", "/designs/1", { revision: 0, design });
  return `${app.url}/practices/${practice.id}`;
}

test("steps a sample through the starter; the editor offers variables, and an error names its step and line", async ({
  page,
  app,
  learner,
}) => {
  const { button, words } = learner;
  const { run } = words;
  await page.goto(`${await withDesign(app)}/walk`);
  // The walk is asked for while the starter is still on its way, and has to wait for it.
  const asked = button(run.walkIt).first();
  await page.route("**/starter", async (route) => {
    await asked.click();
    await route.continue();
  });
  await button(run.useStarter).first().click();
  for (let time = 0; time < 2; time++) await button(run.nextStep).click();
  await expect(page.locator('[data-lit="current"]')).toHaveAttribute("data-cell-id", "order");
  await expect(page.locator(".trace details[open]")).toContainText("Osmanthus");
  await button(run.showAll).click();
  await expect(page.getByText(run.sampleVerdicts.passed)).toBeVisible();

  await page.locator('[data-cell-id="lines"] .body').dblclick();
  await retype(page, run.code, "const a = 1;\n");
  await page.keyboard.type("return order.cha");
  await expect(page.getByRole("option", { name: "order.channel" })).toBeVisible();
  await expect(page.locator(".tok-keyword").first()).toHaveText("const");
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText(".x");
  await expect(page.locator(".x6-node")).toHaveCount(7);
  await button(words.design.panels.walk).click();
  await button(run.anotherCase).click();
  await button(run.walkIt).first().click();
  await button(run.showAll).click();
  await expect(page.locator(".links")).toContainText(/Designed but built wrong\s*line 2: TypeError.*Find the items/);
  await expect(page.locator('[data-lit="failed"]')).toHaveAttribute("data-cell-id", "lines");
});

test("walks a made-up case through words, edits an approval after a restart, and notes a gap", async ({
  page,
  app,
  learner,
}) => {
  const { button, words } = learner;
  const { run } = words;
  const pay = step("pay", "tool", { tools: ["issue_refund"], arguments: { order_id: '"A1001"', amount: "sum" } });
  const design = chain(step("guess", "rule", { outputs: ["sum"] }), step("ask", "human"), pay);
  design.edges.at(-1).condition = "they are happy";
  await page.goto(`${await withDesign(app, design)}/walk`);
  await button(run.makeOwn).first().click();
  await page.getByRole("textbox", { name: run.message }).fill("Pay me <b>now</b>");
  await button(run.walkIt).click();
  await button(run.nextStep).click();
  await page.getByLabel("sum").fill("40");
  await button(run.carryOn).click();
  await expect(page.getByLabel("amount")).toHaveValue("40");

  await app.kill();
  await app.startAgain();
  await page.reload();
  await page.getByLabel("amount").fill("25");
  await button(run.approveEdited).click();
  await expect(page.locator(".change")).toContainText("amount: 25");
  await page.getByLabel(run.gapNote).fill("They are not");
  await button(run.noBranchFits).click();
  await expect(page.getByRole("region", { name: run.gaps })).toContainText("Pay me <b>now</b>");
  await expect(page.locator('[data-cell-id="pay"] title')).toContainText("They are not");
});

test("the reference design opens after asking first, and passes", async ({ page, app, learner }) => {
  const { button, confirm, words } = learner;
  const total = afterSales.en.world.hidden.length;
  await page.goto(`${await withDesign(app)}/build`);
  await button(words.run.showReference).click();
  await confirm(words.debrief.reveal);
  await button(words.run.useReference).click();
  await button(words.design.panels.accept).click();
  await button(words.run.saveAndRun(total)).click();
  await expect(page.locator(".score-line strong")).toHaveText(`${total}`);
});

test("exports the saved design as a project, or says which step's code is broken", async ({ page, app, learner }) => {
  const { button, words } = learner;
  async function exportWith(code) {
    await page.goto(`${await withDesign(app, chain(step("Sum", "rule", { code })))}/build`);
    await button(words.design.export).click();
    await button(words.design.exportProject).click();
  }
  await exportWith("return {");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("“Sum”");

  const download = page.waitForEvent("download");
  await exportWith("return { total: 5 };");
  const files = unzipSync(readFileSync(await (await download).path()));
  expect(strFromU8(files["my-agent/src/steps.ts"])).toContain("return { total: 5 };");
});

test("opens a sample over MCP, and refuses an address that is not HTTP", async ({ page, app, learner }) => {
  const { button, words } = learner;
  const panel = page.locator(".own-agent");
  await page.goto(`${await withDesign(app)}/build`);
  await panel.getByText(words.run.ownAgent).click();
  await button(words.run.sample(1), panel).click();
  const { url } = JSON.parse(await panel.locator("pre").innerText()).mcpServers["agent-lab"];
  expect((await fetch(url)).status).toBe(405);
  await button(words.close, panel).click();
  await expect(panel.locator("pre")).toHaveCount(0);

  await panel.getByLabel(words.run.agentAddress).fill("ftp://127.0.0.1");
  await button(words.run.gradeIt, panel).click();
  await expect(panel.getByRole("alert")).toContainText("http://127.0.0.1:8000");
});
