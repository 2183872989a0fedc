import { EVENT_MAPPING, EVENT_POP, EVENT_SCALAR, EVENT_SEQUENCE, getScalarValue, parseEvents } from "js-yaml";

export type FieldPath = readonly PropertyKey[];

const lineAt = (yaml: string, offset: number) => yaml.slice(0, offset).split(/\r\n?|\n/).length;

/** In `Room #4 is free`, YAML silently drops all but the first word. */
export function lineCutByComment(yaml: string): number | undefined {
  const ends = parseEvents(yaml, {}).flatMap((event) => (event.type === EVENT_SCALAR ? event.valueEnd : []));
  const end = ends.find((offset) => /^\S #\S/.test(yaml.slice(offset - 1, offset + 3)));
  return end && lineAt(yaml, end);
}

/** The line on which a field stands in valid YAML or, for a missing field, that of its nearest parent. */
export function lineOf(yaml: string, path: FieldPath): number {
  const events = parseEvents(yaml, {}).slice(1);
  let found = 0;

  /** Consumes one node. `rest` is what remains of the path, if the node lies on it. */
  function walk(rest?: FieldPath): void {
    const { type } = events.shift() ?? {};
    if (type !== EVENT_MAPPING && type !== EVENT_SEQUENCE) return;
    for (let index = 0, next = events[0]; next && next.type !== EVENT_POP; index++, next = events[0]) {
      const name = type === EVENT_MAPPING && next.type === EVENT_SCALAR ? getScalarValue(yaml, next) : index;
      const onPath = rest?.[0] === name;
      if (onPath) found = Math.max(found, "valueStart" in next ? next.valueStart : "start" in next ? next.start : 0);
      if (type === EVENT_MAPPING) walk();
      walk(onPath ? rest.slice(1) : undefined);
    }
    events.shift();
  }

  walk(path);
  return lineAt(yaml, found);
}
