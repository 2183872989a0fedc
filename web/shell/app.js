import { html } from "htm/preact";
import { PracticePage } from "../practice/practice-page.js";
import { ScenarioList } from "../scenarios/scenario-list.js";
import { Confirmation } from "../shared/dialog.js";
import { route } from "../shared/router.js";
import { Guide } from "./guide.js";
import { Sidebar } from "./sidebar.js";

export function App() {
  const { practiceId } = route.value;
  return html`
    <${Sidebar} />
    <main>${practiceId ? html`<${PracticePage} key=${practiceId} id=${practiceId} />` : html`<${ScenarioList} />`}</main>
    <${Guide} />
    <${Confirmation} />
  `;
}
