import type { Message } from "../interview/schema.ts";
import { fill, type Values } from "../text/fill.ts";
import { findFigures } from "../text/find-figures.ts";
import type { Language } from "../text/language.ts";
import { contains, overlaps } from "../text/span.ts";
import { admitsIgnorance } from "./admits-ignorance.ts";
import { spokenConflicts } from "./conflicts.ts";
import type { CheckedItem, Claim, Evidence, Sources } from "./schema.ts";
import { carriedBy, findSource, locateQuote, quoteAt, uniqueBy, uniqueQuotes } from "./sources.ts";
import { REASONS, type ReasonCode } from "./wording.ts";

type Reason = [code: ReasonCode, values?: Values];

/** A quote of the stakeholder, with the message around it. */
type Testimony = Evidence & { message: Message };

const AGREEMENT =
  /\b(?:yes|yeah|no|sure|ok(?:ay)?|exactly|absolutely|of course|indeed|agreed|(?:that['’]s|that is|you['’]re|sounds|works) ?(?:right|correct|fine|good|it|for me)?|right|correct|I agree)\b|是的|没错|对的?|可以|没问题|当然|好的|就是这样|就这么办|你说得|同意|[嗯啊呀吧行]/giu;

/** "Yes, that's right" alone would confirm whatever the learner had proposed. */
const isSubstantial = ({ quote }: Evidence) =>
  /(?:\p{Script=Han}.*){3}|(?:[\p{L}\p{N}].*){5}/su.test(quote.replace(AGREEMENT, ""));

function* figureReasons(text: string, testimony: Testimony[]): Generator<Reason> {
  // Figures are read from the whole message, so that a quote cannot cut 100 out of 1000.
  const quoted = testimony.flatMap((quote) =>
    findFigures(quote.message.text)
      .filter((figure) => contains(quote, figure))
      .map((figure) => ({
        value: figure.value,
        source: quote.source,
        marked: quote.message.marks.some((mark) => mark.kind === "unsupported-figure" && overlaps(mark, figure)),
      })),
  );
  for (const { value, firm, start, end } of findFigures(text)) {
    const same = quoted.filter((figure) => figure.value === value);
    if (!firm || same.some(({ marked }) => !marked)) continue;
    const figure = text.slice(start, end);
    yield same[0] ? ["figure_unsupported", { figure, source: same[0].source }] : ["figure_not_quoted", { figure }];
  }
}

function saysUnknown(quote: Testimony, sources: Sources): boolean {
  const carried = carriedBy([quote], sources);
  if (carried.length > 0 && carried.every(({ trait }) => trait === "unknown")) return true;
  // A known fact is often a rule about not knowing something.
  if (carried.some((said) => said.trait !== "unknown" && contains(said, quote))) return false;
  return admitsIgnorance(quote.message.text, quote);
}

function* supportReasons(claim: Claim, evidence: Evidence[], sources: Sources): Generator<Reason> {
  const testimony = evidence.flatMap((quote) => {
    const message = sources.messages.find(({ id }) => id === quote.source);
    return message?.kind === "statement" ? { ...quote, message } : [];
  });
  if (testimony.length === 0) return yield ["no_stakeholder"];
  if (!testimony.some(isSubstantial)) yield ["quote_too_short"];
  if (claim.status === "conflict" && evidence.length < 2) yield ["one_sided"];
  if (testimony.some((quote) => saysUnknown(quote, sources))) yield ["not_known"];
  yield* figureReasons(claim.text, testimony);
}

/** Checks one item against its sources, whatever its author claims. What fails becomes open, with the reasons. */
export function checkClaim(claim: Claim, sources: Sources, language: Language): CheckedItem {
  const reasons: Reason[] = claim.doubt ? [[claim.doubt]] : [];
  let evidence: Evidence[] = [];
  for (const quote of claim.evidence) {
    const found = locateQuote(sources, quote);
    if (found) evidence.push(found);
    else reasons.push([findSource(sources, quote.source) ? "not_verbatim" : "no_source", quote]);
  }
  evidence = uniqueQuotes(evidence);

  let status = claim.status;
  if (status !== "open") reasons.push(...supportReasons(claim, evidence, sources));
  if (reasons.length > 0) status = "open";

  const facts = () => [...new Set(carriedBy(evidence, sources).map(({ factId }) => factId))];
  for (const { sides, resolution } of status === "open" ? [] : spokenConflicts(sources)) {
    const carried = facts();
    const unquoted = sides.filter(({ factId }) => !carried.includes(factId));
    if (unquoted.length === sides.length) continue;
    if (!resolution) {
      status = "conflict";
      evidence.push(...unquoted.map((side) => quoteAt(sources, side)));
      reasons.push(["contradicted"]);
    } else if (!carried.includes(resolution.factId)) {
      status = "open";
      reasons.push(["superseded", { source: resolution.messageId }]);
    }
  }

  const worded = reasons.map(([code, values]) => ({ code, message: fill(REASONS[code][language], values) }));
  const { category, text, status: claimed } = claim;
  return { category, status, claimed, text, evidence, reasons: uniqueBy(worded, (r) => r.message), facts: facts() };
}
