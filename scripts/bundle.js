import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./install.js";
import { stamp } from "./stamp.js";

const DIST = join(ROOT, "dist");
export const BUNDLE = join(DIST, "main.js");

/** Bundles the server if a source has changed. A bundle starts in about a quarter of the time that tsx takes. */
export async function ensureBundle() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" }).map((name) =>
    join("src", name),
  );
  const inputs = [...sources, "package-lock.json", "scripts/bundle.js"];
  const changed = inputs.map((name) => [name, statSync(join(ROOT, name)).mtimeMs]);
  const built = stamp(join(DIST, ".stamp"), changed);
  if (built.fresh && existsSync(BUNDLE)) return;

  const { build } = await import("esbuild");
  rmSync(DIST, { recursive: true, force: true });
  await build({
    entryPoints: [join(ROOT, "src/main.ts")],
    outdir: DIST,
    bundle: true,
    // What is imported on first use, such as the model client, stays out of start-up.
    splitting: true,
    // Less to read at start. Names stay, for the sake of stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 160,
    format: "esm",
    platform: "node",
    target: "node20",
    external: ["better-sqlite3"],
    // Bundled CommonJS packages still call require() for Node's own modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
    logLevel: "error",
  });
  built.save();
}
