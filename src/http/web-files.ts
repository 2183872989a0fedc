import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import express, { Router } from "express";
import helmet from "helmet";
import { packagePath } from "../package-path.ts";
import { openEventStream } from "./event-stream.ts";

function packageFolder(name: string): string {
  const candidates = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const folder = candidates.map((modules) => join(modules, name)).find(existsSync);
  if (!folder) throw new Error(`The package ${name} is not installed.`);
  return folder;
}

/** The security headers, and the page with all that it loads. With `reloads`, the page reloads when the server restarts. */
export function webFiles(reloads: boolean): Router {
  const reloader = reloads ? '<script type="module" src="/web/reload.js"></script>' : "";
  const page = readFileSync(packagePath("web/index.html"), "utf8").replace("</head>", `${reloader}</head>`);
  // The import map is the one inline script. Browsers hash it with its line endings normalised.
  const importMap = /<script type="importmap">(.*?)<\/script>/s.exec(page)?.[1]?.replaceAll("\r\n", "\n") ?? "";
  const directives = {
    defaultSrc: ["'self'"],
    scriptSrc: ["'self'", `'sha256-${createHash("sha256").update(importMap).digest("base64")}'`],
    // The canvas and the code editor add style elements of their own.
    styleSrc: ["'self'", "'unsafe-inline'"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  };

  const router = Router().use(
    helmet({ contentSecurityPolicy: { useDefaults: false, directives }, strictTransportSecurity: false }),
  );
  const packages = new Set(importMap.match(/(?<=\/vendor\/)(?:@[^/]+\/)?[^/]+/g));
  for (const name of packages) router.use(`/vendor/${name}`, express.static(packageFolder(name)));
  if (reloads) router.get("/restarts", (request, response) => void openEventStream(request, response));
  return router
    .use("/web", express.static(packagePath("web")))
    .get(["/", "/design", "/practices/*view"], (_request, response) => {
      response.type("html").send(page);
    });
}
