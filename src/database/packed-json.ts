import { deflateRawSync, inflateRawSync } from "node:zlib";

// For bulky values that are only ever read whole. A case's trace packs to about a tenth, and stays text in a practice's file.

export const pack = (value: unknown): string => deflateRawSync(JSON.stringify(value)).toString("base64");

/** The value's JSON. It throws if that is longer than `mostBytes`. */
export const unpack = (packed: string, mostBytes?: number): string =>
  inflateRawSync(Buffer.from(packed, "base64"), { maxOutputLength: mostBytes }).toString();
