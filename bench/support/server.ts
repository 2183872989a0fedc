import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, type IncomingMessage, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { BUNDLE } from "../../scripts/bundle.js";
import { packagePath } from "../../src/package-path.ts";

export const APP = [BUNDLE];
export const BARE_EXPRESS = [packagePath("bench/baselines/bare-express.cjs")];

const homes: string[] = [];
process.on("exit", () => {
  for (const home of homes) rmSync(home, { recursive: true, force: true });
});

export function newHome(): string {
  homes.push(mkdtempSync(join(tmpdir(), "agent-lab-bench-")));
  return homes.at(-1) ?? "";
}

/** With none of the developer's settings, so that no benchmark can reach a real provider. */
export const startProcess = (args: string[], home: string, environment = {}) =>
  spawn(process.execPath, args, {
    env: {
      PATH: process.env.PATH,
      SystemRoot: process.env.SystemRoot,
      AGENT_LAB_HOME: home,
      PORT: "0",
      ...environment,
    },
    stdio: ["ignore", "pipe", "pipe"],
  });

/** A server in a process of its own, which prints its address. */
export async function startServer(args: string[], home = newHome(), environment = {}) {
  const child = startProcess(args, home, environment);
  child.stderr.pipe(process.stderr);
  const url = /http\S+/.exec(String(await once(child.stdout, "data")))?.[0] ?? "";
  const agent = new Agent({ keepAlive: true });

  async function open(method: string, path: string, body?: object): Promise<IncomingMessage> {
    const sent = request(`${url}/api${path}`, { method, agent, headers: { "Content-Type": "application/json" } });
    const [response] = await once(sent.end(Buffer.isBuffer(body) ? body : JSON.stringify(body)), "response");
    if (response.statusCode !== 200) throw new Error(`${method} ${path}: ${await buffer(response)}`);
    return response;
  }
  const bytes = async (...call: Parameters<typeof open>) => buffer(await open(...call));

  return {
    url,
    home,
    pid: child.pid,
    open,
    bytes,
    call: async (...call: Parameters<typeof open>) => JSON.parse(String(await bytes(...call))),
    stop: () => Promise.all([once(child, "exit"), child.kill()]),
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;
