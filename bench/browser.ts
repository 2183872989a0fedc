import { chromium, type Page } from "@playwright/test";
import { ensureBrowser } from "../scripts/browser.js";
import { compared, inTurns, report } from "./support/measure.ts";
import { type Filled, question, RUNS } from "./support/practices.ts";

/** `act` and `done` run in the page. `n` is how many elements matched `counted` beforehand. */
type Action = { from: string; ready: string; typed?: string; act: string; counted?: string; done: string };

const click = (selector: string) => `document.querySelector('${selector}').click()`;
const shown = (selector: string) => `document.querySelector('${selector}')`;
const oneMore = (selector: string) => ({
  counted: selector,
  done: `document.querySelectorAll('${selector}').length > n`,
});
const stage = (number: number) => click(`.sidebar ol li:nth-child(${number}) a`);

const ACTIONS: Record<string, Action> = {
  "open a practice": { from: "/", ready: ".recent a", act: click(".recent a[href*=ID]"), done: shown(".message") },
  "the same, until every message is drawn": {
    from: "/",
    ready: ".recent a",
    act: click(".recent a[href*=ID]"),
    done: shown("#M1"),
  },
  "show more practices": {
    from: "/",
    ready: ".recent + button",
    act: click(".recent + button"),
    ...oneMore(".recent li"),
  },
  "type a key": {
    from: "P",
    ready: "#question-box",
    act: `document.querySelector("#question-box").focus(), document.execCommand("insertText", false, "a")`,
    done: "true",
  },
  "ask a question": {
    from: "P",
    ready: "#question-box",
    typed: "#question-box",
    act: click(".composer .primary"),
    ...oneMore("[role=log] .stakeholder"),
  },
  "add a note": {
    from: "P",
    ready: "#note-box",
    typed: "#note-box",
    act: click(".box:has(#note-box) .row > button:last-child"),
    ...oneMore(".note .source-id"),
  },
  "open a document": {
    from: "P",
    ready: ".message",
    act: click('.tab-bar a[href$="documents"]'),
    done: shown(".item"),
  },
  "open the debrief": { from: "P", ready: ".message", act: stage(2), done: shown(".score-ring") },
  "open the canvas": { from: "P", ready: ".message", act: stage(3), done: shown(".x6-node") },
  "open the results": { from: "P/design/1", ready: ".x6-node", act: stage(5), done: shown(".case") },
  "open a case": { from: "P/build/1", ready: ".case", act: click(".case > button"), done: shown(".trace li") },
};

/** Milliseconds from the action until its result is on the page and a frame has been painted. */
async function timeOf(page: Page, { server, path }: Filled, action: Action, run: number): Promise<number> {
  await page.goto(server.url + action.from.replace("P", path));
  await page.locator(action.ready).first().waitFor();
  if (action.typed) await page.locator(action.typed).fill(question(1000 + run));
  await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  await page.waitForTimeout(200);
  return page.evaluate(`(async () => {
    const n = document.querySelectorAll('${action.counted ?? "html"}').length;
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    ${action.act.replace("ID", `"${path}"`)};
    do await new Promise(requestAnimationFrame);
    while (!(${action.done}) && performance.now() - began < 20000);
    await new Promise((resolve) => setTimeout(resolve));
    return ${action.done} ? performance.now() - began : NaN;
  })()`);
}

/** Every byte that a new visitor's first page fetches, with nothing compressed or cached. */
async function firstPage(page: Page, { server }: Filled): Promise<void> {
  await page.goto(server.url);
  await page.locator(".scenario").first().waitFor();
  await page.waitForLoadState("networkidle");
  const fetched = await page.evaluate<[string, number][]>(
    `["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)).map((entry) => [entry.name, entry.decodedBodySize])`,
  );
  const heavy = fetched.filter(([url]) => /x6|codemirror|chart\.js\/|mermaid|dagre/.test(url));
  const kilobytes = fetched.reduce((sum, [, bytes]) => sum + bytes, 0) / 1000;
  report("The first page", {
    "KB, beside 250": { ...compared(kilobytes, 250, 1), requests: fetched.length, "heavy libraries": heavy.length },
  });
}

export async function benchBrowser(sizes: Filled[]): Promise<void> {
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  const newPage = () => browser.newPage({ viewport: { width: 1400, height: 860 } });
  const page = await newPage();
  if (sizes[1]) await firstPage(page, sizes[1]);
  const rows: Record<string, object> = {};
  for (const { note } of sizes) await note();
  for (const [name, action] of Object.entries(ACTIONS)) {
    const [usual, large] = await inTurns(
      RUNS,
      sizes.map((practice) => (run) => timeOf(page, practice, action, run)),
    );
    rows[name] = compared(large, usual, 2);
  }
  report("Chromium (ms): with 500 practices, 200 rounds and 100 runs, beside a tenth of that", rows);
  await browser.close();
}
