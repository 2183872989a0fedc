import { expect, it } from "vitest";
import { findFigures } from "../../src/text/find-figures.ts";

const firm = (text) => findFigures(text).flatMap((figure) => (figure.firm ? [figure.value] : []));

it.each(["1,000", "1000.00", "一千", "１０００", "1k", "1 千", "one thousand", "a thousand", "CNY1,000.00"])(
  "reads %s as 1000",
  (text) => expect(firm(text)).toEqual([1000]),
);

it.each([
  ["一千二", [1200]],
  ["一千零二", [1002]],
  ["两万五", [25000]],
  ["二十八万", [280000]],
  ["28 万元", [280000]],
  ["1.1万", [11000]],
  ["一亿两千万", [120000000]],
  ["十四个人", [14]],
  ["六成", [60]],
  ["百分之九十五", [95]],
  ["零点五秒", [0.5]],
  ["两三天", [2, 3]],
  ["第七天", [7]],
  ["十分钟", [10]],
  ["一小时内", [1]],
  ["5月20日", [5, 20]],
  ["18:00, 6 pm, 晚上六点", [18, 18, 18]],
  ["03:59", [3, 59]],
  ["two hundred and twelve customers", [212]],
  ["two hundred eighty thousand", [280000]],
  ["ninety-five percent in ten seconds", [95, 10]],
  ["three, four", [3, 4]],
  ["P1, not P3", [1, 3]],
  ["1，000元、１，０００、1 000、壹仟元", [1000, 1000, 1000, 1000]],
  ["50，100，200", [50, 100, 200]],
  ["1万5、1万5千、3千5", [15000, 15000, 3500]],
  ["三点五万", [35000]],
  ["3到5万，3-5万", [30000, 50000, 30000, 50000]],
  ["30w, CNY 0.28m, $5M, 5m of cable", [300000, 280000, 5000000, 5]],
  ["half a million, one point five, two and a half hours", [500000, 1.5, 2.5]],
  ["两个半小时，半小时，半年", [2.5, 30, 6]],
  ["十五六个", [15, 16]],
  ["千分之五", [5]],
  ["下午两点到五点, 2-5pm, 9-5pm", [14, 17, 14, 17, 9, 17]],
  ["保存一年, for one year, within one day", [1, 1, 1]],
  ["20 June, the thirtieth of May", [20, 6, 30, 5]],
])("reads %s", (text, values) => expect(firm(text)).toEqual(values));

it.each([
  "万一出了问题，千万别一直等，这一点十分重要",
  "一个客户一天来好几十次，周三也一样",
  "第三方的零件，统一走二维码",
  "One of them is the one I meant; give me a second.",
  "Someone often phones twice.",
  "五一之前一一核对，上半年就行",
  "May I ask? One day we may.",
  "1. See M12 and N3 on the B2B side",
])("finds no quantity asserted in: %s", (text) => expect(firm(text)).toEqual([]));

it("lets an implied number support a figure", () => {
  expect(findFigures("retry just once").map((figure) => figure.value)).toEqual([1]);
  expect(findFigures("拿走一半").map((figure) => figure.value)).toEqual([50]);
});
