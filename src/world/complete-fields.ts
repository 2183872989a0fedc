import { z } from "zod";

const listOf = <T>(entry: z.ZodType<T>) => z.union([z.array(entry), entry.transform((only) => [only])]).catch([]);
const AnyText = z.union([z.string().min(1), z.number().transform(String)]);
const AnyNumber = z.union([z.number(), z.string().min(1).transform(Number).pipe(z.number())]);

/** Models give "false" for false, and one name for a list of one. */
const LENIENT = {
  string: AnyText.nullable().catch(null),
  number: AnyNumber.nullable().catch(null),
  boolean: z.union([z.boolean(), z.stringbool()]).catch(false),
  strings: listOf(AnyText),
  numbers: listOf(AnyNumber),
};

export type FieldTypes = Record<string, { type: keyof typeof LENIENT }>;

/** Every field of the world's schema, of its own type, so that a rule never has to ask whether one is there. */
export const completeFields = ({ fields }: { fields: FieldTypes }, given: Record<string, unknown>) =>
  Object.fromEntries(Object.entries(fields).map(([name, { type }]) => [name, LENIENT[type].parse(given[name])]));
