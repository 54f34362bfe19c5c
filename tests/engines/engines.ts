// Playwright drives only its own builds of WebKit and Firefox. These are the system's, as visitors have them.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer, { type LaunchOptions } from "puppeteer-core";
import { browserArgs, findBrowser } from "../../scripts/browser.ts";

/** Clicks and keys are real input, since WebKit's Back skips a history entry that a script's click made. */
export interface Engine {
  open(address: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  type(selector: string, text: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  stop(): Promise<unknown>;
}

const window = { width: 500, height: 900 };

async function withPuppeteer(options: LaunchOptions): Promise<Engine> {
  const browser = await puppeteer.launch({ ...options, defaultViewport: window, timeout: 120_000 });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    evaluate: (expression) => page.evaluate(expression),
    stop: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = Object(server.address());
  await once(server.close(), "close");
  return port;
}

async function webKit(): Promise<Engine> {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  await once(driver, "spawn");
  // The whole group, as xvfb-run passes no signal on.
  const end = () => driver.pid && process.kill(-driver.pid);

  async function call(path: string, body?: object, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  try {
    await expect(() => call("/status")).toPass({ timeout: 60_000 });
    const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
    await call(`${session}/window/rect`, window);
    const element = async (value: string) =>
      `${session}/element/${Object.values(await call(`${session}/element`, { using: "css selector", value }))[0]}`;
    return {
      open: (url) => call(`${session}/url`, { url }),
      click: async (selector) => call(`${await element(selector)}/click`, {}),
      type: async (selector, text) => call(`${await element(selector)}/value`, { text }),
      evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      stop: () => call(session, undefined, "DELETE").finally(end),
    };
  } catch (error) {
    end();
    throw error;
  }
}

const firefoxPath = () =>
  execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], { encoding: "utf8" }).trim();

export const engines = {
  Chromium: () => withPuppeteer({ executablePath: findBrowser(), args: browserArgs }),
  Firefox: () => withPuppeteer({ browser: "firefox", executablePath: firefoxPath() }),
  WebKit: webKit,
};
