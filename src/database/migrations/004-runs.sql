ALTER TABLE practices ADD COLUMN reference_seen INTEGER NOT NULL DEFAULT 0;

-- A walk-through of one case, or an acceptance run of all the hidden ones. `input` is the case, or the number of trials.
CREATE TABLE runs (
  practice_id TEXT NOT NULL REFERENCES practices ON DELETE CASCADE,
  number INTEGER NOT NULL,
  kind TEXT NOT NULL,
  version INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  mode TEXT NOT NULL,
  status TEXT NOT NULL,
  input TEXT NOT NULL,
  created_at TEXT NOT NULL,
  ended_at TEXT,
  PRIMARY KEY (practice_id, number)
) STRICT;

-- A walk-through's events are also its ledger. An acceptance run has one event for each trial, which holds that trial's.
CREATE TABLE run_events (
  practice_id TEXT NOT NULL REFERENCES practices ON DELETE CASCADE,
  run INTEGER NOT NULL,
  id INTEGER NOT NULL,
  event TEXT NOT NULL,
  PRIMARY KEY (practice_id, run, id)
) STRICT;

CREATE TABLE gaps (
  practice_id TEXT NOT NULL REFERENCES practices ON DELETE CASCADE,
  run INTEGER NOT NULL,
  step_id TEXT NOT NULL,
  step_name TEXT NOT NULL,
  note TEXT NOT NULL,
  PRIMARY KEY (practice_id, run)
) STRICT;
