import { z } from "zod";
import type { Mode } from "../graph/action-context.ts";
import { Category } from "../scenario/schema.ts";
import type { Span } from "../text/span.ts";
import { TypedText } from "../text/typed-text.ts";

export const ROUND_LIMIT = 200;
export const NOTE_LIMIT = 300;

const RequestId = z.string().min(1).max(200);

export const Question = z.object({ requestId: RequestId, text: TypedText });
export type Question = z.infer<typeof Question>;

export const Quote = z.object({ source: z.string().max(20), quote: TypedText });
export type Quote = z.infer<typeof Quote>;

const NoteContent = z.object({ category: Category, text: TypedText, quote: Quote.nullish() });
export const NewNote = NoteContent.extend({ requestId: RequestId });
export type NewNote = z.infer<typeof NewNote>;

/** With `revision`, the edit is refused if the note has changed since. */
export const NoteEdit = NoteContent.partial().extend({ revision: z.int().optional() });
export type NoteEdit = z.infer<typeof NoteEdit>;

export type Note = { id: string; category: Category; text: string; quote: Quote | null; revision: number };

/** A part of a reply that is shown or checked differently from the rest. */
export type Mark = Span &
  ({ kind: "exact-wording" } | { kind: "unsupported-figure" } | { kind: "background"; category?: Category });

/** Of the stakeholder's messages, only a `statement` can be evidence. */
export type MessageKind = "question" | "statement" | "undecided" | "not-understood";

export type Message = {
  id: string;
  role: "learner" | "stakeholder";
  kind: MessageKind;
  text: string;
  marks: Mark[];
  mode: Mode;
};

/** The first link of the chain: where a message states a fact. */
export type Disclosure = Span & { factId: string; messageId: string };

export type Reply = Pick<Message, "kind" | "text" | "marks"> & { disclosures: Omit<Disclosure, "messageId">[] };

export type InterviewAction =
  | { type: "ask"; question: Question }
  | { type: "drop_question" }
  | { type: "add_note"; note: NewNote }
  | { type: "edit_note"; noteId: string; edit: NoteEdit }
  | { type: "delete_note"; noteId: string };
