import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const commands = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

const usualPlaces = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/opt/google/chrome/chrome",
  "/snap/bin/chromium",
  ...[process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"], process.env.LOCALAPPDATA].flatMap(
    (folder) => (folder ? [join(folder, "Google/Chrome/Application/chrome.exe")] : []),
  ),
];

/** Keeps the browser from calling home. Chromium refuses to start as root with its sandbox on. */
export const browserArgs = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

function installedBrowser(names = commands): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...usualPlaces, chromium.executablePath()].find((path) => existsSync(path));
}

function succeeds(command: string, ...args: string[]): boolean {
  try {
    execFileSync(command, args, { stdio: ["ignore", 2, 2], timeout: 600_000 });
    return true;
  } catch {
    return false;
  }
}

function install(): void {
  console.error("No Chromium or Chrome was found. Installing one…");
  const playwright = ["node_modules/playwright/cli.js", "install", "--no-shell", "chromium"];
  if (succeeds(process.execPath, ...playwright) && succeeds(chromium.executablePath(), "--version")) return;
  const apt = (...args: string[]): boolean =>
    process.getuid?.() === 0 ? succeeds("apt-get", ...args) : succeeds("sudo", "-n", "apt-get", ...args);
  apt("update");
  apt("install", "-y", "chromium");
}

/** The path of Chromium or Chrome, which is installed if there is none. */
export function findBrowser(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names ${chosen}, which does not exist.`);
  if (!chosen && !installedBrowser()) install();
  const found = chosen || installedBrowser();
  if (found) return found;
  throw new Error(
    "No browser could be installed. Install Chromium or Chrome (on Debian: sudo apt-get install chromium), or set CHROME_PATH.",
  );
}

/** For the tests. Chromium's shell has no window to draw, and opens a page in half the time. */
export const quickestBrowser = (): string =>
  (process.env.CHROME_PATH ? undefined : installedBrowser(["chromium-headless-shell", ...commands])) ??
  findBrowser();
