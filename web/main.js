import { effect } from "@preact/signals";
import { html } from "htm/preact";
import { render } from "preact";
import { checkModel } from "./practice/model.js";
import { loadRecent } from "./practice/recent.js";
import { warnOfUnsavedDesigns } from "./shared/design-drafts.js";
import { keepFocus } from "./shared/keep-focus.js";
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

warnOfUnsavedDesigns();
keepFocus();
render(html`<${App} />`, document.body);
