import type { TrialResult } from "../acceptance/run-suite.ts";
import type { Database } from "../database/open-database.ts";
import { pack, unpack } from "../database/packed-json.ts";
import type { StepName } from "../design/review-schema.ts";
import type { DesignKey } from "../design/schema.ts";
import { AppError } from "../errors/app-error.ts";
import type { Mode } from "../graph/action-context.ts";
import type { Ending, EventOf, RunEvent } from "../runtime/events.ts";
import type { Trial } from "../runtime/trial.ts";

export type RunKey = { practiceId: string; number: number };

export type RunInput =
  | { kind: "walk"; trial: Trial; sampleId?: string }
  | { kind: "chat"; trial: Trial; user: string; conversation?: number }
  | { kind: "acceptance"; trials: number; agentUrl?: string };

type Head = RunKey & {
  version: number;
  revision: number;
  mode: Mode;
  status: "running" | "waiting" | Ending["status"];
  createdAt: string;
  endedAt: string | null;
};
export type StoredRun = Head & RunInput;

export type StoredEvent = RunEvent | ({ type: "trial" } & TrialResult);

const writeEvent = (event: StoredEvent) =>
  JSON.stringify(event.type === "trial" ? { ...event, events: pack(event.events) } : event);

function readEvent(text: string): StoredEvent {
  const event = JSON.parse(text);
  if (event.type !== "trial") return event;
  let trace: RunEvent[] | undefined;
  return {
    ...event,
    // Most readers want only the verdict.
    get events() {
      trace ??= JSON.parse(unpack(event.events));
      return trace;
    },
  };
}

const HEAD = `practice_id AS practiceId, number, version, revision, mode, status, input,
  created_at AS createdAt, ended_at AS endedAt`;
const OF_RUN = "practice_id = @practiceId AND run = @number";

export function createRunStore(database: Database) {
  type Row = Head & { input: string };
  const selectOne = database.prepare<[RunKey], Row>(
    `SELECT ${HEAD} FROM runs WHERE practice_id = @practiceId AND number = @number`,
  );
  const selectAll = database.prepare<[string], Row>(
    `SELECT ${HEAD} FROM runs WHERE practice_id = ? ORDER BY number DESC`,
  );
  const selectRunning = database.prepare<[], RunKey>(
    "SELECT practice_id AS practiceId, number FROM runs WHERE status = 'running'",
  );
  const insert = database
    .prepare<[object], number>(
      `INSERT INTO runs SELECT @practiceId, ifnull(max(number), 0) + 1, @kind, @version, @revision, @mode, 'running', @input, @now, NULL
       FROM runs WHERE practice_id = @practiceId RETURNING number`,
    )
    .pluck();
  const updateStatus = database.prepare(
    "UPDATE runs SET status = @status, ended_at = @endedAt WHERE practice_id = @practiceId AND number = @number",
  );
  const selectEvents = database.prepare<[object], { id: number; event: string }>(
    `SELECT id, event FROM run_events WHERE ${OF_RUN} AND id > @after ORDER BY id`,
  );
  const insertEvent = database
    .prepare<[object], number>(
      `INSERT INTO run_events SELECT @practiceId, @number, ifnull(max(id), 0) + 1, @event FROM run_events WHERE ${OF_RUN} RETURNING id`,
    )
    .pluck();
  const selectGaps = database.prepare<
    [DesignKey],
    { run: number; stepId: string; name: string; note: string; message: string }
  >(
    `SELECT run, step_id AS stepId, step_name AS name, note, input ->> '$.trial.message' AS message
     FROM gaps JOIN runs ON runs.practice_id = gaps.practice_id AND number = run
     WHERE gaps.practice_id = @practiceId AND version = @version ORDER BY run`,
  );
  const insertGap = database.prepare("INSERT OR REPLACE INTO gaps VALUES (@practiceId, @number, @id, @name, @note)");
  const deleteGap = database.prepare(`DELETE FROM gaps WHERE ${OF_RUN}`);

  /** Endings that the disk had no room for. After a restart, their runs count as interrupted. */
  const held = new Map<string, { id: number; event: EventOf<"done">; endedAt: string }>();
  const heldFor = ({ practiceId, number }: RunKey) => held.get(`${practiceId} ${number}`);

  function parsed({ input, ...head }: Row): StoredRun {
    const ending = heldFor(head);
    return { ...head, ...(ending && { status: ending.event.status, endedAt: ending.endedAt }), ...JSON.parse(input) };
  }
  const keyOf = ({ practiceId, number }: RunKey) => ({ practiceId, number });
  function events(key: RunKey, after = 0): { id: number; event: StoredEvent }[] {
    const stored = selectEvents.all({ ...keyOf(key), after }).map(({ id, event }) => ({ id, event: readEvent(event) }));
    const ending = heldFor(key);
    return ending && ending.id > after ? [...stored, { id: ending.id, event: ending.event }] : stored;
  }

  return {
    get(key: RunKey): StoredRun {
      const row = selectOne.get(keyOf(key));
      if (!row) throw new AppError("no_run");
      return parsed(row);
    },

    /** Newest first. */
    list: (practiceId: string) => selectAll.all(practiceId).map(parsed),

    running: () => selectRunning.all(),

    /** In a transaction, since `get` on its own says nothing when the commit fails. */
    add: database.transaction((key: DesignKey, revision: number, mode: Mode, input: RunInput): RunKey => {
      const row = {
        ...key,
        revision,
        mode,
        kind: input.kind,
        input: JSON.stringify(input),
        now: new Date().toISOString(),
      };
      return { practiceId: key.practiceId, number: Number(insert.get(row)) };
    }),

    setStatus(key: RunKey, status: Head["status"]): void {
      const endedAt = status === "running" || status === "waiting" ? null : new Date().toISOString();
      updateStatus.run({ ...keyOf(key), status, endedAt });
    },

    /** Ends a run in memory alone. Returns the event's id. */
    holdEnding(key: RunKey, event: EventOf<"done">): number {
      const id = (events(key).at(-1)?.id ?? 0) + 1;
      held.set(`${key.practiceId} ${key.number}`, { id, event, endedAt: new Date().toISOString() });
      return id;
    },

    events,

    /** The events of a run of one case. */
    ledger: (key: RunKey) => events(key).flatMap(({ event }): RunEvent[] => (event.type === "trial" ? [] : [event])),

    /** Returns the event's id. */
    append: (key: RunKey, event: StoredEvent) => Number(insertEvent.get({ ...keyOf(key), event: writeEvent(event) })),

    gaps: (key: DesignKey) => selectGaps.all(key),
    noteGap: (key: RunKey, step: StepName, note: string) => insertGap.run({ ...keyOf(key), ...step, note }),
    removeGap: (key: RunKey) => deleteGap.run(keyOf(key)),
  };
}
