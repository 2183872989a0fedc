import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { afterSales, fact, questionFor } from "../support/scenarios.ts";
import { test } from "./fixtures.ts";

async function finaliseAndDownload(page, { button, confirm, words }) {
  await button(words.document.finalise).click();
  await confirm(words.document.finalise);
  await expect(page.getByText(words.document.finalisedNotice)).toBeVisible();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: words.document.download }).click();
  return { name: (await download).suggestedFilename(), markdown: readFileSync(await (await download).path(), "utf8") };
}

const hasNoSidewaysScroll = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("html, .scroll")].every((box) => box.scrollWidth <= box.clientWidth),
  );

for (const [locale, width] of [
  ["en-GB", 1280],
  ["zh-CN", 1280],
  ["en-GB", 360],
  ["zh-CN", 360],
]) {
  test.describe(`offline, in ${locale}, ${width} wide`, () => {
    test.use({ locale, viewport: { width, height: 760 } });
    const language = locale.slice(0, 2);

    test("interview, notes, document, sources, finalise, download", async ({ page, learner }) => {
      const { words, button } = learner;
      const limit = fact("permission.refund-limit", language);
      await learner.start();
      await expect(page.getByText(words.scenarios.invented)).toBeVisible();
      await expect(button(words.document.generate)).toBeDisabled();

      for (const id of [limit.id, "data.carrier-claims"]) await learner.ask(questionFor(id, language));
      await expect(learner.replies.nth(1)).toContainText(limit.statement);
      await expect(learner.replies.nth(1)).toContainText(words.interview.replyModes.offline);
      expect(await hasNoSidewaysScroll(page)).toBe(true);

      await button(words.interview.quoteMessage("M3")).click();
      await page.getByLabel(words.category).selectOption("permission");
      await button(words.notes.save).click();
      await expect(button(words.notes.edit("N1"))).toBeVisible();
      await learner.noteBox.fill("Weekends? 周末？");
      await button(words.document.generate).click();

      const section = (category) => page.getByRole("region", { name: words.categories[category] });
      await expect(section("permission")).toContainText("Weekends? 周末？");
      await expect(section("scope")).toContainText(words.document.emptyCategory);
      await expect(section("data").locator(".status")).toHaveText(words.document.statuses.open);
      await expect(section("permission").locator(".status").first()).toHaveText(words.document.statuses.confirmed);
      await section("permission").getByRole("button", { name: /^M3/ }).click();
      await expect(page.locator("mark")).toHaveText(limit.statement);
      await page.keyboard.press("Escape");
      expect(await hasNoSidewaysScroll(page)).toBe(true);

      const { name, markdown } = await finaliseAndDownload(page, learner);
      expect(name).toBe(`${afterSales[language].title.replaceAll(" ", "-")}-v1.md`);
      expect(markdown).toContain(limit.statement);
      await page.reload();
      await expect(page.getByText(words.document.finalisedNotice)).toBeVisible();
    });
  });
}

test.describe("live", () => {
  test.use({ live: true });

  test("the whole job, against the fake provider", async ({ page, learner, model }) => {
    const { words, button } = learner;
    const limit = fact("permission.refund-limit");
    await learner.start();

    await learner.send("How much may it pay?");
    await expect(page.getByRole("dialog")).toContainText(new URL(model.baseUrl).host);
    await learner.confirm(words.cancel);
    await expect(learner.questionBox).toHaveValue("How much may it pay?");

    const finish = model.stalledRound([limit.id], "About a thousand,");
    await learner.questionBox.press("Enter");
    await learner.confirm(words.consent.action);
    await expect(page.locator(".pending.stakeholder")).toContainText("About a thousand,");
    await learner.noteBox.fill("Written in mid-reply");
    await learner.noteBox.press("Enter");
    await expect(page.locator(".note.queued")).toContainText("Written in mid-reply");
    finish(" and within 48 hours.");

    await expect(learner.replies.last()).toContainText(`Exact wording: ${limit.statement}`);
    await expect(page.locator(".unsupported-figure")).toHaveText("48");
    await expect(page.locator(".note:not(.queued)")).toContainText("Written in mid-reply");
    await expect(page.getByText("220 tokens")).toBeVisible();

    const item = (text, quote) => ({
      category: "permission",
      status: "confirmed",
      text,
      evidence: [{ source: "M3", quote }],
    });
    model.summariser({
      items: [item("Limit: 1000.00.", limit.statement), item("Pay in 48 hours.", "within 48 hours")],
    });
    await button(words.document.generate).click();
    await expect(page.locator(".item .status")).toHaveText(["Confirmed", "Open"]);
    await expect(page.locator(".reason")).toContainText("48 was marked as unsupported");
    expect((await finaliseAndDownload(page, learner)).markdown).toContain("live (by a model)");
  });
});
