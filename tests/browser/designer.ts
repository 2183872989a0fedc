import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { clientFor } from "../support/client.ts";
import { finalise, THREE_FACTS } from "../support/designs.ts";
import { test as base, learnerOn, STRINGS } from "./fixtures.ts";

const words = STRINGS.en.design;

/** The design stage as a learner uses it, with the real mouse. */
export function designerOn(page, url) {
  const node = (name) => page.locator(".x6-node").filter({ has: page.locator(".name", { hasText: name }) });
  const port = (name, side) => node(name).locator(`.port.${side}`);
  async function centreOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
  async function drag(from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 8 });
    await page.mouse.up();
  }
  const { button, confirm } = learnerOn(page, url);
  return {
    node,
    port,
    centreOf,
    drag,
    button,
    confirm,
    nodes: page.locator(".x6-node"),
    edges: page.locator(".x6-edge"),
    field: (name) => page.getByRole("textbox", { name, exact: true }),
    panel: (name) =>
      page
        .getByRole("button", { name: new RegExp(`^${words.panels[name]}`) })
        .first()
        .click(),
    clickNode: (name, options) =>
      node(name)
        .locator(".body")
        .click({ position: { x: 30, y: 12 }, ...options }),
    connect: async (from, to) => drag(await centreOf(port(from, "out")), await centreOf(node(to).locator(".body"))),
    async save(revision) {
      await button("Save").click();
      await expect(page.getByText(words.savedAs(revision))).toBeVisible();
    },
    async download(control) {
      const download = page.waitForEvent("download");
      await control.click();
      return readFileSync(await (await download).path(), "utf8");
    },
  };
}

export const test = base.extend({
  practice: async ({ app }, use) => {
    const practice = await clientFor(app).startPractice();
    await finalise(practice, ...THREE_FACTS);
    await use({
      ...practice,
      url: `${app.url}/practices/${practice.id}/design`,
      saved: async (version = 1) => (await practice.call("GET", `/designs/${version}`)).body,
      store: (design, revision = 0) => practice.call("PUT", "/designs/1", { revision, design }),
    });
  },
  designer: async ({ page, app, learner: _ }, use) => use(designerOn(page, app.url)),
});
