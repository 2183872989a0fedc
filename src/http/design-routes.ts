import { type Request, Router } from "express";
import { z } from "zod";
import { designAt, problemsOf, requirementsOf } from "../design/designs.ts";
import { importDesign, parseDesign, parseDesignFor, relink } from "../design/read-design.ts";
import { NewDecision, ReviewRequest } from "../design/review-schema.ts";
import { DESIGN_WORDS } from "../design/wording.ts";
import { AppError } from "../errors/app-error.ts";
import { viewDesign, viewReviews } from "../practice/design-view.ts";
import { designMarkdown, requirementsMarkdown } from "../practice/markdown-exports.ts";
import type { Records } from "../practice/records.ts";
import { worldOf } from "../scenario/world-schema.ts";
import { fill } from "../text/fill.ts";
import { REQUEST_SHAPE, shapeFault } from "../text/json-shape.ts";
import { sendFile, sendMarkdown } from "./download.ts";
import { languageOf } from "./errors.ts";
import type { Services } from "./services.ts";

export const DESIGN = "/practices/:id/designs/:version";

const Draft = z.object({ design: z.unknown() });
const Save = Draft.extend({ revision: z.int() });

type DesignRequest = Request<{ id: string; version: string }>;

/** Fails unless the address names a finalised version. */
export function openDesign(records: Records, { params }: DesignRequest) {
  const key = { practiceId: params.id, version: Number(params.version) };
  return { key, requirements: requirementsOf(records, key), practice: records.practices.get(params.id) };
}

export function designRoutes({ records, practices }: Services): Router {
  const open = (request: DesignRequest) => openDesign(records, request);
  const reviews = (request: DesignRequest) =>
    viewReviews(records, open(request).key, practices.running(request.params.id), languageOf(request));

  return Router()
    .get(DESIGN, (request, response) => {
      response.json(viewDesign(records, open(request).key, languageOf(request)));
    })
    .put(DESIGN, (request, response) => {
      const { key, requirements } = open(request);
      const { revision, design } = Save.parse(request.body);
      records.designs.save(key, revision, parseDesignFor(design, requirements));
      practices.announce(key.practiceId, "save_design");
      response.json(viewDesign(records, key, languageOf(request)));
    })
    .get(`${DESIGN}/revisions/:revision`, (request, response) => {
      const { key, practice } = open(request);
      response.json(designAt(records, key, practice.language, Number(request.params.revision)));
    })
    .post(`${DESIGN}/checks`, (request, response) => {
      const { key, requirements } = open(request);
      const design = parseDesignFor(Draft.parse(request.body).design, requirements);
      response.json(problemsOf(design, requirements, records.runs.gaps(key), languageOf(request)));
    })
    .post(`${DESIGN}/import`, (request, response) => {
      const { text } = z.object({ text: z.string() }).parse(request.body);
      const fault = shapeFault(text, REQUEST_SHAPE);
      if (fault) throw new AppError("bad_design", { detail: fault });
      response.json(importDesign(text, open(request).requirements));
    })
    .post(`${DESIGN}/copy-of/:earlier`, (request, response) => {
      const { key, requirements, practice } = open(request);
      const earlier = designAt(records, { ...key, version: Number(request.params.earlier) }, practice.language);
      const { design = earlier.design } = Draft.partial().parse(request.body ?? {});
      response.json(relink(parseDesign(design), earlier.requirements, requirements));
    })
    .get(`${DESIGN}/reviews`, (request, response) => {
      response.json(reviews(request));
    })
    .post(`${DESIGN}/reviews`, async (request, response) => {
      response.json(await practices.reviewDesign(open(request).key, ReviewRequest.parse(request.body)));
    })
    .delete(`${DESIGN}/reviews/pending`, async (request, response) => {
      await practices.dropReview(open(request).key);
      response.json(reviews(request));
    })
    .put(`${DESIGN}/reviews/:review/findings/:finding`, (request, response) => {
      const { id, review, finding } = request.params;
      records.reviews.decide(open(request).key, Number(review), Number(finding), NewDecision.parse(request.body));
      practices.announce(id, "decide");
      response.json(reviews(request));
    })
    .get(`${DESIGN}/export`, (request, response) => {
      const { key, practice } = open(request);
      const { title, language } = practice;
      const markdown = designMarkdown(records, key, reviews(request));
      sendMarkdown(response, `${fill(DESIGN_WORDS[language].title, { title })} v${key.version}`, markdown);
    })
    .get(`${DESIGN}/project`, async (request, response) => {
      const { key, practice } = open(request);
      const { scenario, language } = practice;
      const { zipProject } = await import("../project/project-files.ts");
      const zip = zipProject({
        design: designAt(records, key, language).design,
        world: worldOf(scenario),
        scenarioId: scenario.id,
        language,
        markdown: {
          requirements: requirementsMarkdown(records, key),
          design: designMarkdown(records, key, reviews(request)),
        },
      });
      sendFile(response, "my-agent.zip", Buffer.from(zip));
    });
}
