import { ensureBundle } from "../scripts/bundle.js";
import { benchBrowser } from "./browser.ts";
import { benchCommands } from "./commands.ts";
import { benchHttp } from "./http.ts";
import { benchRounds } from "./rounds.ts";
import { benchStart } from "./start.ts";
import { type Filled, fill, LANGUAGE, SCENARIO, SEED } from "./support/practices.ts";
import { APP, startServer } from "./support/server.ts";

// `npm run bench` runs every part, and `npm run bench -- http start` just those. docs/speed.md has the method.

const PARTS = ["rounds", "http", "browser", "start", "commands", "canvas", "runs", "matcher"];
// Taken away, since the matcher part reads arguments of its own.
const asked = process.argv.splice(2);
if (asked.some((name) => !PARTS.includes(name))) throw new Error(`The parts are: ${PARTS.join(", ")}.`);
const wanted = (...names: string[]) => asked.length === 0 || names.some((name) => asked.includes(name));

await ensureBundle();
console.log(`SEED=${SEED}: ${SCENARIO}, in ${LANGUAGE}`);
if (wanted("rounds")) await benchRounds();

if (wanted("http", "browser", "start", "commands")) {
  const sizes: Filled[] = [];
  for (const times of [1, 10]) sizes.push(await fill(await startServer(APP), times));
  try {
    if (wanted("http")) await benchHttp(sizes);
    if (wanted("browser")) await benchBrowser(sizes);
  } finally {
    await Promise.all(sizes.map(({ server }) => server.stop()));
  }
  const homes = sizes.map(({ server }) => server.home);
  if (wanted("start")) await benchStart(homes);
  if (wanted("commands")) await benchCommands(homes);
}

for (const name of ["canvas", "runs", "matcher"]) if (wanted(name)) await import(`./${name}.ts`);
