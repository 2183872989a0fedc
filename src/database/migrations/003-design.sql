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
