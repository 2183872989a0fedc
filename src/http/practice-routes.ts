import { type Request, Router } from "express";
import { z } from "zod";
import { Mode } from "../graph/action-context.ts";
import { viewPractice } from "../practice/practice-view.ts";
import { Language } from "../text/language.ts";
import { languageOf } from "./errors.ts";
import { streamEvents } from "./event-stream.ts";
import type { Services } from "./services.ts";

const NewPractice = z.object({ scenarioId: z.string(), mode: Mode, language: Language });
const Listing = z.object({ limit: z.coerce.number().int().positive().default(-1) });

export function practiceRoutes({ catalogue, records, practices, runs }: Services): Router {
  const view = (id: string, request: Request) => viewPractice(records, id, practices.running(id), languageOf(request));

  return Router()
    .get("/practices", (request, response) => {
      response.json(records.practices.recent(Listing.parse(request.query).limit));
    })
    .post("/practices", (request, response) => {
      const { scenarioId, mode, language } = NewPractice.parse(request.body);
      response.json(view(practices.create(catalogue.get(scenarioId, language), mode), request));
    })
    .use("/practices/:id", (request, _response, next) => {
      // An unknown practice is a 404 on every route below it.
      records.practices.get(request.params.id);
      next();
    })
    .get("/practices/:id", (request, response) => {
      response.json(view(request.params.id, request));
    })
    .patch("/practices/:id", (request, response) => {
      practices.setMode(request.params.id, z.object({ mode: Mode }).parse(request.body).mode);
      response.json(view(request.params.id, request));
    })
    .delete("/practices/:id", async (request, response) => {
      const deleted = view(request.params.id, request);
      await runs.withNoneRunning(request.params.id, () => practices.remove(request.params.id));
      response.json(deleted);
    })
    .post("/practices/:id/stop", (request, response) => {
      practices.stop(request.params.id);
      response.json({});
    })
    .get("/practices/:id/events", (request, response) => {
      practices.warmUp(request.params.id);
      streamEvents(practices.events, request.params.id, request, response);
    });
}
