import { test as base, expect } from "@playwright/test";
import { en } from "../../web/strings/en.js";
import { zh } from "../../web/strings/zh.js";
import { makeHome, spawnApp } from "../support/app-process.ts";
import { startFakeModel } from "../support/fake-model.ts";
import { afterSales } from "../support/scenarios.ts";

export const STRINGS = { en, zh };

/** The page as a learner uses it. */
export function learnerOn(page, url, language = "en") {
  const words = STRINGS[language];
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  const questionBox = page.getByLabel(words.interview.question);
  const replies = page.getByRole("log").locator(".stakeholder");
  async function send(question) {
    await questionBox.fill(question);
    await questionBox.press("Enter");
  }
  return {
    words,
    button,
    questionBox,
    noteBox: page.getByLabel(words.notes.label),
    replies,
    send,
    confirm: (name) => button(name, page.getByRole("dialog")).click(),
    async start(title = afterSales[language].title) {
      await page.goto(url);
      await button(`${words.scenarios.start}: ${title}`).click();
      await expect(replies).toHaveCount(1);
    },
    async ask(question) {
      const before = await replies.count();
      await send(question);
      await expect(replies).toHaveCount(before + 1);
    },
  };
}

export const test = base.extend({
  live: [false, { option: true }],

  model: async ({ live }, use) => {
    const model = live ? await startFakeModel() : undefined;
    await use(model);
    model?.close();
  },

  app: async ({ model }, use) => {
    const { home, removeHome } = makeHome();
    const app = { home, ...(await spawnApp(home, model?.environment)) };
    app.startAgain = async () =>
      Object.assign(app, await spawnApp(home, { ...model?.environment, PORT: new URL(app.url).port }));
    await use(app);
    await app.kill();
    removeHome();
  },

  /** Also fails the test on a script error, a breach of the security policy, or a request to anywhere else. */
  learner: async ({ page, context, app, locale }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => request.url().startsWith(app.url) || faults.push(request.url()));
    await use(learnerOn(page, app.url, locale.slice(0, 2)));
    expect(faults).toEqual([]);
  },
});
