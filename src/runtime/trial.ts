import type { Case, Request, World } from "../scenario/world-schema.ts";

export type Trial = Request & Partial<Pick<Case, "setup" | "warehouseSetup" | "faults">>;

/** The wall: a run is given its request and its faults, and never what is expected of it. */
export const trialOf = (
  world: World,
  { message, context, fields = {}, setup, warehouseSetup, faults }: Case,
): Trial => ({
  message,
  context: { ...world.context, ...context },
  fields,
  setup,
  warehouseSetup,
  faults,
});
