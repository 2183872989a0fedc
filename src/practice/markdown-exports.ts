import { designAt } from "../design/designs.ts";
import { renderDesign } from "../design/render-markdown.ts";
import type { DesignKey } from "../design/schema.ts";
import { viewDocument } from "../requirements/documents.ts";
import { renderExport } from "../requirements/render-markdown.ts";
import type { viewReviews } from "./design-view.ts";
import type { Records } from "./records.ts";

export function requirementsMarkdown(records: Records, { practiceId, version }: DesignKey): string {
  const { stale, sources } = viewDocument(records, practiceId, version);
  const document = { ...records.documents.get(practiceId, version), stale, messages: sources.messages };
  return renderExport(document, records.practices.get(practiceId).scenario);
}

export function designMarkdown(records: Records, key: DesignKey, reviews: ReturnType<typeof viewReviews>): string {
  const practice = records.practices.get(key.practiceId);
  return renderDesign({ ...designAt(records, key, practice.language), ...key, ...reviews }, practice);
}
