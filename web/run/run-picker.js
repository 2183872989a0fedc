/** @import { RunHead } from "./use-runs.js" */
import { select } from "../shared/controls.js";
import { t } from "../shared/language.js";
import { showRun } from "./use-runs.js";

/** @param {RunHead[]} heads @param {number | undefined} shown */
export function runPicker(heads, shown) {
  const words = t().run;
  // Keys that are not numbers keep their order.
  const options = heads.map(({ number, revision, mode, agentUrl }) => [
    `#${number}`,
    agentUrl ? words.runInCode(number, agentUrl) : words.runName(number, revision, t().mode.names[mode]),
  ]);
  const none = shown ? {} : { "#0": words.earlierRuns };
  return (
    heads.length > 0 &&
    select(words.earlierRuns, { ...none, ...Object.fromEntries(options) }, `#${shown ?? 0}`, (key) =>
      showRun({ run: key.slice(1) }),
    )
  );
}
