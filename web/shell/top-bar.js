/** @import { ComponentChildren } from "preact" */
import { html } from "htm/preact";
import { useEffect } from "preact/hooks";
import { focusSoon, iconButton } from "../shared/controls.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { route } from "../shared/router.js";
import { openGuide } from "./guide.js";
import { drawerOpen } from "./sidebar.js";
import { stageOf } from "./stages.js";

function openDrawer() {
  drawerOpen.value = true;
  focusSoon("new-practice");
}

/** @param {{ title: string, children?: ComponentChildren }} props */
export function TopBar({ title, children }) {
  const { appName, guide, sidebar } = t();
  useEffect(() => {
    document.title = [title, appName].filter(Boolean).join(" · ");
  }, [title, appName]);
  return html`<header class="top-bar">
    <span class="narrow-only">${iconButton("menu", sidebar.open, openDrawer)}</span>
    <h1>${title}</h1>
    ${children}
    <button type="button" class="quiet" aria-label=${guide.title} onClick=${() => openGuide(stageOf(route.value.view))}>
      ${icon("bookOpen")}<span class="wide-only">${guide.button}</span>
    </button>
  </header>`;
}
