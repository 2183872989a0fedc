import express, { type ErrorRequestHandler, Router } from "express";
import { AppError } from "../errors/app-error.ts";
import { exportPractice, importPractice, MOST_FILE_BYTES } from "../practice/practice-file.ts";
import { viewPractice } from "../practice/practice-view.ts";
import { sendFile } from "./download.ts";
import { languageOf } from "./errors.ts";
import type { Services } from "./services.ts";

const IMPORT = "/practices/import";

const nameTheLimit: ErrorRequestHandler = (error, _request, _response, next) =>
  next(error.status === 413 ? new AppError("practice_too_large") : error);

/** These come before the JSON parser: a practice's file is read as bytes, and has a limit of its own. */
export function transferRoutes({ database, records }: Services): Router {
  return Router()
    .use(IMPORT, express.raw({ type: () => true, limit: MOST_FILE_BYTES }), nameTheLimit)
    .post(IMPORT, (request, response) => {
      const id = importPractice(database, request.body ?? Buffer.alloc(0));
      response.json(viewPractice(records, id, undefined, languageOf(request)));
    })
    .get("/practices/:id/export", ({ params }, response) => {
      const { id, title } = records.practices.get(params.id);
      sendFile(response, `${title}.agent-lab.json`, exportPractice(database, id));
    });
}
