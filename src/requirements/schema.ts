import { z } from "zod";
import type { Mode } from "../graph/action-context.ts";
import { type Disclosure, type Message, type Note, Quote } from "../interview/schema.ts";
import { Category, type Fact } from "../scenario/schema.ts";
import type { Span } from "../text/span.ts";
import { TypedText } from "../text/typed-text.ts";
import type { ReasonCode } from "./wording.ts";

export const ITEM_LIMIT = 600;

export const ItemStatus = z.enum(["confirmed", "open", "conflict"]);
export type ItemStatus = z.infer<typeof ItemStatus>;

const ItemContent = z.object({
  category: Category,
  status: ItemStatus,
  text: TypedText,
  evidence: z.array(Quote).max(50),
});

/** An item as its author (a model, the offline summariser or the learner) wants it, before code has checked it. */
export type Claim = z.infer<typeof ItemContent> & { doubt?: ReasonCode; edited?: boolean };

/** With `revision`, a change is refused if the draft has changed since. */
export const AtRevision = z.object({ revision: z.coerce.number().int().optional() });
export const NewItem = ItemContent.extend({
  status: ItemStatus.default("confirmed"),
  evidence: ItemContent.shape.evidence.default([]),
});
export const ItemEdit = ItemContent.partial();

export type Evidence = Quote & Span;

export type CheckedItem = {
  category: Category;
  status: ItemStatus;
  /** The status that its author asked for. */
  claimed: ItemStatus;
  text: string;
  /** Only quotes that were found in their source. */
  evidence: Evidence[];
  reasons: { code: ReasonCode; message: string }[];
  /** The facts that it carries: those whose disclosure one of its quotes overlaps. */
  facts: string[];
};

export type Item = CheckedItem & { id: string; edited: boolean };

/** A disclosure, with as much of its fact as a document may use. */
export type Spoken = Disclosure & Pick<Fact, "category" | "trait" | "parent" | "conflictsWith" | "resolves">;

/** What a document is made from and checked against. */
export type Sources = { messages: Message[]; notes: Note[]; spoken: Spoken[] };

/** A generated item that the learner removed or rewrote. It is not generated again in later versions. */
export type Dismissed = Pick<Item, "text" | "evidence">;

export type Reviewed = { items: Item[]; dismissed: Dismissed[] };

export type DocumentContent = Reviewed & { markdown: string };

export type StoredDocument = DocumentContent & {
  version: number;
  mode: Mode;
  revision: number;
  fingerprint: string;
  messageCount: number;
  notes: Note[];
  createdAt: string;
  finalisedAt: string | null;
};

/** With `revise`, a finalised version whose sources are unchanged is copied to a new draft. */
export type GenerateAction = { type: "generate"; revise?: boolean };

export type ItemChange =
  | { type: "add_item"; item: Claim }
  | { type: "edit_item"; itemId: string; edit: z.infer<typeof ItemEdit> }
  | { type: "remove_item"; itemId: string };

export type DraftTarget = { version: number; revision?: number };
