import { expect } from "@playwright/test";
import { chain, finalise, step } from "../support/designs.ts";
import { designerOn, test } from "./designer.ts";
import { STRINGS } from "./fixtures.ts";

const words = STRINGS.en.design;

test.use({ viewport: { width: 1400, height: 900 } });

test("builds a branching design, undoes, saves, meets another tab's save, reviews, decides and exports", async ({
  page,
  context,
  app,
  practice,
  designer,
}) => {
  const { button, field, node, nodes, edges, centreOf, drag, port } = designer;
  await page.goto(`${app.url}/design`);
  await expect(nodes).toHaveCount(2);
  const start = await centreOf(node("Start").locator(".body"));
  const palette = page.getByRole("group", { name: words.palette });

  await button(words.addStep("Rule"), palette).click();
  await field(words.name).fill("Within limit?");
  await drag(await centreOf(button(words.addStep("Tool"), palette)), { x: start.x - 160, y: start.y + 290 });
  await expect(nodes).toHaveCount(4);
  await field(words.name).fill("Pay");
  await page.getByRole("combobox", { name: words.lists.tools, exact: true }).fill("issue_refund");
  await button(words.addStep("Human"), palette).click();
  await field(words.name).fill("Supervisor");
  const supervisor = await centreOf(node("Supervisor").locator(".body"));
  await drag(supervisor, { x: start.x + 160, y: start.y + 290 });

  await designer.connect("Start", "Within limit?");
  await designer.connect("Within limit?", "Pay");
  await field(words.condition).fill("1,000 or less");
  await designer.connect("Within limit?", "Supervisor");
  await expect(page.getByRole("list", { name: words.problems })).toContainText("A branch has no condition");
  await page.getByLabel(words.edgeKind).last().selectOption("default");
  await expect(page.locator(".condition")).toHaveText(["1,000 or less", "Otherwise"]);
  for (const from of ["Pay", "Supervisor"]) {
    await port(from, "out").click();
    await expect(page.getByText(words.pickOtherPort)).toBeVisible();
    await port("End", "in").click();
  }
  await expect(edges).toHaveCount(5);

  await designer.clickNode("Pay");
  await page.keyboard.press("Delete");
  await expect(edges).toHaveCount(3);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(edges).toHaveCount(5);
  await designer.save(1);
  const { steps } = (await practice.saved()).design;
  expect(steps.at(-1).x - steps.at(-2).x).toBeGreaterThan(280);

  await designer.clickNode("Pay");
  await field(words.name).fill("Pay here");
  const otherPage = await context.newPage();
  const other = designerOn(otherPage, app.url);
  await otherPage.goto(practice.url);
  await other.clickNode("Pay");
  await expect(other.field(words.name)).toHaveValue("Pay");
  await other.field(words.name).fill("Pay there");
  await other.save(2);

  await page.bringToFront();
  const refused = page.waitForResponse((response) => response.request().method() === "PUT");
  await button("Save").click();
  expect((await refused).status()).toBe(409);
  await expect(page.getByRole("alert")).toContainText(words.conflict(2));
  expect(await designer.download(button(words.downloadDraft))).toContain("Pay here");
  await button(words.saveOnTop).click();
  await expect(page.getByText(words.savedAs(3))).toBeVisible();
  expect((await practice.call("GET", "/designs/1/revisions/2")).text).toContain("Pay there");

  await designer.panel("review");
  await field(words.question).fill("Is paying safe?");
  await button(words.ask).click();
  await expect(page.locator(".answer")).toContainText("only fields and connections");
  const finding = page.getByRole("listitem", { name: /nobody's approval/ });
  await button(words.decide.reject, finding).click();
  await expect(finding).toContainText(words.reasonFirst);
  await finding.getByLabel(words.reason).fill("The rule caps it.");
  await button(words.decide.reject, finding).click();
  await expect(page.getByRole("region", { name: words.decisionRecord })).toContainText("The rule caps it.");

  await button(words.export).click();
  const markdown = await designer.download(page.getByRole("link", { name: STRINGS.en.document.download }));
  for (const text of ["```mermaid", "Pay here", "Review 1, of revision 3", "Rejected | The rule caps it."]) {
    expect(markdown).toContain(text);
  }
});

test("selects several, assigns, moves, copies and lays out; keys in a field leave the canvas alone", async ({
  page,
  practice,
  designer,
}) => {
  const { button, field, node, nodes, edges, centreOf, drag, clickNode } = designer;
  await practice.store(chain(step("one"), step("two"), step("three")));
  await page.goto(practice.url);

  await clickNode("one");
  await field(words.name).press("End");
  for (const key of ["Backspace", "Delete", "ControlOrMeta+a", "ControlOrMeta+d"]) await page.keyboard.press(key);
  await expect(nodes).toHaveCount(5);
  await button(words.undo).click();
  await expect(field(words.name)).toHaveValue("one");

  await clickNode("three", { modifiers: ["Shift"] });
  await expect(page.getByLabel(words.selectStep("three"))).toBeChecked();
  await page.getByLabel(words.agentForSelected).fill("Desk");
  await button(words.assign).click();
  await expect(page.locator(".x6-node .owner")).toHaveText(["Desk", "Desk"]);

  const [one, two] = [await centreOf(node("one").locator(".body")), await centreOf(node("two").locator(".body"))];
  await page.keyboard.down("Shift");
  await drag({ x: one.x - 200, y: one.y - 45 }, { x: two.x + 200, y: two.y + 45 });
  await page.keyboard.up("Shift");
  await expect(page.getByText(words.selected(2))).toBeVisible();
  await drag(one, { x: one.x - 200, y: one.y });
  for (const key of ["c", "v", "z", "Shift+z"]) await page.keyboard.press(`ControlOrMeta+${key}`);
  await expect(nodes).toHaveCount(7);
  await expect(edges).toHaveCount(5);
  await designer.save(2);
  expect((await practice.saved()).design.steps.map(({ x }) => x)).toEqual([0, -200, -200, 0, 0, -140, -140]);

  await button(words.tidyUp).click();
  await designer.save(3);
  const { steps } = (await practice.saved()).design;
  const overlap = (a, b) => a !== b && Math.abs(a.x - b.x) < 200 && Math.abs(a.y - b.y) < 60;
  expect(steps.filter((a) => steps.some((b) => overlap(a, b)))).toEqual([]);
});

test("a save that another overtakes ends in the conflict notice", async ({ page, practice, designer }) => {
  await practice.store(chain(step("one")));
  await page.goto(practice.url);
  await designer.clickNode("one");
  await designer.field(words.name).fill("mine");
  await page.route("**/designs/1", async (route) => {
    if (route.request().method() === "PUT") {
      const seen = page.waitForResponse((response) => response.url().endsWith("/designs/1"));
      await practice.store(chain(step("theirs")), 1);
      await seen;
    }
    await route.continue();
  });
  await designer.button("Save").click();
  await expect(page.getByRole("alert")).toContainText(words.conflict(2));
});

test("a port of a step that has gone connects nothing, and undo survives a visit to another stage", async ({
  page,
  practice,
  designer,
}) => {
  await page.goto(practice.url);
  await designer.button(words.addStep("Rule")).first().click();
  await expect(designer.field(words.name)).toBeFocused();
  await page.keyboard.type("Check the limit");
  await page.getByRole("link", { name: "Clarify" }).click();
  await page.goBack();
  await designer.port("Check the limit", "out").click();
  for (let time = 0; time < 2; time++) await designer.button(words.undo).click();
  await designer.port("End", "in").click();
  await expect(designer.nodes).toHaveCount(2);
  await expect(page.getByText(words.pickOtherPort)).toBeVisible();
  await expect(page.getByText(words.notSavedYet)).toBeVisible();
});

test("dragging one step redraws nothing else", async ({ page, practice, designer }) => {
  await practice.store(chain(step("one"), step("two"), step("three")));
  await page.goto(practice.url);
  const at = await designer.centreOf(designer.node("one").locator(".body"));
  await page.evaluate(() => {
    window.touched = new Set();
    new MutationObserver((records) => {
      for (const { target, addedNodes } of records) {
        for (const node of [target, ...addedNodes])
          window.touched.add(node.closest?.("[data-cell-id]")?.dataset.cellId);
      }
    }).observe(document.querySelector(".surface"), { subtree: true, attributes: true, childList: true });
  });
  const checked = page.waitForResponse(/checks/);
  await designer.drag(at, { x: at.x + 150, y: at.y });
  await checked;
  await designer.save(2);
  expect(await page.evaluate(() => [...window.touched].filter(Boolean).sort())).toEqual([
    "one",
    "one-two",
    "start-one",
  ]);
});

test("keeps a draft over a reload, restores a revision, and refuses a bad file", async ({
  page,
  practice,
  designer,
}) => {
  const { button, field, node, clickNode, confirm } = designer;
  await practice.store(chain(step("first")));
  await practice.store(chain(step("second")), 1);
  await page.goto(practice.url);
  await clickNode("second");
  await field(words.name).fill("<img src=x> draft");
  await page.reload();
  await expect(node("<img src=x>")).toBeVisible();

  const upload = (buffer) =>
    page.locator("main input[type=file]").setInputFiles({ name: "d.json", mimeType: "text/plain", buffer });
  await upload(Buffer.from('{"steps": [], "edges": []}'));
  await expect(page.getByRole("alert")).toContainText("exactly one start step");
  await expect(node("<img src=x>")).toBeVisible();

  await button(words.history).click();
  await page.getByRole("link", { name: words.revision(1) }).click();
  await clickNode("first");
  await expect(field(words.name)).toBeDisabled();
  await page.keyboard.press("Delete");
  await button(words.restore).click();
  await confirm(words.replace);
  await designer.save(3);
  expect((await practice.saved()).design.steps[1].name).toBe("first");

  await upload(Buffer.from(`\uFEFF${JSON.stringify(chain(step("w", "rule", { name: "来自 Windows" })))}`, "utf16le"));
  await expect(node("来自 Windows")).toBeVisible();
});

test("a newer version raises a notice, and the design is copied forward on request", async ({
  page,
  practice,
  designer,
}) => {
  await practice.store(chain(step("limit", "rule", { serves: ["R2"] })));
  await finalise(practice, "goal.backlog");
  await page.goto(practice.url);
  await page.getByRole("link", { name: words.openDesignFor(2) }).click();
  await expect(page.getByText(words.canCopy(1))).toBeVisible();
  await expect(designer.nodes).toHaveCount(2);
  await designer.button(words.copyForward(1)).click();
  await expect(designer.nodes).toHaveCount(3);
  await designer.save(1);
  expect((await practice.saved(2)).design.steps[1].serves).toEqual(["R3"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test("the list alone makes a design that passes every check", async ({ page, practice, designer }) => {
    const { button, field } = designer;
    async function connectTo(label) {
      await page.getByLabel(words.connectTo).selectOption({ label });
      await button(words.connect).press("Enter");
    }
    await page.goto(practice.url);
    await button(words.addStep("Rule")).press("Enter");
    await expect(field(words.name)).toBeFocused();
    await page.keyboard.type("Limit");
    await field(words.lists.inputs).pressSequentially("message，context");
    await field(words.rationale).fill("Must be exact.");
    await connectTo("2. End");
    await page.getByRole("button", { name: /^1 Start/ }).press("Enter");
    await connectTo("3. Limit");

    await page.getByLabel(words.selectStep("Limit")).press("Space");
    await designer.panel("requirements");
    await button(words.linkToStep("Limit"), page.getByRole("listitem", { name: "R2" })).press("Enter");
    await button(`${words.metOutside}…`, page.getByRole("listitem", { name: "R3" })).press("Enter");
    await field(words.outsideReason).fill("In the project plan");
    await page.keyboard.press("Enter");
    await expect(page.getByText(words.allServed)).toBeVisible();
    await designer.save(1);
    expect((await practice.saved()).problems).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test.describe("live", () => {
  test.use({ live: true });

  test("a failed review keeps its question over a reload, and can be retried", async ({
    page,
    practice,
    designer,
    model,
  }) => {
    await practice.call("PATCH", "", { mode: "live" });
    await page.goto(practice.url);
    await designer.panel("review");
    model.techLead("", { status: 402 });
    await designer.field(words.question).fill("Where do I start?");
    await page.keyboard.press("Enter");
    await designer.confirm(STRINGS.en.consent.action);
    await expect(page.getByRole("alert")).toContainText("no balance");

    await page.reload();
    await designer.panel("review");
    await expect(page.getByText("Where do I start?")).toBeVisible();
    model.techLead({ answer: "With the <b>limit</b>.", findings: [] });
    await designer.button(STRINGS.en.interview.retry).click();
    await expect(page.locator(".answer")).toHaveText("With the <b>limit</b>.");
  });
});

test("the canvas library loads for this stage only, which opens from the document and the guide", async ({
  page,
  practice,
  designer,
}) => {
  const loaded = [];
  page.on("request", (request) => request.url().includes("x6") && loaded.push(request.url()));
  await page.goto(practice.url.replace(/design$/, "documents"));
  const link = page.getByRole("link", { name: STRINGS.en.document.toDesign });
  await expect(link).toBeVisible();
  expect(loaded).toEqual([]);
  await link.click();
  await expect(designer.nodes).toHaveCount(2);

  await page.goBack();
  await designer.button(STRINGS.en.guide.forStage("Design")).click();
  await page.getByRole("link", { name: STRINGS.en.guide.open("Design") }).click();
  await expect(designer.nodes).toHaveCount(2);
});
