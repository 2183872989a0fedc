import type { ErrorRequestHandler, Request } from "express";
import { ZodError } from "zod";
import { describeFailure, type Failure, toFailure } from "../errors/app-error.ts";
import { ERRORS } from "../errors/catalogue.ts";
import type { Language } from "../text/language.ts";

/** The language of error messages. The page sets the header to the one that it is showing. */
export const languageOf = (request: Request): Language => (request.acceptsLanguages("en", "zh") === "zh" ? "zh" : "en");

function invalidInput({ issues }: ZodError): Failure {
  const limit = issues.find((issue) => issue.code === "custom")?.params?.characterLimit;
  if (limit) return { code: "text_too_long", values: { limit } };
  const detail = issues.slice(0, 3).map(({ path, message }) => `${path.join(".") || "body"}: ${message}`);
  return { code: "bad_request", values: { detail: detail.join("; ") } };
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
