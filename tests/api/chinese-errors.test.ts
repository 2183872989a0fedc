import { expect, it, onTestFinished } from "vitest";
import { describeFailure } from "../../src/errors/app-error.ts";
import { createWorlds } from "../../src/world/worlds.ts";
import { builder } from "../support/builder.ts";
import { startApp } from "../support/client.ts";
import { chain, edge, step } from "../support/designs.ts";
import { afterSales } from "../support/scenarios.ts";

it("gives the reason for a refusal in the reader's language", async () => {
  const app = await startApp();
  const { practice, save, walk } = await builder(app);
  const refusal = async (method, path, body) =>
    (await app.call(method, `/practices/${practice.id}${path}`, body, { "Accept-Language": "zh" })).body.error.message;

  expect(await refusal("POST", "/messages", { requestId: 1, text: " " })).toContain(
    "requestId：应为文本；text：不能为空",
  );
  expect(await refusal("PATCH", "", { mode: "?" })).toContain("mode：无效选项");

  const design = { ...chain(), edges: [edge("start", "lost")] };
  expect(await refusal("PUT", "/designs/1", { revision: 0, design })).toContain("edges.0.to：没有“lost”这个步骤");

  await save(chain(step("sum", "rule", { code: "} {" })));
  expect(await refusal("GET", "/designs/1/project")).toContain("多了一个 }");

  const call = { tools: ["issue_refund"], arguments: { order_id: '"A1001"', amount: "1" }, approval: true };
  const { number, waiting } = await walk(chain(step("pay", "tool", call)));
  const answer = { kind: "approval", approved: true, arguments: { order_id: "A1001", amount: "1" } };
  const { key } = await waiting();
  expect(await refusal("POST", `/runs/${number}/answer`, { key, answer })).toContain("amount：应为数字");
});

it("words a fault in a scenario's SQL in both languages, also once it has been stored", async () => {
  const worlds = createWorlds();
  onTestFinished(worlds.close);
  const copy = worlds.open(afterSales.en.world, { setup: "VACUUM" });
  const stored = JSON.parse(await copy.tables().catch(({ failure }) => JSON.stringify(failure)));
  expect(describeFailure(stored, "zh").message).toContain("不允许使用 VACUUM");
  expect(describeFailure(stored, "en").message).toContain("VACUUM is not allowed");
});
