import { expect, onTestFinished } from "vitest";
import { makeHome, spawnApp } from "./app-process.ts";

/** For the length of one test. */
export function newHome() {
  const { home, removeHome } = makeHome();
  onTestFinished(removeHome);
  return home;
}

export async function running(home, environment) {
  const app = await spawnApp(home, environment);
  onTestFinished(app.kill);
  return app;
}

export const oneLine = (text) => ({
  status: 1,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^.*${text}.*\\n$`)),
});
