import { Router } from "express";
import { z } from "zod";
import { readFindings } from "../debrief/findings.ts";
import { factsToReveal } from "../debrief/hints.ts";
import { designFromFlow } from "../design/from-flow.ts";
import { parseDesign } from "../design/read-design.ts";
import { variablesAt } from "../runtime/variables.ts";
import { worldOf } from "../scenario/world-schema.ts";
import { DESIGN, openDesign } from "./design-routes.ts";
import { languageOf } from "./errors.ts";
import type { Services } from "./services.ts";

const Draft = z.object({ design: z.unknown().transform(parseDesign) });

/** What helps a learner make a design run. */
export function buildRoutes({ records, runs, practices }: Services): Router {
  const worldIn = (practiceId: string) => worldOf(records.practices.get(practiceId).scenario);

  return Router()
    .get("/practices/:id/world", async ({ params }, response) => {
      response.json(await runs.samples.tablesOf(worldIn(params.id)));
    })
    .get("/practices/:id/world/users", async ({ params }, response) => {
      response.json(await runs.samples.usersOf(worldIn(params.id)));
    })
    .post("/practices/:id/world/mcp", async ({ params, body }, response) => {
      const { sampleId } = z.object({ sampleId: z.string() }).parse(body);
      response.json({
        url: await runs.samples.openOverMcp(worldIn(params.id), sampleId, records.practices.get(params.id).language),
      });
    })
    .delete("/practices/:id/world/mcp", async (_request, response) => {
      await runs.samples.closeOverMcp();
      response.json({});
    })
    .post(`${DESIGN}/readiness`, async (request, response) => {
      const { practice } = openDesign(records, request);
      response.json(await runs.readiness(practice.id, Draft.parse(request.body).design, languageOf(request)));
    })
    .post(`${DESIGN}/variables`, (request, response) => {
      const { design, stepId } = Draft.extend({ stepId: z.string() }).parse(request.body);
      response.json(variablesAt(design, stepId, openDesign(records, request).practice.scenario.world));
    })
    .get(`${DESIGN}/starter`, (request, response) => {
      response.json({ design: designFromFlow(worldIn(openDesign(records, request).practice.id).starter) });
    })
    .post(`${DESIGN}/reference`, (request, response) => {
      z.object({ reveal: z.literal(true) }).parse(request.body);
      const { key, practice } = openDesign(records, request);
      const { id, scenario } = practice;
      const design = designFromFlow(
        worldIn(id).reference,
        scenario.facts,
        records.documents.get(id, key.version).items,
      );
      // It gives away every rule, so seeing it is revealing them all.
      records.atomically(() => {
        records.help.reveal(
          id,
          factsToReveal(readFindings(records, id, scenario), { all: true }).map((fact) => fact.id),
        );
        records.practices.markReferenceSeen(id);
      });
      practices.announce(id, "reveal");
      response.json({ design });
    });
}
