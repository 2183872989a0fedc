import { Router } from "express";
import { AppError } from "../errors/app-error.ts";
import { subjectsWithIds } from "../interview/offline/matcher.ts";
import { NewNote, NoteEdit, Question } from "../interview/schema.ts";
import type { Services } from "./services.ts";

export function interviewRoutes({ records, practices }: Services): Router {
  return Router()
    .post("/practices/:id/messages", async ({ params, body }, response) => {
      response.json(await practices.ask(params.id, Question.parse(body)));
    })
    .get("/practices/:id/messages/:messageId/topics", ({ params: { id, messageId } }, response) => {
      const turn = records.transcript.heard(id).turns.find((candidate) => candidate.messageId === messageId);
      if (!turn) throw new AppError("no_reply");
      // Topics are worded to give no answer away. Ids are not.
      response.json(subjectsWithIds(records.practices.get(id).scenario, turn.offered).map(({ topic }) => topic));
    })
    .delete("/practices/:id/pending", async ({ params }, response) => {
      response.json(await practices.act(params.id, { type: "drop_question" }, () => ({})));
    })
    .post("/practices/:id/notes", async ({ params, body }, response) => {
      response.json(await practices.addNote(params.id, NewNote.parse(body)));
    })
    .patch("/practices/:id/notes/:noteId", async ({ params: { id, noteId }, body }, response) => {
      const action = { type: "edit_note", noteId, edit: NoteEdit.parse(body) } as const;
      response.json(await practices.act(id, action, () => records.notes.get(id, noteId)));
    })
    .delete("/practices/:id/notes/:noteId", async ({ params: { id, noteId } }, response) => {
      response.json(await practices.act(id, { type: "delete_note", noteId }, () => ({})));
    });
}
