import type { Database } from "../database/open-database.ts";

/** What the learner was given about one fact without asking the stakeholder. */
export type Help = { factId: string; hintSteps: number; revealed: boolean };

export function createHelpStore(database: Database) {
  const selectAll = database.prepare<[string], Omit<Help, "revealed"> & { revealed: number }>(
    "SELECT fact_id AS factId, hint_steps AS hintSteps, revealed FROM help WHERE practice_id = ? ORDER BY rowid",
  );
  const upsert = database.prepare(
    `INSERT INTO help VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
     SET hint_steps = max(hint_steps, excluded.hint_steps), revealed = max(revealed, excluded.revealed)`,
  );

  return {
    /** In the order of first use. */
    list: (practiceId: string): Help[] =>
      selectAll.all(practiceId).map((row) => ({ ...row, revealed: Boolean(row.revealed) })),

    hint: (practiceId: string, factId: string, steps: number) => upsert.run(practiceId, factId, steps, 0),

    reveal: database.transaction((practiceId: string, factIds: string[]) => {
      for (const factId of factIds) upsert.run(practiceId, factId, 0, 1);
    }),
  };
}

export type HelpStore = ReturnType<typeof createHelpStore>;
