import type { BlockContent } from "mdast";
import type { Message, Note } from "../interview/schema.ts";
import { Category, type Scenario } from "../scenario/schema.ts";
import { fill } from "../text/fill.ts";
import type { Language } from "../text/language.ts";
import { blockquote, bullets, day, heading, list, paragraph, strong, writeMarkdown } from "../text/markdown.ts";
import type { Item, StoredDocument } from "./schema.ts";
import { EXPORT_WORDS } from "./wording.ts";

type Words = (typeof EXPORT_WORDS)[Language];

function itemBlocks({ id, status, text, edited, evidence, reasons }: Item, words: Words): BlockContent[] {
  const label = [id, words.statuses[status], ...(edited ? [words.edited] : [])].join(" · ");
  return [
    paragraph(strong(label), " ", text),
    ...reasons.map(({ message }) => paragraph(words.reason, message)),
    ...evidence.map(({ source, quote }) => blockquote(strong(source), " ", quote)),
  ];
}

/** The body of a document, which is stored with it. */
export function renderItems(items: Item[], language: Language): string {
  const words = EXPORT_WORDS[language];
  return writeMarkdown(
    Category.options.flatMap((category) => {
      const own = items.filter((item) => item.category === category);
      const body = own.length > 0 ? list(own.map((item) => itemBlocks(item, words))) : paragraph(words.empty);
      return [heading(2, words.categories[category]), body];
    }),
  );
}

function messageBlocks({ id, role, mode, text, marks }: Message, words: Words): BlockContent[] {
  const figures = marks.flatMap(({ kind, start, end }) =>
    kind === "unsupported-figure" ? text.slice(start, end) : [],
  );
  const scripted = role === "learner" || id === "M1";
  return [
    heading(3, [id, words.roles[role], ...(scripted ? [] : [words.modes[mode]])].join(" · ")),
    blockquote(text),
    ...(figures.length > 0 ? [paragraph(fill(words.unsupported, { figures: figures.join(", ") }))] : []),
  ];
}

function noteBlocks({ id, category, text, quote }: Note, words: Words): BlockContent[] {
  return [
    heading(3, [id, words.roles.note, words.categories[category]].join(" · ")),
    blockquote(text),
    ...(quote ? [paragraph(fill(words.noteQuote, quote)), blockquote(quote.quote)] : []),
  ];
}

/** The body, between its status and an appendix of every source as it was at generation. */
export function renderExport(
  document: StoredDocument & { stale: boolean; messages: Message[] },
  { title, language }: Pick<Scenario, "title" | "language">,
): string {
  const words = EXPORT_WORDS[language];
  const { version, mode, createdAt, finalisedAt, stale } = document;
  const status = [
    fill(words.version, { version }),
    finalisedAt ? fill(words.finalised, { date: day(finalisedAt) }) : words.draft,
    fill(words.generated, { date: day(createdAt), mode: words.modes[mode] }),
    stale && !finalisedAt && words.stale,
  ];
  return [
    writeMarkdown([heading(1, fill(words.title, { title })), ...bullets(status), blockquote(words.disclaimer)]),
    document.markdown,
    writeMarkdown([
      heading(2, words.appendix),
      ...document.messages.flatMap((message) => messageBlocks(message, words)),
      ...document.notes.flatMap((note) => noteBlocks(note, words)),
    ]),
  ].join("\n");
}
