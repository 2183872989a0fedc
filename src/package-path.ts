import { join } from "node:path";

/** A file that ships with the app. `src/` and the bundle's `dist/` are both one level below the package. */
export function packagePath(...segments: string[]): string {
  return join(import.meta.dirname, "..", ...segments);
}
