import { z } from "zod";
import type { Model } from "../model/model.ts";
import { LANGUAGE_NAMES, readPrompt } from "../model/prompt-file.ts";
import { Category } from "../scenario/schema.ts";
import type { Language } from "../text/language.ts";
import { type Claim, ITEM_LIMIT, ItemStatus, type Sources } from "./schema.ts";

const word = z.string().trim().toLowerCase();

const Summary = z.object({
  items: z
    .array(
      z.object({
        category: word.catch(""),
        status: word.pipe(ItemStatus).catch("open"),
        text: z.string().trim().min(1),
        evidence: z.array(z.object({ source: z.string().trim(), quote: z.string() })).catch([]),
      }),
    )
    .max(ITEM_LIMIT),
});

/** The wall: the summariser gets the transcript and the notes, and nothing of the scenario. */
export async function summariseWithModel(
  model: Model,
  { messages, notes }: Omit<Sources, "spoken">,
  language: Language,
): Promise<Claim[]> {
  const input = {
    messages: messages.map(({ id, role, text }) => ({ id, role, text })),
    notes: notes.map(({ id, category, text, quote }) => ({ id, category, text, quote: quote ?? undefined })),
  };
  const { items } = await model.json(
    [
      { role: "system", content: readPrompt("requirements/summariser.md", { language: LANGUAGE_NAMES[language] }) },
      { role: "user", content: JSON.stringify(input) },
    ],
    Summary,
  );
  // One stray category must not throw away a summary that has been paid for.
  return items.map((item) => {
    const category = Category.options.find((name) => item.category.startsWith(name));
    return category ? { ...item, category } : { ...item, category: "scope", doubt: "uncategorised" };
  });
}
