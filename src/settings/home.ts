import { homedir } from "node:os";
import { join, resolve } from "node:path";

export const homeFolder = (environment: NodeJS.ProcessEnv) =>
  resolve(environment.AGENT_LAB_HOME || join(homedir(), ".agent-lab"));

/** Where the learner's things are kept. */
export function pathsIn(home: string) {
  const data = join(home, "data");
  return { data, database: join(data, "practice.sqlite3"), ownScenarios: join(data, "scenarios") };
}
