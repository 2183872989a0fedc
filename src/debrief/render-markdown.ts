import type { BlockContent } from "mdast";
import { EXPORT_WORDS } from "../requirements/wording.ts";
import { fill } from "../text/fill.ts";
import type { Language } from "../text/language.ts";
import {
  blockquote,
  bullets,
  heading,
  list,
  paragraph,
  section,
  strong,
  table,
  writeMarkdown,
} from "../text/markdown.ts";
import type { Debrief } from "./debrief.ts";
import { DEBRIEF_WORDS } from "./wording.ts";

type Practice = { title: string; language: Language; attempt: number; firstScore: number | null };

/** As much as the page shows, and no more: a hidden fact stays hidden in the file. */
export function renderDebrief(debrief: Debrief, { title, language, attempt, firstScore }: Practice): string {
  const words = DEBRIEF_WORDS[language].export;
  const { categories: names } = EXPORT_WORDS[language];
  const { score, parts, revealedCount, unmetPoints, notWrittenDown } = debrief;

  const outOf = ({ points, most }: { points: number; most: number }) => `${points}/${most}`;
  const coverageRow = (name: string, { found, total, share }: Debrief["coverage"]) => [
    name,
    `${found}/${total}`,
    `${Math.round(100 * share)}%`,
  ];
  const factList = (facts: Debrief["categories"][number]["known"]) =>
    list(
      facts.map(({ revealed, messageId, statement }) => [
        paragraph(strong(revealed ? words.revealedLabel : `${messageId}`), " ", statement),
      ]),
    );
  const habitBlocks = ({ title, advice, better, examples }: Debrief["toChange"][number]): BlockContent[] => [
    heading(3, title),
    paragraph(advice),
    ...examples.map(({ messageId, text }) => blockquote(strong(messageId), " ", text)),
    ...(better ? [paragraph(words.better, better)] : []),
  ];

  return writeMarkdown([
    heading(1, fill(words.title, { title })),
    ...bullets([
      fill(words.score, { score }),
      fill(words.parts, { coverage: outOf(parts.coverage), judgement: outOf(parts.judgement), hints: parts.hintCost }),
      firstScore !== null && fill(words.firstScore, { score: firstScore }),
      attempt > 1 && fill(words.repeat, { attempt }),
      revealedCount > 0 && fill(words.revealed, { count: revealedCount }),
    ]),
    ...section(words.coverage, [
      table(words.columns, [
        ...debrief.categories.map((entry) => coverageRow(names[entry.category], entry)),
        coverageRow(words.overall, debrief.coverage),
      ]),
      paragraph(fill(words.curve, { counts: debrief.curve.map(({ found }) => found).join(", ") || "0" })),
    ]),
    ...section(
      words.judgement,
      bullets([
        ...debrief.judgements.map((entry) => [entry.title, outOf(entry), entry.text, ...entry.messageIds].join(" · ")),
        unmetPoints > 0 && fill(words.unmet, { points: unmetPoints }),
      ]),
    ),
    ...(notWrittenDown?.facts.length
      ? section(fill(words.notWrittenDown, { version: notWrittenDown.version }), [factList(notWrittenDown.facts)])
      : []),
    ...section(words.wentWell, debrief.wentWell.flatMap(habitBlocks)),
    ...section(words.toChange, debrief.toChange.flatMap(habitBlocks)),
    ...section(
      words.hints,
      bullets(
        debrief.hints.map((hint) => [names[hint.category], hint.topic, hint.question].filter(Boolean).join(" · ")),
      ),
    ),
    ...section(
      words.facts,
      debrief.categories.flatMap(({ category, known }) =>
        known.length > 0 ? [heading(3, names[category]), factList(known)] : [],
      ),
    ),
  ]);
}
