import { type Request, Router } from "express";
import { type Debrief, viewDebrief } from "../debrief/debrief.ts";
import { isHidden, readFindings } from "../debrief/findings.ts";
import { factOfHint, factsToReveal, HintRequest, RevealRequest } from "../debrief/hints.ts";
import { renderDebrief } from "../debrief/render-markdown.ts";
import { DEBRIEF_WORDS } from "../debrief/wording.ts";
import { type Attempt, listAttempts } from "../practice/attempts.ts";
import { fill } from "../text/fill.ts";
import { sendMarkdown } from "./download.ts";
import { languageOf } from "./errors.ts";
import type { Services } from "./services.ts";

const DEBRIEF = "/practices/:id/debrief";

export type DebriefView = Debrief & Pick<Attempt, "attempt" | "firstScore">;

export function debriefRoutes({ records }: Services): Router {
  const findingsOf = (id: string) => readFindings(records, id, records.practices.get(id).scenario);

  function view(request: Request<{ id: string }>): DebriefView {
    const { id, scenario, attempt, firstScore } = records.practices.get(request.params.id);
    return { ...viewDebrief(records, id, scenario, languageOf(request)), attempt, firstScore };
  }

  return Router()
    .get("/attempts", (_request, response) => {
      response.json(listAttempts(records));
    })
    .get(DEBRIEF, (request, response) => {
      response.json(view(request));
    })
    .put(`${DEBRIEF}/hints/:number`, (request, response) => {
      const { id, number } = request.params;
      const hint = HintRequest.parse({ ...request.body, number });
      const findings = findingsOf(id);
      const fact = factOfHint(findings, hint.number);
      // A page that is out of date may offer a step for a fact that has since come out.
      if (isHidden(findings, fact.id)) records.help.hint(id, fact.id, hint.step);
      response.json(view(request));
    })
    .post(`${DEBRIEF}/reveal`, (request, response) => {
      const facts = factsToReveal(findingsOf(request.params.id), RevealRequest.parse(request.body));
      records.help.reveal(
        request.params.id,
        facts.map(({ id }) => id),
      );
      response.json(view(request));
    })
    .get(`${DEBRIEF}/export`, ({ params }, response) => {
      const practice = records.practices.get(params.id);
      const { id, title, scenario, language } = practice;
      const markdown = renderDebrief(viewDebrief(records, id, scenario, language), practice);
      sendMarkdown(response, fill(DEBRIEF_WORDS[language].export.title, { title }), markdown);
    });
}
