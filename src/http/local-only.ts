import type { RequestHandler } from "express";
import { AppError } from "../errors/app-error.ts";

const LOCAL_HOST = /^(localhost|127\.0\.0\.1)(:\d+)?$/i;

/**
 * Listening on loopback does not stop a web page in the learner's own browser. The `Host` check defeats DNS rebinding,
 * and the `Origin` check other sites, those on other local ports included.
 */
export const localOnly: RequestHandler = (request, _response, next) => {
  const { host = "", origin } = request.headers;
  const port = LOCAL_HOST.exec(host)?.[2] ?? "";
  const ownOrigins = [undefined, `http://localhost${port}`, `http://127.0.0.1${port}`];
  if (!LOCAL_HOST.test(host) || !ownOrigins.includes(origin)) throw new AppError("foreign_origin");
  next();
};
