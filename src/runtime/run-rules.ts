// What a run on the canvas and an exported project have to agree on. It is copied into projects, so it imports nothing.

export const MOST_EXECUTIONS = 200;

export const isOutputs = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const replyOf = ({ reply = "" }: Record<string, unknown>): string =>
  typeof reply === "string" ? reply : JSON.stringify(reply);
