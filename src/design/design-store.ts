import type { Database } from "../database/open-database.ts";
import { AppError } from "../errors/app-error.ts";
import { Design, type DesignKey } from "./schema.ts";

const OF_DESIGN = "FROM designs WHERE practice_id = @practiceId AND version = @version";

export function createDesignStore(database: Database) {
  const selectHistory = database.prepare<[DesignKey], { revision: number; stepCount: number; savedAt: string }>(
    `SELECT revision, step_count AS stepCount, saved_at AS savedAt ${OF_DESIGN} ORDER BY revision DESC`,
  );
  const selectNewest = database.prepare<[DesignKey], number>(`SELECT ifnull(max(revision), 0) ${OF_DESIGN}`).pluck();
  const selectOne = database.prepare<[object], string>(`SELECT design ${OF_DESIGN} AND revision = @revision`).pluck();
  const selectHeads = database.prepare<[string], { version: number; revision: number }>(
    "SELECT version, max(revision) AS revision FROM designs WHERE practice_id = ? GROUP BY version ORDER BY version",
  );
  const insert = database.prepare(
    "INSERT INTO designs VALUES (@practiceId, @version, @revision, @stepCount, @now, @design)",
  );

  const newest = (key: DesignKey) => selectNewest.get(key) ?? 0;

  return {
    newest,
    history: (key: DesignKey) => selectHistory.all(key),
    heads: (practiceId: string) => selectHeads.all(practiceId),

    /** Parsed, so that fields added in a later release get their defaults. */
    get(key: DesignKey, revision: number): Design {
      const design = selectOne.get({ ...key, revision });
      if (!design) throw new AppError("no_revision");
      return Design.parse(JSON.parse(design));
    },

    /** `base` is the revision that was edited. */
    save(key: DesignKey, base: number, design: Design): void {
      if (base !== newest(key)) throw new AppError("design_stale", { revision: newest(key) });
      const row = { revision: base + 1, stepCount: design.steps.length, now: new Date().toISOString() };
      insert.run({ ...key, ...row, design: JSON.stringify(design) });
    },
  };
}

export type DesignStore = ReturnType<typeof createDesignStore>;
