import { chromium, type Page } from "@playwright/test";
import { ensureBrowser } from "../scripts/browser.js";
import { Design } from "../src/design/schema.ts";
import { median, report, rounded } from "./support/measure.ts";
import { APP, startServer } from "./support/server.ts";

// Opens a design in the app, and draws the same steps and edges with bare X6. docs/speed.md has the method.

const RUNS = 7;
const SIZES = [
  [30, 45],
  [300, 450],
  [300, 900],
] as const;

/** Rows of ten steps, each with edges to the next few rows and now and then one back. */
function designOf(stepCount: number, edgeCount: number): Design {
  const kinds = ["model", "rule", "tool", "human"];
  const steps = Array.from({ length: stepCount }, (_, index) => ({
    id: `s${index}`,
    kind: index === 0 ? "start" : index === stepCount - 1 ? "end" : kinds[index % kinds.length],
    name: `Step ${index} 处理请求`,
    agent: `Agent ${index % 4}`,
    x: 260 * (index % 10),
    y: 140 * Math.floor(index / 10),
  }));
  const edges = Array.from({ length: edgeCount }, (_, index) => {
    const from = index % (stepCount - 1);
    const hop = index % 17 === 0 ? -11 : 9 + ((index * 7) % 13);
    const to = Math.min(stepCount - 1, Math.max(1, from + hop));
    return { id: `e${index}`, from: `s${from}`, to: `s${to}`, condition: index % 2 ? `Case ${index}` : "" };
  });
  return Design.parse({ steps, edges });
}

/** A page with nothing but X6, whose button draws plain labelled boxes with two ports, and labelled edges. */
function barePage({ steps, edges }: Design, async: boolean): string {
  const ports = {
    groups: { in: { position: "top" }, out: { position: "bottom" } },
    items: ["in", "out"].map((id) => ({ id, group: id })),
  };
  const cells = {
    nodes: steps.map(({ id, x, y, name }) => ({ id, x, y, width: 200, height: 60, label: name, ports })),
    edges: edges.map(({ id, from, to, condition }) => ({
      id,
      source: { cell: from, port: "out" },
      target: { cell: to, port: "in" },
      labels: condition ? [condition] : [],
    })),
  };
  return `<meta charset="utf-8"><button id="open">Draw</button><div id="canvas"></div>
    <script src="/vendor/@antv/x6/dist/x6.min.js"></script>
    <script>document.getElementById("open").onclick = () => {
      window.graph?.dispose();
      window.graph = new X6.Graph({ container: document.getElementById("canvas"), width: 800, height: 760, async: ${async} });
      graph.fromJSON(${JSON.stringify(cells)}).zoomToFit();
    }</script>`;
}

/** Milliseconds from a click until every cell is on the page and a frame has been painted. */
const timeToDraw = (page: Page, control: string, cells: number): Promise<number> =>
  page.evaluate(`(async () => {
    const began = performance.now();
    document.querySelector('${control}').click();
    do await new Promise(requestAnimationFrame);
    while (document.querySelectorAll(".x6-cell").length < ${cells});
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  })()`);

/** How many other cells change while one step is dragged and the checks run again, apart from its own edges. */
async function redrawnByDrag(page: Page, { edges }: Design, id: string): Promise<number> {
  const box = await page.locator(`[data-cell-id="${id}"] .body`).boundingBox();
  if (!box) throw new Error("The step is not on the canvas.");
  await page.evaluate(`window.touched = new Set();
    new MutationObserver((records) => {
      for (const { target, addedNodes } of records)
        for (const node of [target, ...addedNodes]) touched.add(node.closest?.("[data-cell-id]")?.dataset.cellId ?? "${id}");
    }).observe(document.querySelector(".surface"), { subtree: true, attributes: true, childList: true })`);
  const checked = page.waitForResponse(/checks/);
  const [x, y] = [box.x + box.width / 4, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + box.width / 2, y + box.height, { steps: 20 });
  await page.mouse.up();
  await checked;
  await page.waitForTimeout(300);
  const own = [id, ...edges.filter(({ from, to }) => from === id || to === id).map((edge) => edge.id)];
  return (await page.evaluate<string[]>("[...touched]")).filter((touched) => !own.includes(touched)).length;
}

const { call, ...app } = await startServer(APP);
const browser = await chromium.launch({ executablePath: ensureBrowser() });

async function practiceWith(design: Design): Promise<string> {
  const { id } = await call("POST", "/practices", { scenarioId: "after-sales", mode: "offline", language: "en" });
  const path = `/practices/${id}`;
  await call("POST", `${path}/messages`, { requestId: "1", text: "Why do you need this now?" });
  await call("POST", `${path}/documents`, {});
  await call("POST", `${path}/documents/1/review`, { decision: "finalise" });
  await call("PUT", `${path}/designs/1`, { revision: 0, design });
  return app.url + path;
}

const table: Record<string, object> = {};
for (const [stepCount, edgeCount] of SIZES) {
  const design = designOf(stepCount, edgeCount);
  const url = await practiceWith(design);
  const cells = stepCount + edgeCount;
  const times = { first: [], again: [], sync: [], async: [] } as Record<"first" | "again" | "sync" | "async", number[]>;
  let redrawn = 0;

  for (let run = 0; run < RUNS; run++) {
    for (const mode of ["sync", "async"] as const) {
      const bare = await browser.newPage();
      await bare.route("**/bare", (route) =>
        route.fulfill({ contentType: "text/html", body: barePage(design, mode === "async") }),
      );
      await bare.goto(`${app.url}/bare`);
      times[mode].push(await timeToDraw(bare, "#open", cells));
      await bare.close();
    }
    const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
    const link = 'a[href$="/design/1"]';
    await page.goto(`${url}/documents`);
    for (const opening of ["first", "again"] as const) {
      if (opening === "again") await page.goBack();
      await page.locator(link).waitFor();
      times[opening].push(await timeToDraw(page, link, cells));
    }
    redrawn = Math.max(redrawn, await redrawnByDrag(page, design, "s15"));
    await page.close();
  }

  const bare = Math.min(median(times.sync), median(times.async));
  table[`${stepCount} steps, ${edgeCount} edges`] = {
    "bare X6 ms": rounded(bare),
    "first opening ms": rounded(median(times.first)),
    "× bare": Number((median(times.first) / bare).toFixed(2)),
    "later opening ms": rounded(median(times.again)),
    "other cells redrawn by a drag": redrawn,
  };
}
report("Opening the canvas", table);

await browser.close();
await app.stop();
