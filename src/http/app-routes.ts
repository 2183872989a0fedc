import { Router } from "express";
import { z } from "zod";
import { describeFailure, toFailure } from "../errors/app-error.ts";
import { outlineGraphs } from "../practice/graph-outline.ts";
import type { Settings } from "../settings/settings.ts";
import { Language } from "../text/language.ts";
import { languageOf } from "./errors.ts";
import type { Services } from "./services.ts";

function modelStatus(settings: Settings, language: Language) {
  try {
    const { model, baseUrl } = settings.provider();
    return { configured: true as const, name: model, host: new URL(baseUrl).host };
  } catch (error) {
    return { configured: false as const, problem: describeFailure(toFailure(error), language) };
  }
}

export type ModelStatus = ReturnType<typeof modelStatus>;

export function appRoutes({ settings, catalogue, practices }: Services): Router {
  return Router()
    .get("/health", (request, response) => {
      response.json({ model: modelStatus(settings, languageOf(request)) });
    })
    .get("/scenarios", (request, response) => {
      const { language } = z.object({ language: Language.optional() }).parse(request.query);
      response.json(catalogue.cards(language ?? languageOf(request)));
    })
    .get("/own-scenarios", (request, response) => {
      response.json(catalogue.own(languageOf(request)));
    })
    .get("/graphs", async (_request, response) => {
      response.json(await outlineGraphs(await practices.graphs()));
    });
}
