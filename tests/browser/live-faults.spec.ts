import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { startFakeModel } from "../support/fake-model.ts";
import { learnerOn, test } from "./fixtures.ts";

test.describe("with a model", () => {
  test.use({ live: true });

  async function askFirst(learner, question) {
    await learner.start();
    await learner.send(question);
    await learner.confirm(learner.words.consent.action);
  }

  test("a failed question survives a reload, and can be retried, edited and dropped", async ({
    page,
    learner,
    model,
  }) => {
    const { words, button } = learner;
    model.chooser("", { status: 402 });
    await askFirst(learner, "Anyone there?");
    await expect(page.getByRole("alert")).toContainText("no balance");
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("no balance");

    model.chooser("", { status: 429 });
    await button(words.interview.retry).click();
    await expect(page.getByRole("alert")).toContainText("rate limit");
    await button(words.edit).click();
    await expect(learner.questionBox).toHaveValue("Anyone there?");
    await expect(page.locator(".pending")).toHaveCount(0);

    model.stalledRound([], "Well,");
    await learner.send("Hello?");
    await expect(page.locator(".pending.stakeholder")).toContainText("Well,");
    await button(words.stop).click();
    await button(words.interview.drop).click();
    await expect(page.locator(".message")).toHaveCount(1);
  });

  test("a reply goes on when its tab closes, and a reopened page picks it up", async ({
    page,
    context,
    learner,
    model,
    app,
  }) => {
    const finish = model.stalledRound([], "First half,");
    await askFirst(learner, "Hello?");
    await expect(page.locator(".pending.stakeholder")).toContainText("First half,");
    for (const text of ["Queued first", "Queued second"]) {
      await learner.noteBox.fill(text);
      await learner.noteBox.press("Enter");
    }
    const address = page.url();
    await page.close();

    const reopened = await context.newPage();
    await reopened.goto(address);
    await expect(reopened.locator(".pending.stakeholder .text")).toHaveText("First half,");
    finish(" second half.");
    await expect(learnerOn(reopened, app.url).replies.last()).toContainText("First half, second half.");
    await expect(reopened.locator(".note:not(.queued) .text")).toHaveText(["Queued second", "Queued first"]);
  });

  test("a retried reply leaves the focus alone, and a generation stopped early is never paid for", async ({
    page,
    learner,
    model,
  }) => {
    const { words, button } = learner;
    model.round([], "Hello.");
    await askFirst(learner, "Hello?");
    await expect(learner.replies).toHaveCount(2);
    model.chooser("", { status: 429 });
    await learner.send("And then?");
    const finish = model.stalledRound([], "Well,");
    await button(words.interview.retry).click();
    await expect(page.locator(".pending.stakeholder")).toContainText("Well,");

    await learner.noteBox.fill("A note");
    await button(words.document.generate).click();
    await button(words.stop, page.locator(".tab-bar")).click();
    await learner.noteBox.focus();
    finish(" this.");
    await expect(learner.replies.last()).toContainText("Well, this.");
    await expect(button(words.notes.edit("N1"))).toBeVisible();
    await expect(learner.noteBox).toBeFocused();
    await expect(button(words.document.generate)).toBeEnabled();
  });

  test("an open page rides out a crash in mid-reply", async ({ page, learner, model, app }) => {
    model.stalledRound([], "Half a");
    await askFirst(learner, "Hello?");
    await expect(page.locator(".pending.stakeholder")).toContainText("Half a");
    await app.kill();
    await expect(page.getByText(learner.words.unreachable)).toBeVisible();
    await learner.noteBox.fill("Written while it was down");
    await learner.noteBox.press("Enter");

    await app.startAgain();
    model.stakeholder("A whole reply.");
    await learner.button(learner.words.interview.retry).click();
    await expect(page.locator(".message .text")).toHaveText([/kitchenware/, "Hello?", "A whole reply."]);
    await expect(page.locator(".note:not(.queued)")).toContainText("Written while it was down");
    await expect(learner.questionBox).toHaveValue("");
  });
});

test("with no key the page says how to add one, offers offline, and notices .env", async ({ page, learner, app }) => {
  const { words, button } = learner;
  await learner.start();
  await button(words.mode.names.live).click();
  await expect(page.getByText(join(app.home, ".env"))).toBeVisible();
  await button(words.mode.useOffline).click();
  await expect(button(words.mode.names.offline)).toHaveAttribute("aria-pressed", "true");

  await button(words.mode.names.live).click();
  await expect(page.getByText(words.mode.needsKey)).toBeVisible();
  const model = await startFakeModel();
  writeFileSync(join(app.home, ".env"), `AGENT_LAB_BASE_URL=${model.baseUrl}\nAGENT_LAB_MODEL=fake-model`);
  await button(words.mode.checkAgain).click();
  await expect(page.getByText(words.mode.needsKey)).toBeHidden();
  model.close();
});
