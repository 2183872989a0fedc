import { language, t } from "./language.js";

export class ApiError extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * The answer's JSON or, for a download, its `Blob`.
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path
 * @param {unknown} [body]
 */
export async function api(method, path, body) {
  const headers = { "Content-Type": "application/json", "Accept-Language": language.peek() };
  const answer = await fetch(`/api${path}`, {
    method,
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
  })
    .then((response) => (response.headers.has("Content-Disposition") ? response.blob() : response.json()))
    .catch(() => ({ error: { code: "unreachable", message: t().unreachable } }));
  if (answer.error) throw new ApiError(answer.error.code, answer.error.message);
  return answer;
}

/** @param {unknown} error */
export const codeOf = (error) => (error instanceof ApiError ? error.code : undefined);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
