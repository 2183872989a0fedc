-- What lay behind a reply: its subjects, its cue and the topics offered with it. It holds fact ids, so it stays on the server.
ALTER TABLE messages ADD COLUMN turn TEXT;

ALTER TABLE practices ADD COLUMN attempt INTEGER NOT NULL DEFAULT 1;
ALTER TABLE practices ADD COLUMN first_score INTEGER;

UPDATE practices SET attempt = (
  SELECT count(*) FROM practices AS earlier
  WHERE earlier.scenario_id = practices.scenario_id AND earlier.rowid <= practices.rowid
);

-- Hints taken and facts revealed, in the order of their first use.
CREATE TABLE help (
  practice_id TEXT NOT NULL REFERENCES practices ON DELETE CASCADE,
  fact_id TEXT NOT NULL,
  hint_steps INTEGER NOT NULL DEFAULT 0,
  revealed INTEGER NOT NULL DEFAULT 0,
  UNIQUE (practice_id, fact_id)
) STRICT;
