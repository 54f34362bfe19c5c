// Usage: npm run bench:catalogue. Times an import of 2,000 tests and typing among them, and weighs the other pages.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium, type Locator, type Page } from "@playwright/test";
import writeExcelFile from "write-excel-file/node";
import { editorOn } from "../../tests/browser/support/editor-page.ts";
import { shippedContent } from "../../tests/shipped/content.ts";
import { labsite } from "../../tests/support/cli.ts";
import { contentOnDisk, textOf, writeFiles } from "../../tests/support/content.ts";
import { hydrationBytes } from "../../tests/support/hydration-bytes.ts";
import { manyTests, sheetHeadings } from "../../tests/support/many-tests.ts";
import { startEditor, startServer } from "../../tests/support/serve.ts";
import { browserArgs, findBrowser } from "../browser.ts";
import { machine, marked, median, printRow } from "./report.ts";

const [count, runs, importTargetMs, keyTargetMs] = [2000, 3, 5000, 100];
const settleMs = 2000;
const words = ["nitrite in pool", "iso 9012", "t-15"];

const { root, content, remove } = contentOnDisk(shippedContent);
const sheet = join(root, "tests.xlsx");

async function run(...args: string[]): Promise<number> {
  const start = performance.now();
  const { status, stderr } = await labsite(args, { cwd: root });
  if (status !== 0) throw new Error(stderr);
  return performance.now() - start;
}

const printTime = (name: string, ms: number, targetMs = Infinity): void =>
  printRow([name, marked(`${ms.toFixed(0)} ms`, ms <= targetMs)]);

/** Types each text and deletes it again, key by key. A key is timed to the end of the frame that follows it. */
async function timeTyping(name: string, page: Page, box: Locator): Promise<void> {
  await box.focus();
  await page.evaluate(`
    times = [];
    addEventListener("keydown", ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp))), true)`);
  for (const key of words.flatMap((text) => [...text, ...Array<string>(text.length).fill("Backspace")])) {
    await page.keyboard.press(key);
    await pause(250);
  }
  const times = await page.evaluate<number[]>("times");
  printTime(`${name}: keystroke`, median(times), keyTargetMs);
  printTime(`${name}: slowest of ${times.length}`, Math.max(...times), keyTargetMs);
}

async function measureEditor(page: Page): Promise<void> {
  const server = await startEditor({ cwd: root });
  try {
    const editor = editorOn(page);
    await page.goto(`${server.url}/edit`);
    await editor.ready();
    await editor.checked();
    await editor.section("Tests");
    const start = performance.now();
    await editor.upload(editor.button("Import a spreadsheet"), "tests.xlsx", readFileSync(sheet));
    await editor.submit("Import");
    await page.locator(".status", { hasText: `${count} added` }).waitFor();
    printTime("Editor: from the file to the table", performance.now() - start, importTargetMs);
    await editor.checked();
    await timeTyping("Editor", page, editor.panel.getByRole("searchbox"));
  } finally {
    await page.close();
    await server.stop();
  }
}

async function measureSite(newPhone: () => Promise<Page>): Promise<void> {
  await run("build");
  const built = join(root, "dist");
  const server = await startServer({ site: built, data: join(root, "data") });
  try {
    for (const route of [
      "/home",
      "/germs",
      "/services/water_testing",
      "/quality-system",
      "/contact",
      "/services",
    ]) {
      const page = await newPhone();
      await page.goto(server.url + route);
      await page.locator("html[data-ready]").waitFor({ state: "attached" });
      await pause(settleMs);
      const loaded = await page.evaluate<number>(
        "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)",
      );
      const scripts = hydrationBytes((address) => readFileSync(join(built, address), "utf8"), route);
      printRow([
        route,
        `${(scripts / 1000).toFixed(1)} KB of scripts`,
        `${(loaded / 1000).toFixed(0)} KB loaded`,
      ]);
      if (route === "/services")
        await timeTyping("Catalogue", page, page.getByRole("main").getByRole("searchbox"));
      await page.close();
    }
  } finally {
    await server.stop();
  }
}

const browser = await chromium.launch({ executablePath: findBrowser(), args: browserArgs });
try {
  console.log(machine());
  const { sectors } = JSON.parse(textOf(shippedContent, "site.json"));
  writeFileSync(sheet, await writeExcelFile([sheetHeadings, ...manyTests(count, sectors)]).toBuffer());
  await measureEditor(await browser.newPage({ viewport: { width: 1366, height: 768 } }));
  const times: number[] = [];
  for (let each = 0; each < runs; each++) {
    writeFiles(content, { "catalogue.json": '{\n  "tests": []\n}\n' });
    times.push(await run("catalogue", "--import", sheet));
  }
  printTime("Command: import, with its check", median(times), importTargetMs);
  await measureSite(() => browser.newPage({ viewport: { width: 390, height: 800 } }));
} finally {
  await browser.close();
  remove();
}
