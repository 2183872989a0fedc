import { AppError } from "../errors/app-error.ts";
import type { DocumentStore } from "../requirements/document-store.ts";
import type { Language } from "../text/language.ts";
import type { DesignStore } from "./design-store.ts";
import { describeProblem } from "./findings.ts";
import { blankDesign } from "./read-design.ts";
import type { ReviewStore } from "./review-store.ts";
import type { Design, DesignKey, Requirement } from "./schema.ts";
import { checkStructure, type Problem } from "./structure-checks.ts";

export type DesignStores = { documents: DocumentStore; designs: DesignStore; reviews: ReviewStore };

/** A finalised version never changes, so it is the design's snapshot of the requirements. */
export function requirementsOf({ documents }: DesignStores, { practiceId, version }: DesignKey): Requirement[] {
  const { finalisedAt, items } = documents.get(practiceId, version);
  if (!finalisedAt) throw new AppError("document_not_finalised");
  return items.map(({ id, category, status, text }) => ({ id, category, status, text }));
}

/** By default the newest revision. Revision 0 is the blank design, whose two steps are named in `language`. */
export function designAt(
  stores: DesignStores,
  key: DesignKey,
  language: Language,
  revision = stores.designs.newest(key),
) {
  const requirements = requirementsOf(stores, key);
  return { revision, design: revision === 0 ? blankDesign(language) : stores.designs.get(key, revision), requirements };
}

export type SavedDesign = ReturnType<typeof designAt>;

/** What marks a step while it is edited: the structure checks, and the gaps that walk-throughs noted on it. */
export function problemsOf(
  design: Design,
  requirements: Requirement[],
  gaps: { stepId: string; note: string }[],
  language: Language,
) {
  const noted = gaps
    .filter(({ stepId }) => design.steps.some(({ id }) => id === stepId))
    .map(({ stepId, note }): Problem => ({ code: "gap", stepIds: [stepId], names: note ? [note] : [] }));
  return [...checkStructure(design, requirements), ...noted].map((problem) => describeProblem(problem, language));
}
