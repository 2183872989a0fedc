import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "./fixtures.ts";
import { onEveryScreen } from "./tours.ts";

async function graveFaults(page) {
  // The app has no frames, so axe can do without the second page that it would open for them.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}

const tooWide = () =>
  [...document.querySelectorAll("html, dialog, .scroll, .segmented")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.className || box.localName);

test("axe would notice faint text", async ({ page, app }) => {
  await page.goto(app.url);
  await page.locator(".lead").evaluate(({ style }) => style.setProperty("color", "var(--line)"));
  expect(await graveFaults(page)).toEqual([expect.stringContaining("color-contrast")]);
});

for (const width of [1360, 360]) {
  test.describe(`axe finds no serious fault and nothing overflows, ${width} wide`, () => {
    test.use({ locale: "en-GB", viewport: { width, height: 760 } });
    onEveryScreen(async (page, screen) => {
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        expect.soft(await graveFaults(page), `${screen}, ${colorScheme}`).toEqual([]);
      }
      expect.soft(await page.evaluate(tooWide), screen).toEqual([]);
    });
  });
}
