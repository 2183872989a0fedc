import type { Chain } from "../acceptance/broken-link.ts";
import { caseExplainer } from "../acceptance/explain.ts";
import { grade } from "../acceptance/grade.ts";
import type { TrialResult } from "../acceptance/run-suite.ts";
import { byCase, scoresOf } from "../acceptance/scores.ts";
import { readFindings } from "../debrief/findings.ts";
import { nameOf } from "../design/findings.ts";
import { conditionOf } from "../design/mermaid.ts";
import { AppError, describeFailure } from "../errors/app-error.ts";
import { abridgeEvent } from "../runtime/abridge.ts";
import { eventsOf, type RunEvent } from "../runtime/events.ts";
import type { Language } from "../text/language.ts";
import type { Records } from "./records.ts";
import { agentUrlOf, designOfRun } from "./run-design.ts";
import type { RunKey, StoredEvent, StoredRun } from "./run-store.ts";

const FILE_ROWS_SHOWN = 5;

/** Every link that a run's failures are traced along. */
export function chainOf(records: Records, run: StoredRun): Chain {
  const { practiceId, version } = run;
  const { scenario } = records.practices.get(practiceId);
  return {
    scenario,
    findings: readFindings(records, practiceId, scenario),
    messages: records.transcript.messages(practiceId),
    heard: records.transcript.heard(practiceId),
    items: records.documents.get(practiceId, version).items,
    design: designOfRun(records, run),
    inCode: Boolean(agentUrlOf(run)),
  };
}

export const trialsOf = (records: Records, key: RunKey): TrialResult[] =>
  records.runs.events(key).flatMap(({ event }) => (event.type === "trial" ? event : []));

/** The wall: of a hidden case's trial, the stream tells only how it went. */
export function viewEvent(event: StoredEvent, language: Language) {
  if (event.type === "trial") return { type: event.type, number: event.index + 1, status: event.status };
  if (event.type === "done") return { ...event, failure: event.failure && describeFailure(event.failure, language) };
  return abridgeEvent(event, FILE_ROWS_SHOWN);
}

export type ViewedEvent = ReturnType<typeof viewEvent>;

/** A run's head, with the names that its steps and edges had at the time. */
function viewHead(run: StoredRun, { design }: Chain, language: Language) {
  const { number, kind, version, revision, mode, status, createdAt } = run;
  const steps = Object.fromEntries(design.steps.map((step) => [step.id, nameOf(step, language)]));
  const edges = Object.fromEntries(
    design.edges.map((edge) => [edge.id, { to: edge.to, condition: conditionOf(edge, language) }]),
  );
  return { number, kind, version, revision, mode, status, createdAt, names: { steps, edges } };
}

/** A sample is graded like a hidden case, once its run has ended. */
function viewWalk(records: Records, run: StoredRun & { kind: "walk" | "chat" }, language: Language) {
  const events = records.runs.ledger(run);
  const chain = chainOf(records, run);
  const { world } = chain.scenario;
  const sample = world?.samples.find(({ id }) => run.kind === "walk" && id === run.sampleId);
  const standIn = eventsOf(events, "question").some(({ question }) => question.kind === "result");
  const verdict = world && sample && !standIn ? grade(world, sample, events) : undefined;
  const graded = sample && verdict && verdict.status !== "not_run";
  const { message, context, fields } = run.trial;
  return {
    ...viewHead(run, chain, language),
    request: { message, context, fields },
    verdict: graded
      ? { status: verdict.status, ...caseExplainer(chain, language)(sample, verdict.misses, events) }
      : null,
  };
}

export type WalkView = ReturnType<typeof viewWalk>;

function changesSince(records: Records, run: StoredRun, statuses: string[]) {
  const previous = records.runs
    .list(run.practiceId)
    .find(({ number, kind, status }) => number < run.number && kind === "acceptance" && status === "finished");
  if (!previous) return null;
  const before = byCase(trialsOf(records, previous), statuses.length);
  const went = (from: string, to: string) =>
    before.flatMap(({ index, status }) => (status === from && statuses[index] === to ? index + 1 : []));
  return { number: previous.number, fixed: went("failed", "passed"), broken: went("passed", "failed") };
}

/** Cases go by number, since their ids would give their rules away. */
export function viewAcceptance(records: Records, run: StoredRun & { kind: "acceptance" }, language: Language) {
  const chain = chainOf(records, run);
  const hidden = chain.scenario.world?.hidden ?? [];
  const explain = caseExplainer(chain, language);
  const results = trialsOf(records, run);

  const cases = byCase(results, hidden.length).flatMap(({ index, status, shown, misses, successes, trials }) => {
    const testCase = hidden[index];
    if (!testCase || !shown) return [];
    const { failure } = eventsOf(shown.events, "done")[0] ?? {};
    return {
      number: index + 1,
      status,
      successes,
      trials,
      message: testCase.message,
      harmful: misses.some(({ harmful }) => harmful),
      failure: failure && describeFailure(failure, language),
      ...explain(testCase, shown.misses, shown.events),
    };
  });

  const statuses = byCase(results, hidden.length).map(({ status }) => status);
  return {
    ...viewHead(run, chain, language),
    trials: run.trials,
    scores: scoresOf(results, hidden.length, run.trials),
    milliseconds: Date.parse(run.endedAt ?? new Date().toISOString()) - Date.parse(run.createdAt),
    tokens: results.reduce((sum, { tokens }) => sum + tokens, 0),
    since: changesSince(records, run, statuses),
    cases,
  };
}

export type AcceptanceView = ReturnType<typeof viewAcceptance>;

export const viewRun = (records: Records, run: StoredRun, language: Language) =>
  run.kind === "acceptance" ? viewAcceptance(records, run, language) : viewWalk(records, run, language);

/** What the agent did in one hidden case. It holds tool results, but no expectation. */
export function eventsOfCase(records: Records, key: RunKey, caseNumber: number): RunEvent[] {
  const caseCount = records.practices.get(key.practiceId).scenario.world?.hidden.length ?? 0;
  const shown = byCase(trialsOf(records, key), caseCount)[caseNumber - 1]?.shown;
  if (!shown) throw new AppError("no_case");
  return shown.events;
}
