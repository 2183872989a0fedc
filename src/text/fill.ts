import type { Language, Localised } from "./language.ts";

export type Values = Record<string, string | number>;

/** Values for a message whose reader is not known yet. */
export type LocalisedValues = Record<string, string | number | Localised>;

/** Fills each `{name}` in one pass, so braces inside a value stay as they are. */
export function fill(template: string, values: Values = {}): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

export const inBoth = (word: (language: Language) => string): Localised => ({ en: word("en"), zh: word("zh") });

export const fillBoth = (template: Localised, values: LocalisedValues = {}): Localised =>
  inBoth((language) => {
    const own = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "object" ? value?.[language] : value,
    ]);
    return fill(template[language], Object.fromEntries(own));
  });
