import { rmSync } from "node:fs";
import { join } from "node:path";
import { labsite } from "../support/cli.ts";
import { asJson, pageWith, frozenText, writeFiles } from "../support/content.ts";
import { onlyPages } from "../support/only-pages.ts";
import { fillForm, submit } from "./support/inquiry.ts";
import { test } from "./support/preview.ts";
import { expect, holdOnce, hydrated, open, scrollY } from "./support/test.ts";

test("every kind of saved change shows in place, and a mistake only while it lasts", async ({
  page,
  preview,
}) => {
  const { url, content, edit } = await preview(onlyPages(["/services/water_testing", "/bioburden"]));
  await open(page, `${url}/services/water_testing`);
  await page.getByRole("tab", { name: "Solids" }).click();
  await page.evaluate(() => scrollTo(0, 600));
  await page.evaluate(() => (document.body.dataset.kept = "yes"));
  async function expectSamePlace(tab: string) {
    await expect(page.getByRole("tab", { name: tab })).toHaveAttribute("aria-selected", "true");
    expect(await scrollY(page)).toBe(600);
    await expect(page.locator("body")).toHaveAttribute("data-kept", "yes");
  }

  await test.step("a label, a constant and a colour", async () => {
    edit("labels.json", "Quick Contact", "Reach us");
    edit("constants.json", "+230 000 0000", "+230 555 0199");
    edit("site.json", "#0b3a53", "#401020");
    await expect(page.getByRole("contentinfo")).toContainText("Reach us");
    await expect(page.getByRole("contentinfo")).toContainText("+230 555 0199");
    await expect(page.locator("h1")).toHaveCSS("color", "rgb(64, 16, 32)");
    await expectSamePlace("Solids");
  });

  await test.step("a picture", async () => {
    const drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="77" height="77"/>';
    writeFiles(content, { "media/logo.svg": drawing });
    await expect(page.getByRole("banner").locator("img")).toHaveJSProperty("naturalWidth", 77);
    await expectSamePlace("Solids");
  });

  await test.step("the open tab's own label, in an embedded page", async () => {
    edit("pages/waterchemistry.json", '"label": "Solids"', '"label": "Residue"');
    await expectSamePlace("Residue");
  });

  await test.step("a mistake", async () => {
    edit("pages/bioburden.json", '"type": "steps"', '"type": "stesp"');
    const { stdout } = await labsite(["check"], { cwd: join(content, "..") });
    const shown = await page.getByRole("alertdialog").locator("pre").textContent();
    expect(stdout).toBe(`${shown}\n\n1 error and 0 warnings.\n`);
    edit("pages/bioburden.json", "stesp", "steps");
    await expect(page.getByRole("alertdialog")).toHaveCount(0);
    await expectSamePlace("Residue");
  });

  await test.step("a breakpoint", async () => {
    const contact = page.getByRole("banner").getByRole("link", { name: "Contact", exact: true });
    await expect(contact).toBeVisible();
    edit("constants.json", '"desktopFromPx": 1200', '"desktopFromPx": 1400');
    await expect(contact).toBeHidden();
  });
});

test("it starts on faulty content, and follows pages that come and go", async ({ page, preview }) => {
  const { url, content, edit } = await preview(
    onlyPages([], {
      "site.json": frozenText("site.json").replace('"home":', '"hme":'),
    }),
  );
  await page.goto(url);
  await expect(page.getByRole("alertdialog")).toContainText("content/site.json:");
  edit("site.json", '"hme":', '"home":');
  await hydrated(page);
  await expect(page).toHaveURL(`${url}/home`);
  await expect(page.getByRole("banner").getByRole("link", { name: "Contact", exact: true })).toBeVisible();

  await open(page, `${url}/events/open-day`);
  await expect(page.locator("h1")).toHaveText("Page not found");
  const openDay = pageWith([{ type: "text", markdown: "Come and look." }], { title: "Open day" });
  writeFiles(content, { "pages/events/open-day.json": asJson(openDay) });
  await expect(page).toHaveTitle(/^Open day/);
  await page.getByText("1 warning", { exact: true }).click();
  await expect(page.getByText('No link leads visitors to the page "/events/open-day"')).toBeVisible();
  edit("pages/events/open-day.json", "Come and look.", "Bring a friend.");
  await expect(page.getByRole("main")).toContainText("Bring a friend.");
  rmSync(join(content, "pages/events"), { recursive: true });
  await expect(page.locator("h1")).toHaveText("Page not found");
  await expect(page.getByText("1 warning", { exact: true })).toHaveCount(0);
});

test("whatever a visitor does next shows the newest content", async ({ page, preview }) => {
  const { url, edit } = await preview(onlyPages(["/home", "/bioburden", "/paternity"]));

  await test.step("a save leaves an open menu and an open search as they are, with the new words", async () => {
    await open(page, `${url}/home`);
    const menu = page.getByRole("navigation", { name: "Main" });
    await menu.locator("summary").first().click();
    edit("labels.json", "Quick Contact", "Reach us");
    await expect(page.getByRole("contentinfo")).toContainText("Reach us");
    await expect(menu.locator("details[open]")).toHaveCount(1);

    await page.getByRole("button", { name: "Search" }).click();
    await page.getByRole("combobox").fill("zeppelin");
    await expect(page.getByRole("dialog").getByRole("status")).toContainText("zeppelin");
    edit("pages/bioburden.json", "dose audit", "zeppelin");
    await expect(page.getByRole("option").first()).toContainText("zeppelin");
  });

  await test.step("a save while the search's index is on its way is found too", async () => {
    await open(page, `${url}/home`);
    const held = holdOnce(page, "**/search.json");
    await page.getByRole("button", { name: "Search" }).click();
    const route = await held;
    const response = await route.fetch();
    edit("pages/home.json", "Choose your field", "Choose your gondola");
    await expect(page.locator("main")).toContainText("gondola");
    await Promise.all([
      page.waitForEvent("requestfinished", (request) => request === route.request()),
      route.fulfill({ response }),
    ]);
    await page.getByRole("combobox").pressSequentially("gondola", { delay: 50 });
    await expect(page.getByRole("option").first()).toContainText("gondola");
  });

  await test.step("links, Back, news and search give the newest content, and the form sends nothing", async () => {
    async function searchFor(words: string) {
      await page.getByRole("button", { name: "Search" }).click();
      await page.getByRole("combobox").fill(words);
      await page.getByRole("option").first().click();
    }
    await open(page, `${url}/home`);
    edit("news.json", "an article on water testing", "we have moved");
    const news = page.locator(".news-card", { hasText: "we have moved" });
    await news.scrollIntoViewIfNeeded();
    await expect(news.locator("img")).not.toHaveJSProperty("naturalWidth", 0);
    await searchFor("paternity");
    await expect(page).toHaveURL(`${url}/paternity`);

    edit("pages/home.json", "Results you can act on", "Answers in days");
    edit("pages/bioburden.json", "zeppelin", "kayak");
    edit("labels.json", "Reach us", "Write to us");
    await expect(page.getByRole("contentinfo")).toContainText("Write to us");
    await page.goBack();
    await expect(page.locator("h1")).toHaveText("Answers in days");
    await searchFor("kayak");
    await expect(page).toHaveURL(`${url}/bioburden`);

    const posts: string[] = [];
    page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
    await page.getByRole("banner").getByRole("link", { name: "Contact", exact: true }).click();
    await fillForm(page);
    await submit(page);
    await expect(page.locator("form").getByRole("status")).toContainText("Open it in your e-mail program");
    expect(posts).toEqual([]);
  });
});
