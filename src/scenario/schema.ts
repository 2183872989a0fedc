import { z } from "zod";
import { Language } from "../text/language.ts";
import { because } from "../text/reasons.ts";
import { MISTAKES } from "./wording.ts";
import { World } from "./world-schema.ts";

export const Category = z.enum(["goal", "scope", "process", "data", "permission", "acceptance", "constraint"]);
export type Category = z.infer<typeof Category>;

const Text = z.string().trim().min(1);
/** YAML reads a bare 618 as a number, which an author who lists it among words does not mean. */
const Phrases = z.array(z.union([Text, z.number().transform(String)])).default([]);
const Id = z.string().refine((id) => /^[a-z0-9][a-z0-9.-]*$/.test(id), because(MISTAKES.badId));

/** Any one alternative satisfies an anchor. Numbers match by value. */
const Alternative = z.union([z.number(), Text]);
const Anchor = z.union([z.array(Alternative).min(1), Alternative.transform((only) => [only])]);
export type Anchor = z.infer<typeof Anchor>;

const FactStructure = z.strictObject({
  category: Category,
  weight: z.int().min(1).max(3).default(1),
  parent: Id.optional(),
  trait: z.enum(["vague", "conflict", "resolution", "unknown"]).optional(),
  conflictsWith: Id.optional(),
  resolves: z.array(Id).length(2).optional(),
  rule: z.boolean().default(false),
});

const Subject = z.strictObject({ topic: Text, statement: Text, terms: Phrases, questions: Phrases });
const FactWording = Subject.extend({ anchors: z.array(Anchor).min(1), cue: Text.optional(), followUps: Phrases });
const BackgroundWording = Subject.extend({ category: Category.optional() });
const Card = z.strictObject({ title: Text, role: Text, persona: Text, opening: Text, undecided: Phrases });

/** `scenario.yaml`: what holds in every language. */
export const StructureFile = z.strictObject({ facts: z.record(Id, FactStructure) });
export type StructureFile = z.infer<typeof StructureFile>;

/** `zh.yaml` or `en.yaml`. */
export const WordingFile = Card.extend({
  facts: z.record(Id, FactWording),
  background: z.record(Id, BackgroundWording).default({}),
});
export type WordingFile = z.infer<typeof WordingFile>;

const Fact = z.object({ id: Id, ...FactStructure.shape, ...FactWording.shape });
export type Fact = z.infer<typeof Fact>;

const Background = BackgroundWording.extend({ id: Id });
export type Background = z.infer<typeof Background>;

/** One scenario in one language. Each practice keeps a copy of this, so new fields need defaults. */
export const Scenario = Card.extend({
  id: Text,
  language: Language,
  facts: z.array(Fact),
  background: z.array(Background),
  world: World.optional(),
});
export type Scenario = z.infer<typeof Scenario>;
