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
  last_path TEXT NOT NULL DEFAULT '[]',
  input_tokens INTEGER NOT NULL DEFAULT 0,
  output_tokens INTEGER NOT NULL DEFAULT 0,
  created_at TEXT NOT NULL,
  updated_at TEXT NOT NULL
) STRICT;

CREATE TABLE messages (
  practice_id TEXT NOT NULL REFERENCES practices ON DELETE CASCADE,
  number INTEGER NOT NULL,
  role TEXT NOT NULL,
  kind TEXT NOT NULL,
  text TEXT NOT NULL,
  marks TEXT NOT NULL,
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
