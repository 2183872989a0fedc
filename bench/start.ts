import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { compared, inTurns, report } from "./support/measure.ts";
import { newPractice } from "./support/practices.ts";
import { APP, BARE_EXPRESS, newHome, type Server, startServer } from "./support/server.ts";

const megabytesOf = ({ pid }: Server) => Number(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`])) / 1024;

/** The first answer is the list of scenarios, which the first page cannot do without. */
function starting(args: string[], read: (server: Server, began: number) => Promise<number>, home = newHome()) {
  return async () => {
    const began = performance.now();
    const server = await startServer(args, home);
    await server.call("GET", "/scenarios");
    return read(server, began).finally(server.stop);
  };
}

const time = async (_: Server, began: number) => performance.now() - began;
const memory = (server: Server) => setTimeout(1000).then(() => megabytesOf(server));
const memoryInUse = async (server: Server) => (await newPractice(server)).ask().then(() => memory(server));
const firstReply = async (server: Server, began: number) =>
  time(server, await (await newPractice(server)).ask().then(() => began));

/** `homes` hold databases of the usual size and of ten times it. */
export async function benchStart(homes: string[]): Promise<void> {
  const [bare, usual, large, replied] = await inTurns(11, [
    starting(BARE_EXPRESS, time),
    ...homes.map((home) => starting(APP, time, home)),
    starting(APP, firstReply),
  ]);
  const [bareMemory, idle, used] = await inTurns(3, [
    starting(BARE_EXPRESS, memory),
    starting(APP, memory, homes[1]),
    starting(APP, memoryInUse),
  ]);
  report("Start, beside a bare Express server", {
    "to the first answer, usual database (ms)": compared(usual, bare, 3),
    "to the first answer, ten times the database (ms)": compared(large, bare, 3),
    "to the stakeholder's first reply (ms)": compared(replied, bare),
    "idle memory (MB)": compared(idle, bareMemory, 2),
    "idle memory after a round (MB)": compared(used, bareMemory),
  });
}
