import { z } from "zod";
import type { Model } from "../model/model.ts";
import { readPrompt } from "../model/prompt-file.ts";
import type { Fact } from "../scenario/schema.ts";
import type { Message } from "./schema.ts";

const MOST_FACTS = 3;
const Choice = z.object({ facts: z.array(z.string()) });

/** The wall: no statement, anchor or cue can be passed in. */
type Topic = Pick<Fact, "id" | "topic" | "parent" | "trait">;

function describe({ id, topic, parent, trait }: Topic): string {
  const depth = trait === "resolution" ? " (resolution)" : parent ? " (detail)" : "";
  return `- ${id}: ${topic}${depth}`;
}

export async function chooseWithModel(
  model: Model,
  { topics, told, recent, question }: { topics: Topic[]; told: Set<string>; recent: Message[]; question: string },
): Promise<string[]> {
  const turn = { alreadyTold: [...told], recentTurns: recent.map(({ role, text }) => ({ role, text })), question };
  const { facts } = await model.json(
    [
      { role: "system", content: readPrompt("interview/chooser.md", { topics: topics.map(describe).join("\n") }) },
      { role: "user", content: JSON.stringify(turn) },
    ],
    Choice,
  );
  return [...new Set(facts)].filter((id) => topics.some((topic) => topic.id === id)).slice(0, MOST_FACTS);
}
