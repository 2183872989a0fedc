-- A practice plays its own copy of a scenario, so editing or removing the folder cannot break it.
CREATE TABLE scenario_snapshots (
  hash TEXT PRIMARY KEY,
  scenario TEXT NOT NULL
) STRICT;

CREATE TABLE practices (
  id TEXT PRIMARY KEY,
  scenario_id TEXT NOT NULL,
  snapshot TEXT NOT NULL REFERENCES scenario_snapshots,
  title TEXT NOT NULL,
  language TEXT NOT NULL,
  mode TEXT NOT NULL,
  attempt INTEGER NOT NULL DEFAULT 1,
  first_score INTEGER,
  reference_seen INTEGER NOT NULL DEFAULT 0,
  last_path TEXT NOT NULL DEFAULT '[]',
  input_tokens INTEGER NOT NULL DEFAULT 0,
  output_tokens INTEGER NOT NULL DEFAULT 0,
  created_at TEXT NOT NULL,
  updated_at TEXT NOT NULL
) STRICT;

CREATE INDEX practices_by_update ON practices (updated_at);
CREATE INDEX practices_by_scenario ON practices (scenario_id, attempt);

-- `turn` is what lay behind a reply: its subjects, its cue and the topics offered. It holds fact ids, so it stays on the server.
CREATE TABLE messages (
  practice_id TEXT NOT NULL REFERENCES practices ON DELETE CASCADE,
  number INTEGER NOT NULL,
  role TEXT NOT NULL,
  kind TEXT NOT NULL,
  text TEXT NOT NULL,
  marks TEXT NOT NULL,
  turn TEXT,
  mode TEXT NOT NULL,
  created_at TEXT NOT NULL,
  PRIMARY KEY (practice_id, number)
) STRICT;

CREATE TABLE disclosures (
  practice_id TEXT NOT NULL REFERENCES practices ON DELETE CASCADE,
  message_number INTEGER NOT NULL,
  fact_id TEXT NOT NULL,
  span_start INTEGER NOT NULL,
  span_end INTEGER NOT NULL,
  PRIMARY KEY (practice_id, message_number, fact_id)
) STRICT, WITHOUT ROWID;

-- Every requestId that a question has used. `message_number` is set once it is answered.
CREATE TABLE question_requests (
  practice_id TEXT NOT NULL REFERENCES practices ON DELETE CASCADE,
  request_id TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  message_number INTEGER,
  PRIMARY KEY (practice_id, request_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE pending_questions (
  practice_id TEXT PRIMARY KEY REFERENCES practices ON DELETE CASCADE,
  request_id TEXT NOT NULL,
  text TEXT NOT NULL,
  chosen_facts TEXT,
  failure TEXT
) STRICT;

-- A deleted note keeps its row, emptied, so that neither its number nor its requestId is used again.
CREATE TABLE notes (
  practice_id TEXT NOT NULL REFERENCES practices ON DELETE CASCADE,
  number INTEGER NOT NULL,
  request_id TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  category TEXT NOT NULL,
  text TEXT,
  quote TEXT,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY (practice_id, number),
  UNIQUE (practice_id, request_id)
) STRICT;

-- Messages never change, so their count pins them; notes do, so a version keeps its own copy.
CREATE TABLE documents (
  practice_id TEXT NOT NULL REFERENCES practices ON DELETE CASCADE,
  version INTEGER NOT NULL,
  mode TEXT NOT NULL,
  revision INTEGER NOT NULL DEFAULT 1,
  in_review INTEGER NOT NULL DEFAULT 0,
  fingerprint TEXT NOT NULL,
  message_count INTEGER NOT NULL,
  created_at TEXT NOT NULL,
  finalised_at TEXT,
  notes TEXT NOT NULL,
  items TEXT NOT NULL,
  dismissed TEXT NOT NULL,
  markdown TEXT NOT NULL,
  PRIMARY KEY (practice_id, version)
) STRICT;

-- Hints taken and facts revealed, in the order of their first use.
CREATE TABLE help (
  practice_id TEXT NOT NULL REFERENCES practices ON DELETE CASCADE,
  fact_id TEXT NOT NULL,
  hint_steps INTEGER NOT NULL DEFAULT 0,
  revealed INTEGER NOT NULL DEFAULT 0,
  UNIQUE (practice_id, fact_id)
) STRICT;

-- Every saved revision is kept. `version` is that of the finalised document which the design is pinned to.
CREATE TABLE designs (
  practice_id TEXT NOT NULL REFERENCES practices ON DELETE CASCADE,
  version INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  step_count INTEGER NOT NULL,
  saved_at TEXT NOT NULL,
  design TEXT NOT NULL,
  PRIMARY KEY (practice_id, version, revision)
) STRICT;

-- A row with no number is the question that is still waiting for its review.
CREATE TABLE design_reviews (
  practice_id TEXT NOT NULL REFERENCES practices ON DELETE CASCADE,
  version INTEGER NOT NULL,
  request_id TEXT NOT NULL,
  number INTEGER,
  revision INTEGER NOT NULL,
  question TEXT NOT NULL,
  step_id TEXT,
  failure TEXT,
  mode TEXT,
  created_at TEXT,
  verdict TEXT,
  PRIMARY KEY (practice_id, version, request_id)
) STRICT;

-- Only ever added to: a change of mind is a new row.
CREATE TABLE design_decisions (
  practice_id TEXT NOT NULL REFERENCES practices ON DELETE CASCADE,
  version INTEGER NOT NULL,
  review INTEGER NOT NULL,
  finding INTEGER NOT NULL,
  decision TEXT NOT NULL,
  reason TEXT NOT NULL,
  decided_at TEXT NOT NULL
) STRICT;

CREATE INDEX design_decisions_by_design ON design_decisions (practice_id, version);

-- A walk-through of one case, a turn in the playground, or an acceptance run of all the hidden cases.
-- `input` is the case, or the number of trials.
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

-- A walk-through's events are also its ledger. An acceptance run has one event for each trial, which holds that trial's,
-- packed.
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
