import { expect } from "@playwright/test";
import { questionFor } from "../support/scenarios.ts";
import { learnerOn, STRINGS, test } from "./fixtures.ts";

test("drafts survive a reload, and each tab has its own", async ({ page, context, learner, app }) => {
  await learner.start();
  await learner.questionBox.fill("Half a question");
  await learner.noteBox.fill("Half a note");
  const second = await context.newPage();
  await second.goto(page.url());
  const other = learnerOn(second, app.url);
  await expect(other.questionBox).toHaveValue("");
  await other.ask("From the other tab");

  await page.reload();
  await expect(learner.questionBox).toHaveValue("Half a question");
  await expect(learner.noteBox).toHaveValue("Half a note");
  await expect(learner.replies).toHaveCount(2);
});

test("Enter does not send while an input method is composing", async ({ page, learner }) => {
  await learner.start();
  await learner.questionBox.fill("tui kuan");
  for (const event of [{ isComposing: true }, { keyCode: 229 }]) {
    await learner.questionBox.dispatchEvent("keydown", { key: "Enter", ...event });
  }
  await learner.questionBox.press("Shift+Enter");
  await learner.questionBox.pressSequentially("more");
  await learner.questionBox.press("Enter");
  await expect(page.getByRole("log").locator(".learner .text")).toHaveText(["tui kuan\nmore"]);
});

test("text past the limit is refused by name and stays in its box", async ({ page, learner }) => {
  await learner.start();
  const long = "x".repeat(4001);
  await learner.send(long);
  await learner.noteBox.fill(long);
  await learner.noteBox.press("Enter");
  await expect(page.getByRole("alert")).toHaveText([/4000 characters/, /4000 characters/]);
  await expect(learner.questionBox).toHaveValue(long);
  await expect(learner.noteBox).toHaveValue(long);
});

test("markup in users' text stays text", async ({ page, learner }) => {
  const markup = '<img src=x onerror="alert(1)"> **b**';
  await learner.start();
  await learner.ask(markup);
  await learner.noteBox.fill(markup);
  await expect(page.locator(".learner .text")).toHaveText(markup);
  await learner.button(learner.words.document.generate).click();
  await page.locator(".evidence").last().click();
  await expect(page.locator("mark")).toHaveText(markup);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a note quotes the selected part; its source shows as it was after the note changes", async ({
  page,
  learner,
}) => {
  const { words, button } = learner;
  await learner.start();
  await learner.ask(questionFor("goal.backlog"));
  await page
    .locator("#M1 .text")
    .evaluate(({ firstChild }) => getSelection().setBaseAndExtent(firstChild, 3, firstChild, 19));
  await button(words.interview.quoteMessage("M1")).click();
  await expect(learner.noteBox).toHaveValue("sell kitchenware");
  await learner.noteBox.fill("First wording");
  await button(words.document.generate).click();
  await button(words.document.continue).click();

  await button(words.notes.edit("N1")).click();
  await page.getByRole("textbox", { name: words.notes.edit("N1") }).fill("Second wording");
  await button(words.save).click();
  await expect(page.locator(".note .text")).toHaveText("Second wording");
  await page.goBack();
  await expect(page.getByText(words.document.staleNotice)).toBeVisible();
  await page.getByRole("button", { name: /^N1/ }).click();
  await expect(page.locator("mark")).toHaveText("First wording");

  await button(words.document.generateAgain).click();
  await page.getByLabel(words.document.compare).selectOption("1");
  await expect(page.locator("del")).toHaveText("First");
  await expect(page.locator("ins")).toHaveText("Second");
  await page.getByLabel(words.document.version).selectOption("1");
  await expect(page.getByRole("link", { name: words.document.open(2) })).toBeVisible();
});

test("an open edit of a note is saved before generating", async ({ page, learner }) => {
  const { words, button } = learner;
  await learner.start();
  await learner.ask("Why now?");
  await learner.noteBox.fill("First wording");
  await learner.noteBox.press("Enter");
  await button(words.notes.edit("N1")).click();
  await page.getByRole("textbox", { name: words.notes.edit("N1") }).fill("Second wording");
  await button(words.document.generate).click();
  await expect(page.locator(".item .text").last()).toHaveText("Second wording");
});

test("items can be reworded, recategorised, added and removed", async ({ page, learner }) => {
  const { words, button } = learner;
  const section = (name) => page.getByRole("region", { name });
  await learner.start();
  await learner.ask(questionFor("goal.backlog"));
  await button(words.document.generate).click();

  await button(words.document.editItem("R1")).click();
  await page.getByLabel(words.document.itemText).fill("Finish 80% of chats.");
  await page.getByLabel(words.category).selectOption("acceptance");
  await page.reload();
  await expect(button(words.document.finalise)).toBeDisabled();
  await button(words.save).click();
  await expect(section("Acceptance")).toContainText("The figure 80 is in none of the stakeholder's quotes.");

  await button(words.document.addTo("Scope")).click();
  await page.getByLabel(words.document.itemText).fill("After-sales is in scope.");
  await page.getByLabel(words.document.addQuote).selectOption("M1");
  await button(words.save).click();
  await expect(section("Scope").locator(".status")).toHaveText("Confirmed");

  await button(words.document.removeItem("R1")).click();
  await learner.confirm(words.document.remove);
  await expect(section("Acceptance")).toContainText(words.document.emptyCategory);
});

test("deleting asks first, removes the drafts, returns to the list and spares the others", async ({
  page,
  learner,
}) => {
  const { words, button } = learner;
  const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  await learner.start();
  await learner.questionBox.fill("Draft to keep");
  await learner.start();
  await learner.noteBox.fill("Draft to lose");
  const remove = page
    .locator(".recent .current")
    .getByRole("button", { name: words.sidebar.deletePractice("").trim() });

  await remove.click();
  await learner.confirm(words.cancel);
  expect(await stored()).toContain("Draft to lose");
  await remove.click();
  await button(words.delete).click();
  await expect(page.getByText(words.scenarios.heading)).toBeVisible();
  await expect(page.locator(".recent li")).toHaveCount(1);
  expect(await stored()).not.toContain("Draft to lose");
  await page.locator(".recent a").click();
  await expect(learner.questionBox).toHaveValue("Draft to keep");
});

test("the guide opens from the stage list and the top bar, switches, expands and closes with Esc", async ({
  page,
  learner,
}) => {
  const { guide } = learner.words;
  const dialog = page.getByRole("dialog");
  await learner.start();
  await learner.button(guide.forStage("Clarify")).click();
  await expect(dialog).toContainText(guide.stages[0].goal);
  await learner.button("3 Design", dialog).click();
  await expect(dialog.getByText(guide.stages[2].questions[0])).toBeHidden();
  await dialog.getByText(guide.questions).click();
  await expect(dialog.getByText(guide.stages[2].questions[0])).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  await learner.button(guide.title).click();
  await expect(dialog).toBeVisible();
});

test("the graph shows the path of the last action", async ({ page, learner }) => {
  await learner.start();
  await learner.ask("Why now?");
  await learner.noteBox.fill("A note");
  await learner.noteBox.press("Enter");
  await expect(learner.button(learner.words.notes.edit("N1"))).toBeVisible();
  await learner.button(learner.words.graph.title).click();
  await expect(page.locator(".node.taken")).toHaveText(["await_user", "interview", "start", "save_note", "end"]);
});

test("the chosen language is remembered", async ({ page, learner, app }) => {
  await page.goto(app.url);
  await learner.button("中文").click();
  await page.reload();
  await expect(page.getByText(STRINGS.zh.scenarios.heading)).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
});

test("a practice goes out to a file, and comes back as a new one", async ({ page, learner }) => {
  const { words, button, replies } = learner;
  await learner.start();
  await learner.ask("Is there a deadline?");
  const [address, said] = [page.url(), await replies.last().locator(".text").innerText()];
  const download = page.waitForEvent("download");
  await button(words.sidebar.exportPractice).click();
  const file = await (await download).path();

  const chooser = page.waitForEvent("filechooser");
  await button(words.sidebar.importPractice).click();
  await (await chooser).setFiles(file);
  await expect(page).not.toHaveURL(address);
  await expect(replies.last()).toContainText(said);
  await expect(page.locator(".recent li")).toHaveCount(2);
});
