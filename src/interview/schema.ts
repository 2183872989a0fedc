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
  (
    | { kind: "exact-wording" }
    | { kind: "unsupported-figure" }
    | { kind: "option" }
    | { kind: "background"; category?: Category }
  );

/** Of the stakeholder's messages, only a `statement` can be evidence. */
export type MessageKind = "question" | "statement" | "small-talk" | "clarifying" | "undecided" | "not-understood";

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

/** What lay behind a reply. It names undisclosed facts, so it never goes to the browser. */
export type Turn = {
  /** The ids of the facts and background that the reply spoke of. */
  subjects: string[];
  cue?: Span & { factId: string };
  /** The ids of the subjects that the reply asked the learner to choose between. */
  options?: string[];
  /** The ids of the subjects whose topics the learner may pick instead. */
  offered?: string[];
  /** Set if the question only took up an earlier reply's offer: that reply's id. */
  settles?: string;
};

export type Reply = Pick<Message, "kind" | "text" | "marks"> & {
  disclosures: Omit<Disclosure, "messageId">[];
  turn: Turn;
};

/** The interview so far. `told` has the ids of the disclosed facts, in the order that they were spoken. */
export type Heard = { told: string[]; turns: (Turn & { messageId: string; kind: MessageKind })[] };

export type InterviewAction =
  | { type: "ask"; question: Question }
  | { type: "drop_question" }
  | { type: "add_note"; note: NewNote }
  | { type: "edit_note"; noteId: string; edit: NoteEdit }
  | { type: "delete_note"; noteId: string };
