import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { Launcher } from "chrome-launcher";
import { runOrExit } from "./install.js";

/** chrome-launcher knows where Chrome and Chromium are installed, but not Edge. */
function edgeLocations() {
  const { PATH = "", ProgramFiles = "", "ProgramFiles(x86)": programFiles32 = "" } = process.env;
  return [
    ...PATH.split(delimiter).map((folder) => join(folder, "microsoft-edge")),
    ...[ProgramFiles, programFiles32].map((folder) => join(folder, "Microsoft/Edge/Application/msedge.exe")),
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
  ];
}

function chromeLocations() {
  try {
    return Launcher.getInstallations();
  } catch {
    // On Linux it throws when it finds none.
    return [];
  }
}

const findBrowser = () => [...chromeLocations(), ...edgeLocations(), chromium.executablePath()].find(existsSync);

/** The path of a browser for the tests, installing one if the machine has none. */
export function ensureBrowser() {
  const found = findBrowser();
  if (found) return found;
  const advice = "The tests need Chrome, Edge or Chromium. Install one, or point CHROME_PATH at it.";
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    runOrExit("apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium fonts-noto-cjk", advice);
  } else {
    runOrExit("npx playwright install chromium --no-shell", `${advice} For a mirror, set PLAYWRIGHT_DOWNLOAD_HOST.`);
  }
  const installed = findBrowser();
  if (!installed) throw new Error(advice);
  return installed;
}
