import { effect } from "@preact/signals";
import { html } from "htm/preact";
import { render } from "preact";
import { checkModel } from "./practice/model.js";
import { loadRecent } from "./practice/recent.js";
import { language, languageTag } from "./shared/language.js";
import { returns } from "./shared/requests.js";
import { App } from "./shell/app.js";

effect(() => {
  document.documentElement.lang = languageTag(language.value);
  checkModel();
});

returns.subscribe((count) => {
  if (count > 0) checkModel();
  loadRecent();
});

render(html`<${App} />`, document.body);
