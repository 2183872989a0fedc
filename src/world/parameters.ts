import { z } from "zod";
import type { Parameter, Tool, World } from "../scenario/world-schema.ts";
import type { Localised } from "../text/language.ts";
import { listReasons } from "../text/reasons.ts";

type Parameters = Record<string, Parameter>;

function valueSchema({ type, oneOf, description }: Parameter): z.ZodType {
  const text = oneOf ? z.enum(oneOf) : z.string();
  const schemas = {
    string: text,
    number: z.number(),
    boolean: z.boolean(),
    strings: z.array(text),
    numbers: z.array(z.number()),
  };
  return schemas[type].describe(description);
}

const schemas = new WeakMap<Parameters, z.ZodType>();

function schemaOf(parameters: Parameters): z.ZodType {
  const shape = () =>
    Object.entries(parameters).map(([name, each]) => [
      name,
      each.optional ? valueSchema(each).nullish() : valueSchema(each),
    ]);
  const schema = schemas.get(parameters) ?? z.strictObject(Object.fromEntries(shape()));
  schemas.set(parameters, schema);
  return schema;
}

export function jsonSchemaOf(parameters: Parameters): object {
  const { $schema, ...schema } = z.toJSONSchema(schemaOf(parameters));
  return schema;
}

/** What is wrong with these arguments, if anything. */
export function faultIn(parameters: Parameters, values: unknown): Localised | undefined {
  const { error } = schemaOf(parameters).safeParse(values);
  return error && listReasons(error.issues);
}

export const toolNamed = (world: World | undefined, name = "") =>
  world && Object.hasOwn(world.tools, name) ? world.tools[name] : undefined;

export const isWrite = ({ kind, writes }: Tool) => writes.length > 0 || kind === "chart" || kind === "file";

/** The wall: a tool's description and parameters, and none of its SQL. */
export const catalogueOf = (world?: World) =>
  Object.entries(world?.tools ?? {}).map(([name, tool]) => {
    const { description, parameters, returns } = tool;
    return { name, description, parameters, returns, writes: isWrite(tool) };
  });
