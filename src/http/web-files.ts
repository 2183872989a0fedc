import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import express, { Router } from "express";
import helmet from "helmet";
import { packagePath } from "../package-path.ts";

/** The installed packages that the import map in `index.html` points into. */
const BROWSER_PACKAGES = [
  "preact",
  "@preact/signals",
  "@preact/signals-core",
  "htm",
  "lucide",
  "@dagrejs/dagre",
  "@antv/x6",
];

function packageFolder(name: string): string {
  const candidates = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const folder = candidates.map((modules) => join(modules, name)).find(existsSync);
  if (!folder) throw new Error(`The package ${name} is not installed.`);
  return folder;
}

/** The security headers, and the page with all that it loads. */
export function webFiles(): Router {
  const page = readFileSync(packagePath("web/index.html"), "utf8");
  // The import map is the one inline script. Browsers hash it with its line endings normalised.
  const importMap = /<script type="importmap">(.*?)<\/script>/s.exec(page)?.[1]?.replaceAll("\r\n", "\n") ?? "";
  const directives = {
    defaultSrc: ["'self'"],
    scriptSrc: ["'self'", `'sha256-${createHash("sha256").update(importMap).digest("base64")}'`],
    // The canvas library adds style elements of its own.
    styleSrc: ["'self'", "'unsafe-inline'"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  };

  const router = Router().use(
    helmet({ contentSecurityPolicy: { useDefaults: false, directives }, strictTransportSecurity: false }),
  );
  for (const name of BROWSER_PACKAGES) router.use(`/vendor/${name}`, express.static(packageFolder(name)));
  return router
    .use("/web", express.static(packagePath("web")))
    .get(["/", "/design", "/practices/*view"], (_request, response) => {
      response.type("html").send(page);
    });
}
