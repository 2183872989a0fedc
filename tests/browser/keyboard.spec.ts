import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { afterSales, fact, questionFor } from "../support/scenarios.ts";
import { test } from "./fixtures.ts";

const MOST_TABS = 60;

/** Runs in the page. A text box's ring is drawn by the box around it. */
function focusFault() {
  const element = document.activeElement;
  if (element === document.body) return "the focus is on the body";
  const name = element.outerHTML.slice(0, 100);
  const { top, bottom, left, right, width } = element.getBoundingClientRect();
  const onScreen = width > 0 && bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
  if (!onScreen || !element.checkVisibility({ opacityProperty: true })) return `out of sight: ${name}`;
  const box = element.matches(".box textarea") && element.closest(".box");
  const ringed = box ? getComputedStyle(box).boxShadow !== "none" : getComputedStyle(element).outlineStyle !== "none";
  return ringed ? "" : `no ring: ${name}`;
}

function keyboardOn(page) {
  const seeFocus = () => expect.poll(() => page.evaluate(focusFault)).toBe("");
  async function press(key) {
    await page.keyboard.press(key);
    await seeFocus();
  }
  /** Tabs towards the target, so never off the end of the page. */
  async function reach(target) {
    await expect(target).toBeVisible();
    await seeFocus();
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      const key = await target.evaluate((element) => {
        const place = element.compareDocumentPosition(document.activeElement);
        return place && (place & Node.DOCUMENT_POSITION_PRECEDING ? "Tab" : "Shift+Tab");
      });
      if (!key) return;
      await press(key);
    }
    await expect(target).toBeFocused();
  }
  async function use(target, key = "Enter") {
    await reach(target);
    await press(key);
  }
  return { press, reach, use, seeFocus, type: (text) => page.keyboard.type(text) };
}

for (const width of [1280, 360]) {
  test.describe(`${width} wide`, () => {
    test.use({ locale: "en-GB", viewport: { width, height: 760 } });
    const narrow = width < 900;

    test("stage 1 by keyboard alone, with the focus always in sight", async ({ page, app, learner }) => {
      test.setTimeout(180_000);
      const { words, button, replies, questionBox, noteBox } = learner;
      const { press, reach, use, seeFocus, type } = keyboardOn(page);
      const limit = fact("permission.refund-limit");
      const dialog = page.getByRole("dialog");
      const start = button(`${words.scenarios.start}: ${afterSales.en.title}`);

      await page.goto(app.url);
      await expect(start).toBeVisible();
      await press("Tab");
      if (narrow) {
        await press("Enter");
        await expect(page.getByRole("link", { name: words.sidebar.newPractice })).toBeFocused();
        await press("Escape");
      } else {
        await expect(button(words.sidebar.skip)).toBeFocused();
        await press("Enter");
        await expect(page.getByRole("main")).toBeFocused();
      }
      await use(start);
      await expect(questionBox).toBeFocused();

      await type(questionFor(limit.id));
      await press("Enter");
      await expect(replies).toHaveCount(2);
      await type(questionFor("data.carrier-claims"));
      await use(button(words.interview.ask), "Space");
      await expect(replies).toHaveCount(3);
      await expect(questionBox).toBeFocused();

      await use(button(words.interview.quoteMessage("M3")));
      await expect(noteBox).toBeFocused();
      await press("Enter");
      await expect(button(words.notes.edit("N1"))).toBeVisible();
      await type("Ask about weekends");
      await use(button(words.notes.save), "Space");
      await use(button(words.notes.delete("N1")));
      await use(button(words.delete, dialog));
      await expect(button(words.notes.edit("N1"))).toBeHidden();

      await use(button(words.document.generate));
      const source = page
        .getByRole("region", { name: words.categories.permission })
        .getByRole("button", { name: /^M3/ });
      await use(source, "Space");
      await expect(page.locator("mark")).toHaveText(limit.statement);
      await press("Escape");
      await expect(source).toBeFocused();

      const finalise = button(words.document.finalise, page.getByRole("main"));
      await use(finalise);
      await expect(dialog).toBeVisible();
      await press("Escape");
      await expect(finalise).toBeFocused();
      await press("Enter");
      await use(button(words.document.finalise, dialog));
      await expect(page.getByText(words.document.finalisedNotice)).toBeVisible();
      await seeFocus();

      await reach(page.getByRole("link", { name: words.document.download }));
      const download = page.waitForEvent("download");
      await press("Enter");
      const markdown = readFileSync(await (await download).path(), "utf8");
      expect(markdown).toContain(limit.statement);
      expect(markdown).toContain("Ask about weekends");
    });
  });
}
