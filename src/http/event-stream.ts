import type { Request, Response } from "express";
import { z } from "zod";
import { describeFailure } from "../errors/app-error.ts";
import type { EventLog, PracticeEvent } from "../practice/events.ts";
import { Language } from "../text/language.ts";
import { languageOf } from "./errors.ts";

const LastEventId = z.coerce.number().optional().catch(undefined);

function worded(event: PracticeEvent, language: Language) {
  if (event.type !== "error") return event;
  return { type: event.type, action: event.action, error: describeFailure(event.failure, language) };
}

export type StreamedEvent = ReturnType<typeof worded>;

export function openEventStream(request: Request, response: Response) {
  response.writeHead(200, { "Content-Type": "text/event-stream; charset=utf-8" });
  response.write("retry: 1000\n\n");
  return {
    // An EventSource cannot set headers, so the page names its language in the address.
    language: Language.catch(languageOf(request)).parse(request.query.language),
    lastId: LastEventId.parse(request.get("Last-Event-ID")),
    send: (id: number, event: object) => response.write(`id: ${id}\ndata: ${JSON.stringify(event)}\n\n`),
  };
}

export function streamEvents(events: EventLog, practiceId: string, request: Request, response: Response): void {
  const { send, language, lastId } = openEventStream(request, response);
  const unsubscribe = events.subscribe(practiceId, lastId, ({ id, event }) => {
    send(id, worded(event, language));
    if (event.type === "done" && event.action === "delete") response.end();
  });
  response.on("close", unsubscribe);
}
