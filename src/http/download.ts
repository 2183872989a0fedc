import type { Response } from "express";

/** The name may be a learner's or an agent's text. */
export function sendFile(response: Response, name: string, content: string | Buffer): void {
  response.attachment(name.replace(/[\s\p{Cc}\\/:：*?"<>|]+/gu, "-")).send(content);
}

export const sendMarkdown = (response: Response, name: string, markdown: string) =>
  sendFile(response, `${name}.md`, markdown);
