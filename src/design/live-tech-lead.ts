import { z } from "zod";
import type { Model } from "../model/model.ts";
import { LANGUAGE_NAMES, readPrompt } from "../model/prompt-file.ts";
import type { Language } from "../text/language.ts";
import { namesOf } from "./findings.ts";
import { type Finding, Severity } from "./review-schema.ts";
import type { Design, Requirement } from "./schema.ts";

const MOST_FINDINGS = 12;

const Text = z.string().trim().min(1);
const References = z.array(z.string().trim()).catch([]);
const Reply = z.object({
  answer: Text,
  findings: z
    .array(
      z.object({
        severity: z.string().trim().toLowerCase().pipe(Severity).catch("medium"),
        title: Text,
        steps: References,
        requirements: References,
        why: Text,
        suggestion: Text,
      }),
    )
    .default([]),
});

/** The wall: what the learner wrote or finalised, and of the scenario only its tools' descriptions. */
export type Briefing = {
  tools: object[];
  requirements: Requirement[];
  design: Design;
  checks: Finding[];
  earlierDecisions: object[];
  aboutStep?: string;
  question: string;
};

export async function askTechLead(model: Model, briefing: Briefing, language: Language) {
  const { design, requirements } = briefing;
  // Positions and empty fields would only cost tokens.
  const input = JSON.stringify(briefing, (key, value) =>
    key === "x" || key === "y" || value?.length === 0 ? undefined : value,
  );
  const { answer, findings } = await model.json(
    [
      { role: "system", content: readPrompt("design/tech-lead.md", { language: LANGUAGE_NAMES[language] }) },
      { role: "user", content: input },
    ],
    Reply,
  );

  const verified = findings.flatMap(({ steps: named, requirements: cited, ...finding }): Finding[] => {
    const stepIds = design.steps
      .filter(({ id, name }) => named.includes(id) || named.includes(name))
      .map(({ id }) => id);
    const itemIds = requirements.map(({ id }) => id).filter((id) => cited.includes(id));
    const imagined = named.length + cited.length > 0 && stepIds.length + itemIds.length === 0;
    return imagined ? [] : [{ ...finding, source: "model", steps: namesOf(design, stepIds, language), itemIds }];
  });
  return { answer, findings: verified.slice(0, MOST_FINDINGS) };
}
