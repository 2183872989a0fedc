import { Category } from "../scenario/schema.ts";
import type { Language } from "../text/language.ts";
import { similarity } from "../text/similarity.ts";
import { checkClaim } from "./check-evidence.ts";
import { settleConflicts } from "./conflicts.ts";
import { addsNothingTo } from "./same-evidence.ts";
import type { CheckedItem, Claim, Dismissed, Item, Reviewed, Sources } from "./schema.ts";
import { locateQuote } from "./sources.ts";

/** A model words an item a little differently each time. Below this, a duplicate is safer than a loss. */
const SAME_WORDING = 0.5;

export const asClaim = ({ category, claimed, text, evidence }: Item): Claim => ({
  category,
  status: claimed,
  text,
  evidence,
});

/** Each dismissal takes out one claim at most: the closest in wording of those that quote nothing new. */
function withoutDismissed(claims: Claim[], dismissed: Dismissed[], sources: Sources): Claim[] {
  const located = claims.map((claim) => ({
    claim,
    text: claim.text,
    evidence: claim.evidence.flatMap((quote) => locateQuote(sources, quote) ?? []),
  }));
  const again = dismissed.map((gone) => {
    const closeness = ({ text }: { text: string }) => similarity(text, gone.text);
    const alike = located.filter((item) => addsNothingTo(item, gone) && closeness(item) >= SAME_WORDING);
    return alike.sort((a, b) => closeness(b) - closeness(a))[0]?.claim;
  });
  return claims.filter((claim) => !again.includes(claim));
}

/** An item that rested only on a note gives way to that note's new wording, or goes with it. */
function carriedOver(items: Item[], sources: Sources): Claim[] {
  return items.flatMap((item) => {
    const evidence = item.evidence.filter((quote) => locateQuote(sources, quote));
    const orphaned = evidence.length === 0 && item.evidence.length > 0;
    return item.edited && !orphaned ? { ...asClaim(item), evidence, edited: true } : [];
  });
}

/** Checks a summary and brings forward the learner's review of the previous version, so that it is not done twice. */
export function assembleItems(summary: Claim[], sources: Sources, language: Language, previous?: Reviewed): Reviewed {
  const { items: earlier = [], dismissed = [] } = previous ?? {};
  const generated = withoutDismissed(settleConflicts(summary, sources), dismissed, sources);
  const checked = settleConflicts([...carriedOver(earlier, sources), ...generated], sources).map((claim) => ({
    ...checkClaim(claim, sources, language),
    edited: Boolean(claim.edited),
  }));

  const position = ({ evidence }: CheckedItem) => {
    const index = sources.messages.findIndex(({ id }) => id === evidence[0]?.source);
    return index < 0 ? sources.messages.length : index;
  };
  const asHeard = checked.sort((a, b) => position(a) - position(b));
  const items = Category.options
    .flatMap((category) => asHeard.filter((item) => item.category === category))
    .map((item, index) => ({ id: `R${index + 1}`, ...item }));
  return { items, dismissed };
}
