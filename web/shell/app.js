import { html } from "htm/preact";
import { PracticePage } from "../practice/practice-page.js";
import { ScenarioList } from "../scenarios/scenario-list.js";
import { Confirmation } from "../shared/dialog.js";
import { lazy } from "../shared/lazy.js";
import { route } from "../shared/router.js";
import { Guide } from "./guide.js";
import { Sidebar } from "./sidebar.js";

const DesignEntry = lazy(async () => (await import("../design/design-page.js")).DesignEntry);

export function App() {
  const { practiceId, view } = route.value;
  const Page = practiceId ? PracticePage : view === "design" ? DesignEntry : ScenarioList;
  return html`
    <${Sidebar} />
    <main><${Page} key=${practiceId} id=${practiceId} /></main>
    <${Guide} />
    <${Confirmation} />
  `;
}
