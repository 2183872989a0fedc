import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { startApp } from "../support/client.ts";
import { afterSales, questionFor } from "../support/scenarios.ts";

const AWKWARD = [
  "# Not a heading\n===\n## Nor this",
  "```js\nunclosed fence",
  "| a | b |\n|---|---|\n| 1 | 2 |",
  "<script>alert(1)</script> <img src=x onerror=alert(1)> &amp;",
  "[link](javascript:alert(1)) ![image](http://localhost/x.png)\n\n[ref]: /x",
  "**bold** _it_ ~~gone~~ `code` $x$ back\\slash\\",
  "- list\n1. item\n> quote\n---\n    indented",
];

const parse = (markdown) => new MarkdownIt({ html: true }).parse(markdown, {});
const plainText = ({ children }) =>
  children.map(({ type, content }) => (type.endsWith("break") ? "\n" : content)).join("");

async function exported(texts, language = "en") {
  const practice = await (await startApp()).startPractice({ language });
  await practice.ask(questionFor("goal.backlog", language));
  for (const text of texts) await practice.note(text);
  await practice.generate();
  return { practice, ...(await practice.call("GET", "/documents/1/export")) };
}

it("keeps users' text as text: it reads back the same, and adds no structure", async () => {
  const [awkward, plain] = await Promise.all([exported(AWKWARD), exported(AWKWARD.map((_, index) => `Note ${index}`))]);
  const tokens = parse(awkward.text);
  expect(tokens.map(({ type }) => type)).toEqual(parse(plain.text).map(({ type }) => type));

  const inline = tokens.filter(({ type }) => type === "inline");
  const kinds = new Set(inline.flatMap(({ children }) => children.map(({ type }) => type)));
  expect([...kinds].sort()).toEqual(["hardbreak", "strong_close", "strong_open", "text"]);
  for (const text of AWKWARD) expect(inline.map(plainText)).toContain(text);
});

it("has the status, the disclaimer, the empty categories and every source", async () => {
  const { practice, text } = await exported(["A note"]);
  for (const part of ["Status: draft", "not a sign-off by a real client", "### M1", "### M2", "### M3", "### N1"]) {
    expect(text).toContain(part);
  }
  expect(text.match(/Nothing has been recorded/g)).toHaveLength(6);
  await practice.review(1, "finalise");
  expect((await practice.call("GET", "/documents/1/export")).text).toContain("Status: finalised");
});

it("downloads under a Chinese title", async () => {
  const { headers, text } = await exported([], "zh");
  expect(headers.get("content-type")).toBe("text/markdown; charset=utf-8");
  expect(headers.get("content-disposition")).toContain(`UTF-8''${encodeURIComponent(afterSales.zh.title)}-v1.md`);
  expect(text).toContain("定稿不代表真实客户的签字确认");
});
