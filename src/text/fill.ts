export type Values = Record<string, string | number>;

/** Fills each `{name}` in one pass, so braces inside a value stay as they are. */
export function fill(template: string, values: Values = {}): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}
