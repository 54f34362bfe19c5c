// Usage: npm run pictures. Takes the manual's pictures again, from a staff server on a copy of the shipped content.
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import sharp from "sharp";
import { editorOn } from "../tests/browser/support/editor-page.ts";
import { shippedContent } from "../tests/shipped/content.ts";
import { labsite } from "../tests/support/cli.ts";
import { contentOnDisk } from "../tests/support/content.ts";
import { startServer } from "../tests/support/serve.ts";
import { startSmtp } from "../tests/support/smtp.ts";
import { browserArgs, findBrowser } from "./browser.ts";

const [desktop, phone] = [
  { width: 1280, height: 760 },
  { width: 390, height: 760 },
];
const owner = "you@example.com";
const { root, content, remove } = contentOnDisk(shippedContent);
const data = join(root, "data");

/** Waits for the preview and its pictures, which nothing announces. */
const screenOf = (page: Page): Promise<Buffer> => page.waitForTimeout(2000).then(() => page.screenshot());

/** Several screens stand side by side. */
async function save(name: string, ...screens: Buffer[]): Promise<void> {
  const gap = 24;
  const layers = [];
  let left = 0;
  for (const input of screens) {
    layers.push({ input, left, top: 0 });
    left += (await sharp(input).metadata()).width + gap;
  }
  await sharp({ create: { width: left - gap, height: desktop.height, channels: 3, background: "white" } })
    .composite(layers)
    .png({ palette: true })
    .toFile(join(import.meta.dirname, "..", "docs", "pictures", `${name}.png`));
}

async function visit(page: Page, url: string): Promise<void> {
  await page.goto(`${url}/home`);
  const home = await screenOf(page);
  await page.setViewportSize(phone);
  await page.goto(`${url}/watermicrobiology`);
  await save("site", home, await screenOf(page));
  await page.getByRole("button", { name: "Add to quotation" }).first().click();
  await page.goto(`${url}/contact`);
  const answers = {
    Name: "A Customer",
    Company: "Example Hotel",
    Address: "1 Example Road",
    Email: "customer@example.com",
    "Phone number": "+230 000 0002",
    Description: "Two samples from our pool, please.",
  };
  for (const [name, answer] of Object.entries(answers))
    await page.getByRole("textbox", { name, exact: true }).fill(answer);
  await page.getByRole("button", { name: "Submit" }).click();
  await page.locator(".reference").waitFor();
}

async function readInbox(page: Page, url: string): Promise<void> {
  await page.goto(`${url}/inbox`);
  await page.getByLabel("E-mail").fill(owner);
  await page.keyboard.press("Enter");
  await page.getByLabel("Code").fill((await labsite(["staff", "code", owner, "--data", data])).stdout.trim());
  await page.keyboard.press("Enter");
  const list = await screenOf(page);
  await page.getByRole("link", { name: "A Customer" }).click();
  await save("inbox", list, await screenOf(page));
}

async function edit(page: Page, url: string): Promise<void> {
  const { ready, checked, section, open, fill, press, upload, button, panel, dialog, frame } = editorOn(page);
  const take = async (name: string): Promise<void> => save(name, await checked().then(() => screenOf(page)));
  await page.setViewportSize(desktop);
  await page.goto(`${url}/edit`);
  await ready();
  await frame.locator("h1").click();
  await take("editor");
  await page.getByRole("radio", { name: "Français" }).check();
  await take("french");
  await page.getByRole("radio", { name: "English" }).check();
  await section("Launch");
  await take("launch");
  await section("Tests");
  await take("tests");
  await section("Find");
  await panel.getByRole("searchbox").fill("Legionella");
  await take("find");

  await open("Pages", "About Us");
  await press("Add block");
  await take("blocks");
  await page.keyboard.press("Escape");

  await open("Pages", "Paternity", "Test facts");
  await fill({ Sample: "Cheek swabs from both the child and the possible father" });
  await checked();
  await page.getByRole("banner").getByRole("button", { name: "Propose", exact: true }).click();
  await fill({ "What did you change?": "Make clear that both give a swab" }, dialog);
  await take("propose");
  await page.keyboard.press("Escape");

  await open("Launch", "Add this person");
  const photograph = await sharp(join(content, "media", "team-1.svg"))
    .resize(600)
    .jpeg()
    .toBuffer();
  await upload(button("Upload"), "portrait.jpg", photograph);
  await panel.getByText("Focal point").click();
  await panel.getByText("Focal point").evaluate((fold) => fold.scrollIntoView());
  await take("picture");
}

await labsite(["staff", "add", owner, "--role", "owner", "--data", data]);
const browser = await chromium.launch({ executablePath: findBrowser(), args: browserArgs });
const args = ["--content", content, "--staff-port", "0"];
const mail = await startSmtp();
const server = await startServer({ site: join(root, "dist"), data, args, env: { SMTP_URL: mail.url } });
try {
  const page = await browser.newPage({ viewport: desktop, reducedMotion: "reduce" });
  const [, staffUrl = ""] = /Staff sign in at (\S+)/.exec(server.output()) ?? [];
  await visit(page, server.url);
  await readInbox(page, staffUrl);
  await edit(page, staffUrl);
} finally {
  await browser.close();
  await server.stop();
  await mail.stop();
  remove();
}
