import { Category } from "../scenario/schema.ts";
import type { Language } from "../text/language.ts";
import { checkClaim } from "./check-evidence.ts";
import { settleConflicts } from "./conflicts.ts";
import { addsNothingTo } from "./same-evidence.ts";
import type { CheckedItem, Claim, Item, Reviewed, Sources } from "./schema.ts";

export const asClaim = ({ category, claimed, text, evidence }: Item): Claim => ({
  category,
  status: claimed,
  text,
  evidence,
});

/** Checks a summary and brings forward the learner's review of the previous version, so that it is not done twice. */
export function assembleItems(summary: Claim[], sources: Sources, language: Language, previous?: Reviewed): Reviewed {
  const { items: earlier = [], dismissed = [] } = previous ?? {};
  const check = (claim: Claim, edited: boolean) => ({ ...checkClaim(claim, sources, language), edited });

  const generated = settleConflicts(summary, sources)
    .map((claim) => check(claim, false))
    .filter(
      (item) =>
        !dismissed.some((gone) => addsNothingTo(item, gone)) ||
        // Two items can share a quote. If the learner left one of them alone, a duplicate is better than a loss.
        earlier.some((kept) => !kept.edited && addsNothingTo(item, kept)),
    );
  const rewritten = earlier.filter(({ edited }) => edited).map((item) => check(asClaim(item), true));

  const position = ({ evidence }: CheckedItem) => {
    const index = sources.messages.findIndex(({ id }) => id === evidence[0]?.source);
    return index < 0 ? sources.messages.length : index;
  };
  const asHeard = [...generated, ...rewritten].sort((a, b) => position(a) - position(b));
  const items = Category.options
    .flatMap((category) => asHeard.filter((item) => item.category === category))
    .map((item, index) => ({ id: `R${index + 1}`, ...item }));
  return { items, dismissed };
}
