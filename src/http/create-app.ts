import express, { type Express, type Request } from "express";
import { AppError } from "../errors/app-error.ts";
import { REQUEST_SHAPE, shapeFault } from "../text/json-shape.ts";
import { appRoutes } from "./app-routes.ts";
import { buildRoutes } from "./build-routes.ts";
import { debriefRoutes } from "./debrief-routes.ts";
import { designRoutes } from "./design-routes.ts";
import { documentRoutes } from "./document-routes.ts";
import { answerWithError, languageOf } from "./errors.ts";
import { interviewRoutes } from "./interview-routes.ts";
import { localOnly } from "./local-only.ts";
import { practiceRoutes } from "./practice-routes.ts";
import { runRoutes } from "./run-routes.ts";
import type { Services } from "./services.ts";
import { transferRoutes } from "./transfer-routes.ts";
import { webFiles } from "./web-files.ts";

const ROUTES = [
  appRoutes,
  practiceRoutes,
  interviewRoutes,
  documentRoutes,
  debriefRoutes,
  designRoutes,
  buildRoutes,
  runRoutes,
];

const readJson = express.json({
  limit: "2mb",
  verify(request, _response, body) {
    const fault = shapeFault(body.toString(), REQUEST_SHAPE);
    // The parser passes this on as the client's mistake, with its message as the detail.
    if (fault) throw new Error(fault[languageOf(request as Request)]);
  },
});

export function createApp(services: Services): Express {
  return express()
    .use(localOnly, webFiles(services.settings.reloads))
    .use("/api", (_request, response, next) => {
      // Otherwise the browser's disk cache would outlive a deleted practice.
      response.set("Cache-Control", "no-store");
      next();
    })
    .use("/api", transferRoutes(services), readJson, ...ROUTES.map((routes) => routes(services)))
    .use(() => {
      throw new AppError("no_route");
    })
    .use(answerWithError);
}
