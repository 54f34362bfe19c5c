import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { browserArgs, findBrowser } from "../browser.ts";

export interface Audit {
  paintMs: number;
  /** In the order of `categories`. */
  scores: number[];
  layoutShift: number;
  blockingMs: number;
  bytes: number;
}

const categories = ["performance", "accessibility", "best-practices", "seo"];
const executablePath = findBrowser();

// A browser that has just started is still busy with itself, which would be counted against the page.
const settleMs = 1500;

function debuggingPort(output: Readable): Promise<number> {
  let printed = "";
  return new Promise((resolve, reject) => {
    output.on("data", (chunk: Buffer) => {
      const port = /ws:\/\/[\d.]+:(\d+)\//.exec((printed += chunk))?.[1];
      if (port) resolve(Number(port));
    });
    output.on("close", () => reject(new Error(`The browser did not start.\n${printed}`)));
  });
}

/** One Lighthouse run in a new browser, with its mobile settings and with throttling applied, not simulated. */
export async function audit(url: string): Promise<Audit> {
  const profile = mkdtempSync(join(tmpdir(), "labsite-bench-"));
  const args = [
    "--headless",
    "--disable-gpu",
    "--disable-extensions",
    "--remote-debugging-port=0",
    `--user-data-dir=${profile}`,
  ];
  // Not through Playwright: with a second debugger attached, V8 parses the bundle again, which no visitor pays for.
  const browser = spawn(executablePath, [...browserArgs, ...args, "about:blank"], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  // The pipe closes with the browser's last helper process, which writes to the profile until then.
  const closed = once(browser, "close");
  try {
    const port = await debuggingPort(browser.stderr);
    await pause(settleMs);
    const flags = {
      port,
      throttlingMethod: "devtools",
      onlyCategories: categories,
      disableFullPageScreenshot: true,
    } as const;
    const report = (await lighthouse(url, flags))?.lhr;
    if (!report || report.runtimeError)
      throw new Error(`Lighthouse failed on ${url}: ${report?.runtimeError?.message}`);
    const figure = (id: string): number => report.audits[id]?.numericValue ?? NaN;
    return {
      paintMs: figure("largest-contentful-paint"),
      scores: categories.map((id) => Math.round(100 * (report.categories[id]?.score ?? 0))),
      layoutShift: figure("cumulative-layout-shift"),
      blockingMs: figure("total-blocking-time"),
      bytes: figure("total-byte-weight"),
    };
  } finally {
    browser.kill();
    await closed;
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  }
}

/** Milliseconds from a click on a prefetched link until the browser has drawn the page that it leads to. */
export async function clickToNextPage(siteUrl: string, route: string): Promise<number> {
  const browser = await chromium.launch({ executablePath, args: browserArgs });
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
    const [language = ""] = /^\/[a-z]{2}(?=\/)/.exec(route) ?? [];
    await page.goto(`${siteUrl}${language}/quality-system`);
    await page.locator("html[data-ready]").waitFor({ state: "attached" });
    const link = page.locator(`a[href="${route}"]`).first();
    await Promise.all([
      page.waitForResponse(`**${route.slice(language.length)}.json`),
      link.dispatchEvent("touchstart"),
    ]);
    await page.waitForTimeout(settleMs);
    return await link.evaluate(async (element: HTMLElement) => {
      const start = performance.now();
      element.click();
      await new Promise((resolve) =>
        new MutationObserver(resolve).observe(document.querySelector("main") ?? document, {
          childList: true,
        }),
      );
      // An observer's first report comes at the end of the next frame, when that has been laid out and painted.
      const [paintedAt] = await new Promise<number[]>((resolve) =>
        new IntersectionObserver((entries) => resolve(entries.map(({ time }) => time))).observe(
          document.body,
        ),
      );
      return (paintedAt ?? NaN) - start;
    });
  } finally {
    await browser.close();
  }
}
