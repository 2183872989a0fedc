import { Router } from "express";
import { NewNote, NoteEdit, Question } from "../interview/schema.ts";
import type { Services } from "./services.ts";

export function interviewRoutes({ records, practices }: Services): Router {
  return Router()
    .post("/practices/:id/messages", async ({ params, body }, response) => {
      response.json(await practices.ask(params.id, Question.parse(body)));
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
