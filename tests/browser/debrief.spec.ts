import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { afterSales, fact, questionFor } from "../support/scenarios.ts";
import { test } from "./fixtures.ts";

test("a click settles a question that was unclear, or was missed", async ({ page, learner }) => {
  const { words, button, replies, questionBox } = learner;
  const subjects = [...afterSales.en.facts, ...afterSales.en.background];
  async function pickFirstTopic() {
    const topic = replies.last().getByRole("listitem").first();
    const name = await topic.innerText();
    await topic.getByRole("button").click();
    await expect(replies.last()).toContainText(subjects.find((subject) => subject.topic === name).statement);
  }
  await learner.start();
  await learner.ask("what about the money side?");
  await questionBox.fill("Half typed");
  await pickFirstTopic();
  await button(words.interview.notWhatIAsked, replies.last()).click();
  await expect(page.getByText(words.interview.nearbyTopics)).toBeVisible();
  await pickFirstTopic();
  await expect(questionBox).toHaveValue("Half typed");
});

for (const locale of ["en-GB", "zh-CN"]) {
  test.describe(locale, () => {
    test.use({ locale });
    const language = locale.slice(0, 2);

    test("the debrief: score, links, a hint, a reveal and the export", async ({ page, learner }) => {
      const { button, words } = learner;
      const { debrief } = words;
      const openDebrief = () => page.getByRole("link", { name: words.guide.stages[1].name }).click();
      const score = (value) => expect(page.getByRole("img", { name: debrief.outOf(value) })).toBeVisible();
      await learner.start();
      await openDebrief();
      await expect(page.getByText(debrief.nothingYet)).toBeVisible();
      await page.goBack();
      for (const id of ["goal.fast", "goal.reply-time"]) await learner.ask(questionFor(id, language));

      await openDebrief();
      await score(13);
      await page.getByRole("link", { name: debrief.curvePoint(2, 2) }).click();
      await expect(page.locator("#M4")).toBeFocused();
      await page.goBack();

      for (const step of [debrief.takeHint, debrief.showTopic, debrief.showQuestion])
        await button(`${step} (−1)`).click();
      await score(10);
      await button(debrief.askThis).click();
      await expect(learner.questionBox).toHaveValue(questionFor("process.return-window", language));

      await openDebrief();
      await button(debrief.revealAll).click();
      await learner.confirm(words.cancel);
      await expect(page.locator("main")).not.toContainText(fact("constraint.injury", language).statement);
      await button(debrief.revealAll).click();
      await learner.confirm(debrief.reveal);
      await expect(page.getByText(debrief.revealedCount(26)).first()).toBeVisible();
      await score(10);

      const download = page.waitForEvent("download");
      await page.getByRole("link", { name: words.document.download }).click();
      expect(readFileSync(await (await download).path(), "utf8")).toContain(
        fact("constraint.injury", language).statement,
      );
    });
  });
}

test("an own scenario shows as broken, and is playable once mended", async ({ page, learner, app }) => {
  const folder = join(app.home, "data/scenarios/rooms");
  cpSync("src/authoring/template", folder, { recursive: true });
  writeFileSync(join(folder, "scenario.yaml"), "facts:\n  goal.quick: { category: <b>goal</b> }\n");
  await page.goto(app.url);
  await expect(page.getByRole("status").filter({ hasText: "rooms" })).toContainText("scenario.yaml:2");

  cpSync("src/authoring/template", folder, { recursive: true });
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(page.getByRole("heading", { name: "Booking meeting rooms" })).toBeVisible();
  await expect(page.getByText(learner.words.scenarios.broken("rooms"))).toBeHidden();
  await learner.start("Booking meeting rooms");
});
