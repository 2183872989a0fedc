import type { ChatMessage } from "../model/model.ts";
import { LANGUAGE_NAMES, readPrompt } from "../model/prompt-file.ts";
import type { Fact, Scenario } from "../scenario/schema.ts";
import type { Message } from "./schema.ts";

type Briefing = {
  /** The wall: the scenario's facts reach the prompt only as `told` and `chosen`. */
  character: Omit<Scenario, "facts" | "world">;
  transcript: Message[];
  told: Fact[];
  chosen: Fact[];
  /** A passing remark to end with. It hints at a deep fact and states nothing. */
  cue?: string;
  question: string;
};

const bullets = (entries: { statement: string }[]) =>
  entries.map(({ statement }) => `- ${statement}`).join("\n") || "(nothing)";

/** Left in, the added wording would teach the model to write the label itself. */
function ownWords({ text, marks }: Message): string {
  return text.slice(0, marks.find((mark) => mark.kind === "exact-wording")?.start).trimEnd();
}

/** Whatever changes from turn to turn comes last, so that the provider can cache the rest. */
export function stakeholderPrompt({ character, transcript, told, chosen, cue, question }: Briefing): ChatMessage[] {
  const { role, persona, opening, background, language } = character;
  const values = { role, persona, opening, background: bullets(background), language: LANGUAGE_NAMES[language] };
  const brief = [
    `Already told:\n${bullets(told)}`,
    `Tell now:\n${bullets(chosen)}`,
    ...(cue ? [`End with: ${cue}`] : []),
  ].join("\n\n");
  return [
    { role: "system", content: readPrompt("interview/stakeholder.md", values) },
    ...transcript.slice(1).map(
      (message): ChatMessage => ({
        role: message.role === "learner" ? "user" : "assistant",
        content: ownWords(message),
      }),
    ),
    { role: "user", content: `<brief>\n${brief}\n</brief>\n\nThe engineer asks: ${question}` },
  ];
}
