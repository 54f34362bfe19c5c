// Nothing on a page is false or cut off.
import { getDocumentProxy } from "unpdf";
import { pageWith } from "../support/content.ts";
import { expect, open, test } from "./support/test.ts";

const word = "Sulfitoréductrices";
const row = (cells: number) => Array(cells).fill(word);
const table = (cells: number) => ({
  type: "table",
  caption: "Kits",
  columns: row(cells),
  rows: [row(cells)],
});
const markdown = [row(4), Array(4).fill("---"), row(4)].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

test("a table fits the room that it has, and a fuller title follows the page's own", async ({
  page,
  ownSite,
}) => {
  const blocks = [
    table(2),
    table(5),
    { type: "text", markdown },
    { type: "columns", columns: [{ blocks: [table(4)] }, { blocks: [table(3)] }] },
  ];
  const site = await ownSite({
    pages: [],
    files: { "pages/iso.json": pageWith(blocks, { title: "Iso", fullTitle: "Particle counts" }) },
  });
  await open(page, `${site.url}/iso`);
  await expect(page).toHaveTitle(/^Iso \| Particle counts \| /);
  await expect(page.locator("[property='og:title']")).toHaveAttribute("content", "Particle counts");
  const frames = page.locator(".side-scroll");
  for (const width of [320, 393, 420, 600, 800, 1366]) {
    await page.setViewportSize({ width, height: 800 });
    await expect
      .poll(
        () => frames.evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth)),
        `${width} px`,
      )
      .toEqual([0, 0, 0, 0, 0]);
  }
  await expect(frames.nth(1).locator("thead")).toBeVisible();
  await expect(frames.nth(3).locator("thead")).toBeHidden();
});

test("a failed call is not told as no news", async ({ page, ownSite }) => {
  const files = { "pages/news.json": pageWith([{ type: "news" }]) };
  let answer = {};
  await page.route(/retrievePublicBlogs/, (route) => route.fulfill({ json: answer }));
  const own = await ownSite({ pages: [], files });
  await open(page, `${own.url}/news`);
  await page.waitForLoadState("networkidle");
  await expect(page.locator(".news-card")).toHaveCount(3);

  const other = await ownSite({ pages: [], files, env: { API_BASE: "https://api.example" } });
  expect(await (await page.request.get(`${other.url}/news`)).text()).not.toContain("<p>There is no news");
  await open(page, `${other.url}/news`);
  await expect(page.locator("main")).toContainText("The news could not be loaded.");
  answer = { responseCode: 200, blogs: [] };
  await page.reload();
  await expect(page.locator("main")).toContainText("There is no news at present.");
});

test("a page with carousels prints as large as any other", async ({ page }) => {
  const sizes = [];
  for (const route of ["/about_us", "/quality-system"]) {
    await open(page, route);
    await page.waitForLoadState("networkidle");
    const pdf = await getDocumentProxy(new Uint8Array(await page.pdf({ format: "A4" })));
    const { items } = await (await pdf.getPage(pdf.numPages)).getTextContent();
    sizes.push(items.find(({ str }) => str.includes("©")).height);
  }
  expect(sizes[0]).toBeCloseTo(sizes[1], 1);
});
