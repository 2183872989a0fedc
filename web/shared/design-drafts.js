/** @import { Design } from "../types.js" */
import { hasStored, storedSignal } from "./storage.js";

/** This tab's unsaved edits to one design. `base` is the revision that they began from. @param {string} practiceId @param {number} version */
export const unsavedDesign = (practiceId, version) =>
  storedSignal(
    sessionStorage,
    `${practiceId}:design:v${version}`,
    /** @type {{ base: number, design: Design } | null} */ (null),
  );

/** They survive a reload but not the closing of the tab, whichever view it is showing by then. */
export function warnOfUnsavedDesigns() {
  addEventListener("beforeunload", (event) => hasStored(sessionStorage, /:design:v\d+$/) && event.preventDefault());
}
