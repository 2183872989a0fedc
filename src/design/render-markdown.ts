import type { BlockContent } from "mdast";
import { EXPORT_WORDS } from "../requirements/wording.ts";
import { fill } from "../text/fill.ts";
import type { Language } from "../text/language.ts";
import {
  blockquote,
  bullets,
  day,
  heading,
  paragraph,
  section,
  strong,
  table,
  writeMarkdown,
} from "../text/markdown.ts";
import type { SavedDesign } from "./designs.ts";
import { nameOf } from "./findings.ts";
import { conditionOf, drawDesign } from "./mermaid.ts";
import type { Review } from "./review-schema.ts";
import type { ReviewStore } from "./review-store.ts";
import type { Requirement, Step } from "./schema.ts";
import { DESIGN_WORDS } from "./wording.ts";

type Exported = SavedDesign & { reviews: Review[]; decisions: ReturnType<ReviewStore["decisions"]> };

const field = (name: string, value: string | string[], language: Language) =>
  value.length > 0 && name + DESIGN_WORDS[language].colon + [value].flat().join(", ");

function stepBlocks(step: Step, number: number, language: Language): BlockContent[] {
  const words = DESIGN_WORDS[language];
  const { onError } = step;
  const handling = onError
    ? [...(onError.retries ? [fill(words.retries, onError)] : []), words.finally[onError.finally]]
    : [];
  const values = { ...step, kind: words.kinds[step.kind], onError: handling };
  const lines = Object.entries(words.fields).map(([key, name]) =>
    field(name, values[key as keyof typeof words.fields], language),
  );
  const calls = Object.entries(step.arguments).flatMap(([name, value]) => (value.trim() ? `${name}: ${value}` : []));
  const built =
    { rule: [step.code], tool: [calls.join("\n")], model: [step.prompt, step.template] }[step.kind as string] ?? [];
  return [
    heading(3, `${number}. ${nameOf(step, language)}`),
    ...bullets([...lines, step.writes && words.writes]),
    ...built.filter((text) => text.trim()).map((value) => ({ type: "code" as const, value: value.trim() })),
  ];
}

function reviewBlocks(review: Review, language: Language): BlockContent[] {
  const words = DESIGN_WORDS[language];
  const { number, revision, mode, createdAt, step, question, answer, findings } = review;
  return [
    heading(3, fill(words.review, { number, revision })),
    paragraph([day(createdAt), EXPORT_WORDS[language].modes[mode], ...(step ? [step.name] : [])].join(" · ")),
    blockquote(strong(words.question), " ", question),
    paragraph(answer),
    ...findings.flatMap(({ severity, title, steps, itemIds, why, suggestion }, index) => [
      heading(4, `${number}.${index + 1} · ${words.severities[severity]} · ${title}`),
      ...bullets([
        field(words.concerns, [...steps.map(({ name }) => name), ...itemIds], language),
        field(words.why, why, language),
        field(words.suggestion, suggestion, language),
      ]),
    ]),
  ];
}

export function designBlocks(exported: Exported, language: Language): BlockContent[] {
  const words = DESIGN_WORDS[language];
  const { design, requirements, reviews, decisions } = exported;
  // Numbered, since two steps can share a name.
  const names = new Map(design.steps.map((step, index) => [step.id, `${index + 1}. ${nameOf(step, language)}`]));
  const tableOf = (head: string[], rows: string[][]) => (rows.length > 0 ? [table(head, rows)] : []);

  function requirementRow({ id, status, text }: Requirement): string[] {
    const steps = design.steps.filter(({ serves }) => serves.includes(id)).map((step) => names.get(step.id));
    const outside = design.metOutside.filter(({ itemId }) => itemId === id).map((met) => fill(words.metOutside, met));
    return [id, EXPORT_WORDS[language].statuses[status], text, [...steps, ...outside].join("; ") || words.noStep];
  }

  const edgeRows = design.edges.map((edge) => [
    `${names.get(edge.from)}`,
    `${names.get(edge.to)}`,
    [...new Set([conditionOf(edge, language), edge.kind === "when" ? edge.expression.trim() : ""])]
      .filter(Boolean)
      .join(" · "),
  ]);
  const decisionRows = decisions.map(({ decidedAt, review, finding, title, decision, reason }) => [
    day(decidedAt),
    `${review}.${finding} ${title}`,
    words.decided[decision],
    reason,
  ]);

  return [
    ...section(
      words.flow,
      drawDesign(design, language).map((value) => ({ type: "code", lang: "mermaid", value })),
    ),
    ...section(
      words.steps,
      design.steps.flatMap((step, index) => stepBlocks(step, index + 1, language)),
    ),
    ...section(words.edges, tableOf(words.edgeColumns, edgeRows)),
    ...section(words.requirements, tableOf(words.requirementColumns, requirements.map(requirementRow))),
    ...section(words.decisions, tableOf(words.decisionColumns, decisionRows)),
    ...section(
      words.reviews,
      reviews.flatMap((review) => reviewBlocks(review, language)),
    ),
  ];
}

export function renderDesign(
  exported: Exported & { version: number },
  { title, language }: { title: string; language: Language },
): string {
  const words = DESIGN_WORDS[language];
  const { version, revision } = exported;
  return writeMarkdown([
    heading(1, fill(words.title, { title })),
    ...bullets([fill(words.basis, { version }), fill(words.revision, { revision })]),
    ...designBlocks(exported, language),
  ]);
}
