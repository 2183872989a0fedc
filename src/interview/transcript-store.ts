import type { Database } from "../database/open-database.ts";
import type { Mode } from "../graph/action-context.ts";
import type { Disclosure, Heard, Message, MessageKind, Reply } from "./schema.ts";

type MessageRow = Omit<Message, "marks"> & { marks: string };

/** Messages and disclosures. Both are only ever added to. */
export function createTranscriptStore(database: Database) {
  const selectMessages = database.prepare<[string, number, number], MessageRow>(
    `SELECT 'M' || number AS id, role, kind, text, marks, mode FROM messages
     WHERE practice_id = ? AND number BETWEEN ? AND ? ORDER BY number`,
  );
  const selectCount = database
    .prepare<[string], number>("SELECT max(number) FROM messages WHERE practice_id = ?")
    .pluck();
  const selectDisclosures = database.prepare<[string, number], Disclosure>(
    `SELECT fact_id AS factId, 'M' || message_number AS messageId, span_start AS start, span_end AS end
     FROM disclosures WHERE practice_id = ? AND message_number <= ? ORDER BY message_number, span_start`,
  );
  const selectTurns = database.prepare<[string], { messageId: string; kind: MessageKind; turn: string }>(
    "SELECT 'M' || number AS messageId, kind, turn FROM messages WHERE practice_id = ? AND turn NOT NULL ORDER BY number",
  );
  const insertMessage = database.prepare(
    `INSERT INTO messages (practice_id, number, role, kind, text, marks, mode, turn, created_at)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  );
  const insertDisclosure = database.prepare("INSERT INTO disclosures VALUES (?, ?, ?, ?, ?)");

  const count = (practiceId: string) => selectCount.get(practiceId) ?? 0;

  return {
    count,

    /** M`first` to M`last`; by default all of them. */
    messages: (practiceId: string, first = 1, last = Number.MAX_SAFE_INTEGER): Message[] =>
      selectMessages.all(practiceId, first, last).map((row) => ({ ...row, marks: JSON.parse(row.marks) })),

    disclosures: (practiceId: string, lastMessage = Number.MAX_SAFE_INTEGER) =>
      selectDisclosures.all(practiceId, lastMessage),

    heard: (practiceId: string): Heard => ({
      told: selectDisclosures.all(practiceId, Number.MAX_SAFE_INTEGER).map(({ factId }) => factId),
      turns: selectTurns.all(practiceId).map(({ turn, ...message }) => ({ ...message, ...JSON.parse(turn) })),
    }),

    /** Returns the new message's number. */
    append(practiceId: string, mode: Mode, content: Pick<Reply, "kind" | "text"> & Partial<Reply>): number {
      const { kind, text, marks = [], disclosures = [] } = content;
      const turn = content.turn ? JSON.stringify(content.turn) : null;
      const number = count(practiceId) + 1;
      const role = kind === "question" ? "learner" : "stakeholder";
      insertMessage.run(
        practiceId,
        number,
        role,
        kind,
        text,
        JSON.stringify(marks),
        mode,
        turn,
        new Date().toISOString(),
      );
      for (const { factId, start, end } of disclosures) insertDisclosure.run(practiceId, number, factId, start, end);
      return number;
    },
  };
}

export type TranscriptStore = ReturnType<typeof createTranscriptStore>;
