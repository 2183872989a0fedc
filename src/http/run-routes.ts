import { type Request, Router } from "express";
import { z } from "zod";
import { ACCEPTANCE_WORDS } from "../acceptance/wording.ts";
import { AppError } from "../errors/app-error.ts";
import { conversationOf } from "../practice/conversation.ts";
import { renderDeliveryReport } from "../practice/delivery-report.ts";
import { agentUrlOf } from "../practice/run-design.ts";
import { NewAcceptance, NewTurn, NewWalk } from "../practice/run-requests.ts";
import type { RunKey } from "../practice/run-store.ts";
import { eventsOfCase, viewEvent, viewRun } from "../practice/run-view.ts";
import { Answer, eventsOf } from "../runtime/events.ts";
import { fill } from "../text/fill.ts";
import { csvOf } from "../world/csv.ts";
import { DESIGN, openDesign } from "./design-routes.ts";
import { sendFile, sendMarkdown } from "./download.ts";
import { languageOf } from "./errors.ts";
import { openEventStream } from "./event-stream.ts";
import type { Services } from "./services.ts";

const RUN = "/practices/:id/runs/:number";

const Answered = z.object({ key: z.string(), answer: Answer });

export function runRoutes({ records, runs }: Services): Router {
  const runOf = ({ params }: Request<{ id: string; number: string }>) =>
    records.runs.get({ practiceId: params.id, number: Number(params.number) });

  const view = (key: RunKey, request: Request) => viewRun(records, records.runs.get(key), languageOf(request));

  return Router()
    .get(`${DESIGN}/runs`, (request, response) => {
      const { key } = openDesign(records, request);
      const own = records.runs.list(key.practiceId).filter(({ version }) => version === key.version);
      const heads = own.map((run) => {
        const { number, kind, revision, mode, status } = run;
        const turn = run.kind === "chat" && {
          conversation: conversationOf(run),
          user: run.user,
          message: run.trial.message,
        };
        return { number, kind, revision, mode, status, agentUrl: agentUrlOf(run), ...turn };
      });
      response.json({ runs: heads, gaps: records.runs.gaps(key) });
    })
    .post(`${DESIGN}/walks`, (request, response) => {
      response.json(view(runs.startWalk(openDesign(records, request).key, NewWalk.parse(request.body)), request));
    })
    .post(`${DESIGN}/chats`, async (request, response) => {
      const turn = NewTurn.parse(request.body);
      response.json(view(await runs.startChat(openDesign(records, request).key, turn, languageOf(request)), request));
    })
    .post(`${DESIGN}/acceptance`, async (request, response) => {
      const options = NewAcceptance.parse(request.body);
      response.json(
        view(await runs.startAcceptance(openDesign(records, request).key, options, languageOf(request)), request),
      );
    })
    .get(RUN, (request, response) => {
      response.json(view(runOf(request), request));
    })
    .get(`${RUN}/events`, (request, response) => {
      const run = runOf(request);
      const { send, language, lastId } = openEventStream(request, response);
      response.on(
        "close",
        runs.subscribe(run, lastId ?? 0, ({ id, event }) => send(id, viewEvent(event, language))),
      );
    })
    .post(`${RUN}/answer`, async (request, response) => {
      const { key, answer } = Answered.parse(request.body);
      await runs.answer(runOf(request), key, answer);
      response.json({});
    })
    .post(`${RUN}/cancel`, async (request, response) => {
      await runs.cancel(runOf(request));
      response.json(view(runOf(request), request));
    })
    .delete(`${RUN}/gap`, (request, response) => {
      records.runs.removeGap(runOf(request));
      response.json({});
    })
    .get(`${RUN}/cases/:case`, (request, response) => {
      const events = eventsOfCase(records, runOf(request), Number(request.params.case));
      response.json(events.map((event) => viewEvent(event, languageOf(request))));
    })
    .get(`${RUN}{/cases/:case}/files/:key`, async (request, response) => {
      const [run, { case: number, key }] = [runOf(request), request.params];
      const events = number ? eventsOfCase(records, run, Number(number)) : records.runs.ledger(run);
      const call = eventsOf(events, "tool_result").find((event) => event.key === key);
      if (call?.attachment?.kind !== "file") throw new AppError("no_file");
      const { world, language } = records.practices.get(run.practiceId).scenario;
      const testCase =
        call.attachment.rows.length < Number(call.changes[0]?.row.rows) && world?.hidden[Number(number) - 1];
      const file = world && testCase ? await runs.samples.fileOf(world, testCase, call, language) : call.attachment;
      if (file?.kind !== "file") throw new AppError("no_file");
      sendFile(response, file.name, csvOf(file));
    })
    .get(`${RUN}/report`, (request, response) => {
      const run = runOf(request);
      if (run.kind !== "acceptance" || run.status !== "finished") throw new AppError("no_result");
      const { title, language } = records.practices.get(run.practiceId);
      sendMarkdown(
        response,
        `${fill(ACCEPTANCE_WORDS[language].title, { title })} ${run.number}`,
        renderDeliveryReport(records, run),
      );
    });
}
