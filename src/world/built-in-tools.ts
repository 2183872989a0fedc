import type { Tool } from "../scenario/world-schema.ts";
import { fill } from "../text/fill.ts";
import type { Language } from "../text/language.ts";
import type { Change } from "./sql-process.js";
import { QUERY_SECONDS, type Table, type Warehouse } from "./warehouses.ts";
import { TOOL_WORDS } from "./wording.ts";

const SAMPLE_ROWS = 3;
const MOST_POINTS = 500;

type Chart = { type: "line" | "bar" | "pie"; title: string; labels: string[]; values: number[] };

/** What the asker is given beside the reply. The agent is told only that it was made. */
export type Attachment = ({ kind: "chart" } & Chart) | ({ kind: "file"; name: string } & Table);

export type ToolOutcome = { result?: unknown; error?: string; changes: Change[]; attachment?: Attachment };

const refused = (reason: keyof typeof TOOL_WORDS.en, language: Language): ToolOutcome => ({
  error: fill(TOOL_WORDS[language][reason], { seconds: QUERY_SECONDS, points: MOST_POINTS }),
  changes: [],
});

function drawChart(chart: Chart, language: Language): ToolOutcome {
  const { type, title, labels, values } = chart;
  if (labels.length !== values.length || values.length < 1 || values.length > MOST_POINTS)
    return refused("unevenChart", language);
  const listed = (numbers: number[]) => numbers.map((value) => Number(value.toFixed(2))).join(", ");
  const row = {
    type,
    title,
    points: values.length,
    values: listed(values),
    sorted: listed(values.toSorted((a, b) => a - b)),
  };
  return {
    result: { points: values.length },
    changes: [{ table: "charts", change: "added", row }],
    attachment: { kind: "chart", ...chart },
  };
}

function saveFile(wanted: string, table: Table): ToolOutcome {
  const stem = wanted.trim().replace(/\.(?:csv|xlsx?)$/i, "");
  const name = `${stem.slice(0, 100).toWellFormed() || "export"}.csv`;
  const row = { name, rows: table.rows.length, columns: table.columns.length };
  return {
    result: { name, rows: row.rows, more: table.more },
    changes: [{ table: "files", change: "added", row }],
    attachment: { kind: "file", name, ...table },
  };
}

/** A call of a tool of the kind `schema`, `query`, `chart` or `file`, whose arguments have been checked. */
export async function callBuiltIn(
  kind: Tool["kind"],
  values: Record<string, unknown>,
  { warehouse, now, language }: { warehouse: Warehouse; now: string; language: Language },
): Promise<ToolOutcome> {
  if (kind === "chart") return drawChart(values as Chart, language);
  if (kind === "schema") return { ...(await warehouse({ describe: SAMPLE_ROWS })), changes: [] };

  const { result, error, refusal } = await warehouse({ select: String(values.sql), now });
  if (refusal) return refused(refusal, language);
  if (error) return { error, changes: [] };
  const table = result as Table;
  if (kind === "file") return saveFile(String(values.name), table);
  const rows = table.rows.map((cells) => Object.fromEntries(table.columns.map((name, index) => [name, cells[index]])));
  return { result: { columns: table.columns, rows, more: table.more }, changes: [] };
}

/** All that an attachment shows, for the grader to search. */
export function textOf(attachment: Attachment): string {
  const cells =
    attachment.kind === "chart"
      ? [attachment.title, ...attachment.labels, ...attachment.values]
      : [attachment.name, ...attachment.columns, ...new Set(attachment.rows.flat())];
  return cells.join(" | ");
}
