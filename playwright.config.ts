import { defineConfig } from "@playwright/test";
import { ensureBrowser } from "./scripts/browser.js";

// Workers inherit the environment, so only the first process searches.
process.env.AGENT_LAB_TEST_BROWSER ||= ensureBrowser();

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  globalSetup: "./tests/support/global-setup.ts",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { launchOptions: { executablePath: process.env.AGENT_LAB_TEST_BROWSER, args: ["--disable-quic"] } },
});
