import { once } from "node:events";
import { join } from "node:path";
import { packagePath } from "../src/package-path.ts";
import { compared, inTurns, millisecondsFor, report, rounded } from "./support/measure.ts";
import { LANGUAGE, SCENARIO } from "./support/practices.ts";
import { APP, newHome, startProcess } from "./support/server.ts";

const timed = (args: () => string[], home: string) => () =>
  millisecondsFor(async () => {
    const child = startProcess(args(), home);
    child.stdout.resume();
    const [status] = await once(child, "close");
    if (status !== 0) throw new Error(`${args().join(" ")} exited with ${status}`);
  });

/** `homes` hold databases of the usual size and of ten times it. */
export async function benchCommands([usual = "", large = ""]: string[]): Promise<void> {
  const evaluate = ["eval", SCENARIO, "--reference", "--language", LANGUAGE];
  const fresh = () => join(newHome(), "new");
  const commands: Record<string, [usual: () => string[], large?: () => string[]]> = {
    "eval; 8 trials beside 1": [() => evaluate, () => [...evaluate, "--trials", "8"]],
    "scenario check; a bundled one beside the template": [
      () => ["scenario", "check", packagePath("src/authoring/template")],
      () => ["scenario", "check", packagePath("scenarios", SCENARIO)],
    ],
    "scenario new": [() => ["scenario", "new", fresh()]],
    doctor: [() => ["doctor"]],
    backup: [() => ["backup", fresh()]],
  };
  const rows: Record<string, object> = {};
  for (const [name, [small, big = small]] of Object.entries(commands)) {
    const [first, second, node = 0] = await inTurns(3, [
      timed(() => [...APP, ...small()], usual),
      timed(() => [...APP, ...big()], large),
      timed(() => ["-e", ""], usual),
    ]);
    rows[name] = { ...compared(second, first), "bare Node": rounded(node) };
  }
  report("Command line (ms): the large input beside the usual one", rows);
}
