import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../src/package-path.ts";
import { startFakeModel } from "./support/fake-model.ts";
import { compared, median, millisecondsFor, report } from "./support/measure.ts";
import { newPractice, repeat } from "./support/practices.ts";
import { APP, newHome, startServer } from "./support/server.ts";

const MODEL_WAIT_MS = 300;

const megabytesIn = (folder: string) =>
  readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 1e6;

/** Rounds 3 to 7 stand for round 5, and 196 to 200 for round 200. The first practice only warms each server up. */
async function offlineRounds(): Promise<void> {
  const app = await startServer(APP);
  const defaults = await startServer(["--import", "tsx", packagePath("bench/baselines/default-graph.ts")]);
  const [early, late, lateByDefault]: [number[], number[], number[]] = [[], [], []];
  for (let run = 0; run < 4; run++) {
    const [young, old, other] = [await newPractice(app), await newPractice(app), await newPractice(defaults)];
    await repeat(2, young.ask);
    await repeat(195, old.ask);
    await repeat(195, other.ask);
    await repeat(5, async () => {
      const times = [
        await millisecondsFor(young.ask),
        await millisecondsFor(old.ask),
        await millisecondsFor(other.ask),
      ];
      if (run > 0) for (const [index, list] of [early, late, lateByDefault].entries()) list.push(times[index] ?? 0);
    });
  }
  await Promise.all([app.stop(), defaults.stop()]);

  const fresh = await startServer(APP);
  const practice = await newPractice(fresh);
  await repeat(10, () => repeat(20, practice.ask).then(() => practice.call("POST", "/documents", {})));
  const size = megabytesIn(join(fresh.home, "data"));
  await fresh.stop();

  report("An offline round, over HTTP", {
    "round 200, beside round 5 (ms)": compared(median(late), median(early), 1.5),
    "round 200, beside LangGraph's defaults (ms)": compared(median(late), median(lateByDefault), 0.5),
    "database after 200 rounds and 10 documents, beside 3 MB": compared(size, 3, 1),
    "the same, beside LangGraph's defaults with no documents": compared(size, megabytesIn(defaults.home) / 4),
  });
}

/** From sending a question until the first word comes down the event stream, less the time inside the model. */
async function firstWord(): Promise<void> {
  const model = await startFakeModel(MODEL_WAIT_MS, ([system]) =>
    system?.includes('{"facts"') ? '{"facts": []}' : "Well, let me think.",
  );
  const app = await startServer(APP, newHome(), { AGENT_LAB_BASE_URL: model.baseUrl, AGENT_LAB_MODEL: "fake" });
  const rows: Record<string, object> = {};
  for (const rounds of [20, 200]) {
    const practice = await newPractice(app);
    await repeat(rounds - 11, practice.ask);
    await practice.call("PATCH", "", { mode: "live" });
    const events = await app.open("GET", `${practice.path}/events`);
    const times: number[] = [];
    await repeat(11, async () => {
      const [began, busyBefore] = [performance.now(), model.busyMs()];
      const heard = (chunk: Buffer) => {
        if (!chunk.includes('"type":"text"')) return;
        times.push(performance.now() - began - (model.busyMs() - busyBefore));
        events.off("data", heard);
      };
      events.on("data", heard);
      await practice.ask();
    });
    events.destroy();
    rows[`up to round ${rounds} (ms)`] = compared(median(times), MODEL_WAIT_MS, 0.1);
    rows["the first call after a start (ms)"] ??= compared(times[0], MODEL_WAIT_MS);
  }
  report("Live: to the first word, less the time inside model calls, beside the model's wait", rows);
  await app.stop();
  model.close();
}

export async function benchRounds(): Promise<void> {
  await offlineRounds();
  await firstWord();
}
