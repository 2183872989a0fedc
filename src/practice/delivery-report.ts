import type { BlockContent } from "mdast";
import { linkTracer } from "../acceptance/broken-link.ts";
import { factsOf } from "../acceptance/grade.ts";
import { ACCEPTANCE_WORDS } from "../acceptance/wording.ts";
import { isHidden } from "../debrief/findings.ts";
import { scoreOf } from "../debrief/score.ts";
import { designAt } from "../design/designs.ts";
import { designBlocks } from "../design/render-markdown.ts";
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
import type { Records } from "./records.ts";
import type { StoredRun } from "./run-store.ts";
import { type AcceptanceView, chainOf, viewAcceptance } from "./run-view.ts";

function failureBlocks(failed: AcceptanceView["cases"][number], language: Language): BlockContent[] {
  const words = ACCEPTANCE_WORDS[language];
  const { number, message, reply, changes, error, expected, links } = failed;
  const line = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(" · ");
  return [
    heading(3, fill(words.case, { number })),
    blockquote(message),
    ...(reply ? [paragraph(strong(words.reply), " ", reply)] : []),
    ...bullets([
      ...changes.map(({ table, row }) => line(table, JSON.stringify(row))),
      ...expected.map((text) => line(words.wanted, text)),
      error && line(error.label, error.step.name, error.message),
      ...links.map(({ label, category, statement, messageId, itemIds, steps, doubt }) =>
        line(
          label,
          EXPORT_WORDS[language].categories[category],
          statement,
          messageId,
          ...itemIds,
          ...steps.map(({ name }) => name),
          doubt,
        ),
      ),
    ]),
  ];
}

/** One acceptance run, and the whole chain behind it. It shows no more of the scenario than the page does. */
export function renderDeliveryReport(records: Records, run: StoredRun & { kind: "acceptance" }): string {
  const { title, language, revealedCount, referenceSeen } = records.practices.get(run.practiceId);
  const words = ACCEPTANCE_WORDS[language];
  const chain = chainOf(records, run);
  const { scenario, findings } = chain;
  const { scores, cases, since, tokens, milliseconds } = viewAcceptance(records, run, language);
  const key = { practiceId: run.practiceId, version: run.version };

  const trace = linkTracer(chain);
  const known = scenario.facts.filter(({ id }) => !isHidden(findings, id));
  const chainRows = known.map((fact) => {
    const { itemIds, steps } = trace(fact);
    const resting = (scenario.world?.hidden ?? []).flatMap((testCase, index) =>
      factsOf(testCase).includes(fact.id) ? index + 1 : [],
    );
    const passed = cases.filter(({ number, status }) => status === "passed" && resting.includes(number));
    const cells = [
      findings.firstHeard.get(fact.id)?.messageId,
      itemIds.join(", "),
      steps.map(({ name }) => name).join(", "),
    ];
    return [fact.topic, ...cells, resting.length > 0 ? `${passed.length}/${resting.length}` : ""].map(
      (cell) => cell || "–",
    );
  });

  const { number, version, revision, mode, createdAt } = run;
  const exported = {
    ...designAt(records, key, language, revision),
    reviews: records.reviews.list(key),
    decisions: records.reviews.decisions(key),
  };
  return writeMarkdown([
    heading(1, fill(words.title, { title })),
    ...bullets([
      fill(run.agentUrl ? words.basisInCode : words.basis, {
        number,
        version,
        revision,
        date: day(createdAt),
        mode: EXPORT_WORDS[language].modes[mode],
      }),
      fill(words.passed, { passed: scores.passed, total: scores.total }),
      scores.run < scores.total && fill(words.notRun, { count: scores.total - scores.run }),
      fill(words.parts, {
        rightActions: scores.rightActions,
        completeReply: scores.completeReply,
        harmful: scores.harmful,
      }),
      scores.passHatK.map((chance, k) => `pass^${k + 1} = ${chance?.toFixed(3) ?? "–"}`).join(", "),
      fill(words.cost, { seconds: (milliseconds / 1000).toFixed(1), tokens }),
      Boolean(since) &&
        fill(words.since, {
          number: since?.number ?? 0,
          fixed: since?.fixed.length ?? 0,
          broken: since?.broken.length ?? 0,
        }),
      fill(words.interview, { score: scoreOf(findings).score }),
      revealedCount + referenceSeen > 0 && words.helped,
    ]),
    ...section(words.chain, [
      table(words.chainColumns, chainRows),
      ...bullets([
        known.length < scenario.facts.length &&
          fill(words.hiddenFacts, { count: scenario.facts.length - known.length }),
      ]),
    ]),
    ...section(
      words.failures,
      cases.filter(({ status }) => status === "failed").flatMap((failed) => failureBlocks(failed, language)),
    ),
    ...section(
      words.gaps,
      bullets(
        records.runs.gaps(key).map(({ name, note, message }) => [name, note, message].filter(Boolean).join(" · ")),
      ),
    ),
    ...(run.agentUrl ? [] : designBlocks(exported, language)),
  ]);
}
