import { effect } from "@preact/signals";
import { html } from "htm/preact";
import { render } from "preact";
import { checkModel } from "./practice/model.js";
import { loadRecent } from "./practice/recent.js";
import { language, languageTag } from "./shared/language.js";
import { App } from "./shell/app.js";

effect(() => {
  document.documentElement.lang = languageTag(language.value);
  checkModel();
});

// The learner may have just put a key in .env, or worked in another tab.
addEventListener("focus", () => {
  checkModel();
  loadRecent();
});

loadRecent();
render(html`<${App} />`, document.body);
