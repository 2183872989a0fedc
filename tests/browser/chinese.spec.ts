import { expect } from "@playwright/test";
import { test } from "./fixtures.ts";
import { onEveryScreen } from "./tours.ts";

/** `{reply}` is no placeholder, but what an agent in code answers with. */
const LEAKED_VALUE = /\b(?:undefined|null|NaN)\b|\[object|\{(?!reply\})\w+\}/;
const ENGLISH_SENTENCE = /[a-z]{2,}(?: [a-z]+){2,}/i;

/** What the page says, to the eye and to a screen reader. Code is left out, unless it is part of a notice. */
function wordsOnPage() {
  const prose = [...document.body.querySelectorAll("*")].filter(
    (element) => element.closest(".notice") || !element.closest("code, pre, .cm-editor, .graph"),
  );
  return prose.flatMap((element) => [
    ...[...element.childNodes].flatMap((node) => (node.nodeType === Node.TEXT_NODE ? node.data : [])),
    ...["aria-label", "title", "placeholder", "alt"].flatMap((name) => element.getAttribute(name) ?? []),
  ]);
}

test.describe("the Chinese screens show no English sentence and no leaked value", () => {
  test.use({ locale: "zh-CN" });
  onEveryScreen(async (page, screen) => {
    const texts = [await page.title(), ...(await page.evaluate(wordsOnPage))];
    // A path on this computer can hold any words.
    const strays = texts.filter(
      (text) => LEAKED_VALUE.test(text) || ENGLISH_SENTENCE.test(text.replaceAll("agent lab", "")),
    );
    expect.soft(strays, screen).toEqual([]);
  });
});
