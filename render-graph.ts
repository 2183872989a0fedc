import { mkdirSync, writeFileSync } from "node:fs";
import mermaid from "mermaid";
import { openDatabase } from "./src/database/open-database.ts";
import { packagePath } from "./src/package-path.ts";
import { buildPracticeGraphs } from "./src/practice/main-graph.ts";
import { openRecords } from "./src/practice/records.ts";

// Draws the compiled graphs into docs/graphs/. LangGraph's own drawMermaidPng() would send them to a web service.

const graphs = await buildPracticeGraphs(await openRecords(openDatabase(":memory:")));
mkdirSync(packagePath("docs/graphs"), { recursive: true });

for (const [name, graph] of Object.entries(graphs)) {
  const source = (await graph.getGraphAsync()).drawMermaid().replace(/<\/?p>|&nbsp;/g, "");
  const { svg } = await mermaid.render(name, source);
  const file = packagePath("docs/graphs", name);
  writeFileSync(`${file}.mmd`, source);
  // Without a background of its own, the drawing is unreadable on a dark page.
  writeFileSync(`${file}.svg`, svg.replace(/(<svg [^>]*?style=")/, "$1background: white; "));
  console.log(`docs/graphs/${name}.svg`);
}
