import type { Response } from "express";

export function sendMarkdown(response: Response, name: string, markdown: string): void {
  response.attachment(`${name.replace(/[\s\\/:：*?"<>|]+/g, "-")}.md`).send(markdown);
}
