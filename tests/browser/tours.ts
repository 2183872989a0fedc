import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { loadScenario } from "../../src/scenario/load-scenario.ts";
import { clientFor } from "../support/client.ts";
import { chain, step, THREE_FACTS } from "../support/designs.ts";
import { afterSales, questionFor } from "../support/scenarios.ts";
import { test } from "./fixtures.ts";

// Between them, these tours stop at every screen. Each works in both languages, wide or narrow, and types no English.

function touristOn({ page, app, model, learner, locale }, look) {
  const language = locale.slice(0, 2);
  const { button, words } = learner;
  const narrow = page.viewportSize().width < 900;

  /** Looks once `sign` shows and nothing is still loading. */
  async function stop(name, sign) {
    await expect(sign.first()).toBeVisible();
    await expect(page.getByRole("status").filter({ hasText: words.loading })).toHaveCount(0);
    await look(name);
  }
  async function practiceWith(questions, scenarioId = "after-sales") {
    const practice = await clientFor(app).startPractice({ language, scenarioId });
    for (const question of questions) await practice.ask(question);
    return { ...practice, open: (view) => page.goto(`${app.url}/practices/${practice.id}/${view}`) };
  }
  const questions = THREE_FACTS.map((id) => questionFor(id, language));
  return {
    ...learner,
    ...{ page, app, model, language, narrow, stop, practiceWith, questions },
    async dialog(name, opener, sign = "h2") {
      await opener.click();
      await stop(name, page.getByRole("dialog").locator(sign));
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toBeHidden();
    },
    async finalised(asked = questions, scenarioId = undefined) {
      const practice = await practiceWith(asked, scenarioId);
      await practice.generate();
      await practice.review(1, "finalise");
      return { ...practice, store: (design) => practice.call("PUT", "/designs/1", { revision: 0, design }) };
    },
    panel: (name) => page.locator(`.design-panel .for-${name}`).click(),
    openMenu: () => narrow && button(words.sidebar.open).click(),
  };
}

const upload = (input, text) =>
  input.setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function scenarios({ page, app, words, button, stop, dialog, openMenu }) {
  const folder = join(app.home, "data/scenarios/rooms");
  cpSync("src/authoring/template", folder, { recursive: true });
  writeFileSync(join(folder, "scenario.yaml"), "facts:\n  a: { category: 1, wieght: 2 }\n  B: {}\n");
  await page.goto(app.url);
  await expect(page.getByText(words.scenarios.broken("rooms"))).toBeVisible();
  await stop("scenario list", page.locator(".scenario"));
  await button(words.mode.names.live).click();
  await stop("no model", page.getByText(words.mode.needsKey));
  await dialog("guide", button(words.guide.title));
  await openMenu();
  await upload(page.locator("[name=practice]"), "{}");
  await stop("refused import", page.getByRole("alert"));
  await page.goto(`${app.url}/design`);
  await stop("no requirements", page.getByText(words.design.needsRequirements));
  await page.goto(`${app.url}/practices/none`);
  await stop("no such practice", page.getByRole("alert"));
}

async function interview(tourist) {
  const { page, app, words, button, stop, dialog, questions, narrow } = tourist;
  const practice = await tourist.practiceWith([]);
  await practice.open("documents");
  await stop("no document", page.getByText(words.document.noneYet));
  await practice.open("interview");
  await button(words.interview.tipsButton).click();
  await stop("new interview", page.locator(".tips"));
  await button(words.interview.tipsButton).click();
  for (const question of questions) await tourist.ask(question);
  await button(words.interview.notWhatIAsked).last().click();
  await stop(
    "interview",
    page.getByText(words.interview.nearbyTopics).or(page.getByText(words.interview.noNearbyTopics)),
  );
  await dialog("graph", button(words.graph.title), ".graph svg");

  await button(words.interview.quoteMessage("M3")).click();
  await button(words.notes.save).click();
  await button(words.notes.edit("N1")).click();
  await stop("notes", button(words.cancel));
  await dialog("delete a note", button(words.notes.delete("N1")));
  await tourist.openMenu();
  await page.locator(".recent li").hover();
  await stop("sidebar", button(words.sidebar.exportPractice));
  await dialog("delete a practice", page.locator(".recent button").last());

  if (narrow) await practice.open("interview");
  await button(words.mode.names.live).click();
  await expect(page.getByText(words.mode.needsKey)).toBeVisible();
  await tourist.send(questions[0]);
  await stop("unanswered question", button(words.interview.retry));
  await app.kill();
  await button(words.mode.names.offline).click();
  await stop("app stopped", page.getByText(words.unreachable));
}

async function requirements({ page, words, button, stop, dialog, confirm, practiceWith, questions, language }) {
  const practice = await practiceWith(questions);
  await practice.generate();
  await practice.ask(questionFor("goal.fast", language));
  await practice.generate();
  await practice.open("documents/2?compare=1");
  await stop("comparison", page.getByText(words.document.fromTo(1, 2)));
  await practice.open("documents/2");
  await page.locator(".evidence").first().click();
  await stop("document and source", page.locator("mark"));
  await page.keyboard.press("Escape");
  await button(words.document.editItem("R1")).click();
  await stop("item form", page.locator("#item-box"));
  await button(words.cancel).click();
  await dialog("remove an item", button(words.document.removeItem("R1")));
  await dialog("finalise", button(words.document.finalise));
  await button(words.document.finalise).click();
  await confirm(words.document.finalise);
  await stop("finalised document", page.getByText(words.document.finalisedNotice));

  await page.getByRole("link", { name: words.document.toDebrief }).click();
  await button(`${words.debrief.takeHint} (−1)`).click();
  await expect(button(`${words.debrief.showTopic} (−1)`)).toBeVisible();
  await page.locator("main summary").first().click();
  await stop("debrief", page.getByText(words.debrief.coverage));
  await dialog("reveal", button(words.debrief.revealAll));
}

async function canvas({ page, words, button, stop, dialog, panel, finalised, narrow }) {
  const { design, run } = words;
  const practice = await finalised();
  await practice.open("design");
  await stop("blank design", button(run.useStarter));
  await button(run.useStarter).click();
  await expect(page.locator(".step-row")).toHaveCount(7);
  if (narrow) await panel("canvas");
  await stop("canvas", page.locator(".x6-node"));
  await dialog("shortcuts", button(design.shortcuts));
  await upload(page.locator(".design-bar [type=file]"), JSON.stringify(chain()));
  await stop("replace the design", page.getByText(design.replaceTitle));
  await button(words.cancel, page.getByRole("dialog")).click();
  await panel("steps");
  await page.locator("#row-order button").click();
  await stop("step form", page.locator(".step-form"));
  await panel("requirements");
  await stop("requirements panel", page.getByRole("group", { name: design.filter }));
  await panel("review");
  await button(design.saveAndAsk).click();
  await stop("review", page.getByText(design.review(1, 1)));

  await practice.open("build");
  await panel("steps");
  for (const id of ["lines", "order"]) {
    await page.locator(`#row-${id} button`).click();
    await stop(`code of the step ${id}`, page.locator(`#row-${id} .cm-editor`));
  }
}

async function designDialogs({ page, words, button, stop, dialog, finalised }) {
  const { design, run } = words;
  const practice = await finalised();
  await practice.store(chain(step("A")));
  await practice.open("design");
  await dialog("history", button(design.history));
  await dialog("export", button(design.export));
  await button(run.catalogue).click();
  for (const name of Object.values(run.catalogueParts)) {
    await button(name, page.getByRole("dialog")).click();
    await stop(`catalogue: ${name}`, page.getByRole("dialog").getByRole("button", { name, pressed: true }));
  }
  await page.keyboard.press("Escape");
  await upload(page.locator(".design-bar [type=file]"), '{"steps": [{"id": "?", "kind": 1, "x": "1"}], "edges": []}');
  await stop("refused design", page.getByRole("alert"));
}

async function walkThrough({ page, words, button, stop, finalised }) {
  const { run } = words;
  const practice = await finalised();
  const pay = { tools: ["issue_refund"], arguments: { order_id: '"A1001"', amount: "40" }, approval: true };
  const design = chain(step("pay", "tool", pay));
  design.edges.at(-1).condition = "?";
  await practice.store(design);
  await practice.open("walk");
  await stop("samples", button(run.walkIt));
  await button(run.makeOwn).first().click();
  await stop("made-up case", button(run.backToSamples));
  await button(run.walkIt).click();
  await button(run.nextStep).click();
  await page.getByLabel("amount").fill("?");
  await button(run.approveEdited).click();
  await stop("approval, with bad arguments", page.getByRole("alert"));
  await page.getByLabel("amount").fill("25");
  await button(run.approveEdited).click();
  await stop("choice of branch", button(run.noBranchFits));
}

async function acceptance({ page, words, button, stop, dialog, finalised, language }) {
  const { run } = words;
  await (await finalised()).open("build");
  await stop("nothing to run", page.getByRole("region", { name: run.cannotRun }));
  await dialog("reveal the reference", button(run.showReference));
  await button(run.useStarter).first().click();
  await button(run.saveAndRun(afterSales[language].world.hidden.length)).click();
  await expect(page.getByRole("link", { name: run.report })).toBeVisible({ timeout: 60_000 });
  await stop("results", page.locator(".score-line"));
  await page.locator(".case > button").filter({ hasText: run.statuses.failed }).first().click();
  await stop("open case", page.getByRole("heading", { name: run.whereItBroke }));

  const own = page.locator(".own-agent");
  await own.getByText(run.ownAgent).click();
  await button(run.sample(1), own).click();
  await expect(own.locator("pre")).toBeVisible();
  await own.getByLabel(run.agentAddress).fill("?");
  await button(run.gradeIt, own).click();
  await stop("own agent", own.getByRole("alert"));
}

async function playground({ page, model, words, button, confirm, stop, panel, finalised, language }) {
  const { run } = words;
  const { facts } = loadScenario("scenarios/data-analysis", language).scenario;
  const practice = await finalised([facts[0].questions[0]], "data-analysis");
  const tools = ["run_sql", "create_chart", "export_file"];
  await practice.store(chain(step("agent", "model", { prompt: "?", outputs: ["reply"], tools })));
  await practice.open("build");
  await panel("chat");
  await stop("playground, offline", page.getByRole("combobox", { name: run.speakAs }));
  await button(run.goLive).click();
  await expect(button(run.goLive)).toBeHidden();

  const sql = "SELECT '0101' AS 门店, 1250.5 AS 销售额 UNION SELECT '0102', 980";
  const chart = { type: "bar", title: "各门店销售额", labels: ["0101", "0102"], values: [1250.5, 980] };
  const calls = Object.entries({ run_sql: { sql }, create_chart: chart, export_file: { name: "销售额", sql } });
  model.agent("", { calls });
  model.agent("0101 卖得更好。");
  await page.getByRole("textbox", { name: run.chatMessage }).fill("哪家店卖得好？");
  await button(run.send).click();
  await stop("consent", page.getByRole("dialog"));
  await confirm(words.consent.action);
  await expect(page.locator(".reply")).toBeVisible();
  await stop("playground, with a chart and a file", page.locator(".chart canvas"));
}

const TOURS = { scenarios, interview, requirements, canvas, designDialogs, walkThrough, acceptance, playground };

/** Declares a test for each tour, which calls `look(page, screen)` at each stop. */
export function onEveryScreen(look) {
  for (const [name, tour] of Object.entries(TOURS)) {
    test.describe(() => {
      test.use({ live: tour === playground });
      test(name, async ({ page, app, model, learner, locale }) => {
        test.setTimeout(240_000);
        await tour(touristOn({ page, app, model, learner, locale }, (screen) => look(page, screen)));
      });
    });
  }
}
