import type { Disclosure } from "../interview/schema.ts";
import type { TranscriptStore } from "../interview/transcript-store.ts";
import type { DocumentStore } from "../requirements/document-store.ts";
import type { StoredDocument } from "../requirements/schema.ts";
import type { Fact, Scenario } from "../scenario/schema.ts";
import type { Help, HelpStore } from "./help-store.ts";

export type DebriefStores = { transcript: TranscriptStore; documents: DocumentStore; help: HelpStore };

/** All that a score rests on. None of it depends on the mode, or on how a question was worded. */
export type Findings = {
  facts: Fact[];
  disclosures: Disclosure[];
  /** Each disclosed fact's first disclosure, by the fact's id. */
  firstHeard: Map<string, Disclosure>;
  help: Help[];
  latest?: StoredDocument;
  /** The versions generated when there were at least `from` messages and fewer than `before`. */
  documentsBetween: (from: number, before: number) => StoredDocument[];
};

export function readFindings(stores: DebriefStores, practiceId: string, { facts }: Scenario): Findings {
  const disclosures = stores.transcript.disclosures(practiceId);
  const heads = stores.documents.heads(practiceId);
  const whole = ({ version }: { version: number }) => stores.documents.get(practiceId, version);
  return {
    facts,
    disclosures,
    firstHeard: new Map(disclosures.toReversed().map((disclosure) => [disclosure.factId, disclosure])),
    help: stores.help.list(practiceId),
    latest: heads.slice(-1).map(whole)[0],
    documentsBetween: (from, before) =>
      heads.filter(({ messageCount }) => from <= messageCount && messageCount < before).map(whole),
  };
}

export const messageNumber = (messageId: string): number => Number(messageId.slice(1));

export const isRevealed = ({ help }: Findings, factId: string): boolean =>
  help.some((entry) => entry.factId === factId && entry.revealed);

/** Asking about a fact after revealing it earns nothing. */
export const isEarned = (findings: Findings, factId: string): boolean =>
  findings.firstHeard.has(factId) && !isRevealed(findings, factId);

export const isHidden = (findings: Findings, factId: string): boolean =>
  !findings.firstHeard.has(factId) && !isRevealed(findings, factId);
