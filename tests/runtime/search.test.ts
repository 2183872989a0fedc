import { expect, it } from "vitest";
import { rankPassages } from "../../src/world/rank-passages.js";

const LIBRARY = [
  { id: "KB1", title: "Printer queues", text: "If the printer is connected but nothing prints, clear the queue." },
  { id: "KB2", title: "Connecting to the VPN", text: "Open the client and sign in." },
  { id: "KB3", title: "退款说明", text: "工单关闭之后，款项原路退回。" },
  { id: "KB4", title: "发票", text: "开票之后不能退款。" },
];

it.each([
  ["cannot connect vpn", ["KB2", "KB1"]],
  ["退款", ["KB3", "KB4"]],
  ["ＶＰＮ连不上", ["KB2"]],
  ["我的工单呢", ["KB3"]],
  ['title: "queue* OR NEAR(', ["KB1"]],
  ["?!", []],
])("ranks the passages for %j", (query, ids) => {
  expect(rankPassages(LIBRARY, query).map(({ id }) => id)).toEqual(ids);
});
