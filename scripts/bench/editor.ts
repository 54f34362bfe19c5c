// Usage: npm run bench:editor. Times the editor's start, and a keystroke's way to the preview.
import { setTimeout as pause } from "node:timers/promises";
import { chromium, type Page } from "@playwright/test";
import { editorOn } from "../../tests/browser/support/editor-page.ts";
import { shippedContent } from "../../tests/shipped/content.ts";
import { contentOnDisk, type Files } from "../../tests/support/content.ts";
import { startEditor } from "../../tests/support/serve.ts";
import { browserArgs, findBrowser } from "../browser.ts";
import { largeSite } from "./large-site.ts";
import { machine, marked, median, printRow } from "./report.ts";

const starts = 5;
const sentence = " Zebu herds graze quietly by the reservoir";
/** A space stands for a pause that is long enough to start the whole check, which then competes. */
const gapMs = (key: string): number => (key === " " ? 600 : 200);
// A browser that has just started is still busy with itself.
const settleMs = 2000;

/** Runs in the editor. Resolves at the end of the first frame of the preview that holds the text. */
const shownAt = (text: string): Promise<number> =>
  new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`The preview never showed "${text}".`)), 30_000);
    const look = (): void => {
      if (document.querySelector("iframe")?.contentDocument?.body?.textContent.includes(text))
        setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    look();
  });

async function startMs(page: Page, url: string): Promise<number> {
  await page.goto(`${url}/edit`, { waitUntil: "commit" });
  return page.evaluate(shownAt, "Skip to content");
}

/** Types into running text that a tab shows from another page. */
async function keystrokesMs(page: Page): Promise<number[]> {
  const { open, frame, checked } = editorOn(page);
  await open("Pages", "Water Testing");
  await frame.getByRole("tabpanel").locator(".prose p").first().click();
  await page.locator("[contenteditable]:focus").press("ControlOrMeta+End");
  await checked();
  await page.evaluate('addEventListener("keydown", (event) => (pressedAt = event.timeStamp), true)');
  const times: number[] = [];
  for (const [index, key] of [...sentence].entries()) {
    const next = pause(gapMs(key));
    await page.keyboard.press(key);
    // Markdown shows no space at a paragraph's end.
    if (key !== " ") {
      const shown = await page.evaluate(shownAt, sentence.slice(1, index + 1));
      times.push(shown - Number(await page.evaluate("pressedAt")));
    }
    await next;
  }
  return times;
}

async function inNewBrowser<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: browserArgs });
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    page.setDefaultTimeout(120_000);
    // The compiler wraps named functions in this helper, also those that are sent to the page.
    await page.addInitScript("globalThis.__name = (named) => named");
    await pause(settleMs);
    return await work(page);
  } finally {
    await browser.close();
  }
}

async function measure(
  name: string,
  files: Files,
  keyTargetMs: number,
  startTargetMs = Infinity,
): Promise<string[]> {
  const workspace = contentOnDisk(files);
  const server = await startEditor({ cwd: workspace.root });
  try {
    const times: number[] = [];
    for (let run = 0; run < starts; run++)
      times.push(await inNewBrowser((page) => startMs(page, server.url)));
    const keys = await inNewBrowser((page) => startMs(page, server.url).then(() => keystrokesMs(page)));
    return [
      name,
      marked(`${median(times).toFixed(0)} ms`, median(times) <= startTargetMs),
      marked(`${median(keys).toFixed(0)} ms`, median(keys) <= keyTargetMs),
      `${Math.max(...keys).toFixed(0)} ms`,
    ];
  } finally {
    await server.stop();
    workspace.remove();
  }
}

console.log(machine());
printRow(["Site", "Ready", "Keystroke", "Slowest keystroke"]);
printRow(await measure("This one", shippedContent, 100, 2000));
printRow(await measure("400 pages", largeSite(400), 300));
