import { randomUUID } from "node:crypto";
import type { Database } from "../database/open-database.ts";
import { AppError } from "../errors/app-error.ts";
import type { Mode } from "../graph/action-context.ts";
import type { Usage } from "../model/model.ts";
import { Scenario } from "../scenario/schema.ts";
import { fingerprint } from "../text/fingerprint.ts";
import type { Language } from "../text/language.ts";

type Head = {
  id: string;
  scenarioId: string;
  title: string;
  language: Language;
  mode: Mode;
  /** Above 1, the learner had already begun this scenario in another practice. */
  attempt: number;
  /** The debrief's score when a document was first finalised. */
  firstScore: number | null;
  revealedCount: number;
  /** 1 once the reference design has been opened. */
  referenceSeen: number;
  createdAt: string;
  updatedAt: string;
};
type Row = Head & { snapshot: string; lastPath: string; input: number; output: number };
export type RecentPractice = Head & { rounds: number; finalised: boolean };

const HEAD = `id, scenario_id AS scenarioId, title, language, mode, attempt, first_score AS firstScore,
  (SELECT count(*) FROM help WHERE practice_id = id AND revealed) AS revealedCount, reference_seen AS referenceSeen,
  created_at AS createdAt, updated_at AS updatedAt`;

const BEGUN = `(EXISTS (SELECT 1 FROM messages WHERE practice_id = practices.id AND number > 1)
  OR EXISTS (SELECT 1 FROM help WHERE practice_id = practices.id))`;

export function createPracticeStore(database: Database) {
  const selectOne = database.prepare<[string], Row>(
    `SELECT ${HEAD}, snapshot, last_path AS lastPath, input_tokens AS input, output_tokens AS output
     FROM practices WHERE id = ?`,
  );
  const selectRecent = database.prepare<[number], Head & { rounds: number; finalised: number }>(
    `SELECT ${HEAD}, (SELECT max(number) / 2 FROM messages WHERE practice_id = id) AS rounds,
       EXISTS (SELECT 1 FROM documents WHERE practice_id = id AND finalised_at NOT NULL) AS finalised
     FROM (SELECT * FROM practices ORDER BY updated_at DESC LIMIT ?) ORDER BY updated_at DESC`,
  );
  const selectBegun = database.prepare<[number], Head>(
    `SELECT ${HEAD} FROM practices WHERE ${BEGUN} ORDER BY rowid DESC LIMIT ?`,
  );
  const selectSnapshot = database
    .prepare<[string], string>("SELECT scenario FROM scenario_snapshots WHERE hash = ?")
    .pluck();
  const insertSnapshot = database.prepare("INSERT OR IGNORE INTO scenario_snapshots VALUES (?, ?)");
  const insert = database.prepare(
    `INSERT INTO practices (id, scenario_id, snapshot, title, language, mode, created_at, updated_at, attempt)
     SELECT @id, @scenarioId, @snapshot, @title, @language, @mode, @now, @now, ifnull(max(attempt), 0) + 1
     FROM practices WHERE scenario_id = @scenarioId AND ${BEGUN}`,
  );
  const updateMode = database.prepare("UPDATE practices SET mode = ? WHERE id = ?");
  const updateFirstScore = database.prepare("UPDATE practices SET first_score = ifnull(first_score, ?) WHERE id = ?");
  const updateReferenceSeen = database.prepare("UPDATE practices SET reference_seen = 1 WHERE id = ?");
  const updatePath = database.prepare("UPDATE practices SET last_path = ?, updated_at = ? WHERE id = ?");
  const updateUsage = database.prepare(
    "UPDATE practices SET input_tokens = input_tokens + ?, output_tokens = output_tokens + ? WHERE id = ?",
  );
  const deleteOne = database.prepare("DELETE FROM practices WHERE id = ?");
  const deleteUnusedSnapshots = database.prepare(
    "DELETE FROM scenario_snapshots WHERE hash NOT IN (SELECT snapshot FROM practices)",
  );

  const snapshots = new Map<string, Scenario>();
  function scenarioOf(hash: string): Scenario {
    const scenario = snapshots.get(hash) ?? Scenario.parse(JSON.parse(selectSnapshot.get(hash) ?? "null"));
    snapshots.set(hash, scenario);
    return scenario;
  }

  return {
    get(id: string) {
      const row = selectOne.get(id);
      if (!row) throw new AppError("no_practice");
      const { snapshot, lastPath, input, output, ...head } = row;
      const path: string[] = JSON.parse(lastPath);
      return { ...head, scenario: scenarioOf(snapshot), lastPath: path, usage: { input, output } };
    },

    recent: (limit: number): RecentPractice[] =>
      selectRecent.all(limit).map((row) => ({ ...row, finalised: Boolean(row.finalised) })),

    /** The latest practices in which something was asked or revealed, oldest first. */
    begun: (limit: number): Head[] => selectBegun.all(limit).reverse(),

    add(scenario: Scenario, mode: Mode): string {
      const id = randomUUID();
      const snapshot = fingerprint(scenario);
      const { id: scenarioId, title, language } = scenario;
      insertSnapshot.run(snapshot, JSON.stringify(scenario));
      insert.run({ id, scenarioId, snapshot, title, language, mode, now: new Date().toISOString() });
      return id;
    },

    setMode: (id: string, mode: Mode) => updateMode.run(mode, id),

    keepFirstScore: (id: string, score: number) => updateFirstScore.run(score, id),

    markReferenceSeen: (id: string) => updateReferenceSeen.run(id),

    recordPath: (id: string, path: string[]) => updatePath.run(JSON.stringify(path), new Date().toISOString(), id),

    addUsage: (id: string, { input, output }: Usage) => updateUsage.run(input ?? 0, output ?? 0, id),

    /** Every other table's rows go with it, by cascade. */
    remove(id: string): void {
      deleteOne.run(id);
      deleteUnusedSnapshots.run();
    },
  };
}
