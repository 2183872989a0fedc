import { randomUUID } from "node:crypto";
import { compared, inTurns, millisecondsFor, report, rounded } from "./support/measure.ts";
import { type Filled, newPractice, RUNS } from "./support/practices.ts";
import { BARE_EXPRESS, startServer } from "./support/server.ts";

type Action = (practice: Filled, run: number) => unknown;

const get = (rest: string) => (practice: Filled) =>
  practice.server.bytes("GET", practice.path + rest.replace("LAST", `${practice.lastRun}`));

const READS: Record<string, Action> = {
  "list practices": ({ server }) => server.bytes("GET", "/practices?limit=21"),
  "list attempts": ({ server }) => server.bytes("GET", "/attempts"),
  "open a practice": get(""),
  "open a document": get("/documents/1"),
  "export a document": get("/documents/1/export"),
  "open the debrief": get("/debrief"),
  "open a design": get("/designs/1"),
  "check a design": ({ call, design }) => call("POST", "/designs/1/checks", { design }),
  "export a design": get("/designs/1/export"),
  "export a project": get("/designs/1/project"),
  "list runs": get("/designs/1/runs"),
  "open a run": get("/runs/LAST"),
  "open a case": get("/runs/LAST/cases/1"),
  "delivery report": get("/runs/LAST/report"),
};

const WRITES: Record<string, Action> = {
  "start a practice": ({ server }) => newPractice(server),
  "ask a question": ({ ask }) => ask(),
  "add a note": ({ note }) => note(),
  "generate a document": ({ call }) => call("POST", "/documents", {}),
  "save a design": ({ call, design }, run) => call("PUT", "/designs/1", { revision: run + 1, design }),
  "review a design": ({ call }) =>
    call("POST", "/designs/1/reviews", { requestId: randomUUID(), text: "Is it sound?" }),
  "walk a sample": ({ run, sampleId }) => run("walks", { sampleId }),
  "run acceptance": ({ run }) => run("acceptance"),
};

export async function benchHttp(sizes: Filled[]): Promise<void> {
  const bare = await startServer(BARE_EXPRESS);
  const rows: Record<string, object> = {};

  async function time(name: string, runs: number, action: Action, before?: Action): Promise<void> {
    const timed = (practice: Filled) => async (run: number) => {
      await before?.(practice, run);
      return millisecondsFor(() => action(practice, run));
    };
    const [usual, large, floor = 0] = await inTurns(runs, [
      ...sizes.map(timed),
      () => millisecondsFor(() => bare.call("GET", "/")),
    ]);
    rows[name] = { ...compared(large, usual, 2), "bare Express": rounded(floor) };
  }

  for (const [name, action] of Object.entries(READS)) await time(name, 31, action);
  for (const [name, action] of Object.entries(WRITES)) {
    // An unchanged interview would give the same document back.
    await time(name, RUNS, action, name === "generate a document" ? ({ note }) => note() : undefined);
  }

  const files = new Map<Filled, Buffer>();
  const copies = new Map(sizes.map((practice) => [practice, [] as string[]]));
  await time("export a practice", 3, async (practice) => files.set(practice, await get("/export")(practice)));
  await time("import a practice", 3, async (practice) => {
    copies.get(practice)?.push((await practice.server.call("POST", "/practices/import", files.get(practice))).id);
  });
  await time("delete a practice", 3, (practice) =>
    practice.server.call("DELETE", `/practices/${copies.get(practice)?.pop()}`),
  );
  report("HTTP (ms): with 500 practices, 200 rounds and 100 runs, beside a tenth of that", rows);
  await bare.stop();
}
