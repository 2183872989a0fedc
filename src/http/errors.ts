import type { ErrorRequestHandler, Request } from "express";
import { ZodError } from "zod";
import { describeFailure, type Failure, toFailure } from "../errors/app-error.ts";
import { ERRORS } from "../errors/catalogue.ts";
import type { Language } from "../text/language.ts";
import { listReasons } from "../text/reasons.ts";

/** The language of error messages. The page sets the header to the one that it is showing. */
export const languageOf = (request: Request): Language => (request.acceptsLanguages("en", "zh") === "zh" ? "zh" : "en");

function invalidInput({ issues }: ZodError): Failure {
  const limit = issues.map((issue) => issue.code === "custom" && issue.params?.characterLimit).find(Boolean);
  if (limit) return { code: "text_too_long", values: { limit } };
  const detail = listReasons(issues.slice(0, 3), ({ path }) => path.join(".") || "body");
  return { code: "bad_request", values: { detail } };
}

function classify(error: unknown): Failure {
  if (error instanceof ZodError) return invalidInput(error);
  // Express and its body parser put a status on the errors that are the client's.
  const { status, type, message } = error as { status?: number; type?: string; message: string };
  if (status === 413) return { code: "request_too_large" };
  if (type === "entity.parse.failed") return { code: "bad_json" };
  if (status && status < 500) return { code: "bad_request", values: { detail: message } };
  return toFailure(error);
}

export const answerWithError: ErrorRequestHandler = (error, request, response, next) => {
  if (response.headersSent) return next(error);
  const failure = classify(error);
  response.status(ERRORS[failure.code].status).json({ error: describeFailure(failure, languageOf(request)) });
};
