import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect as expectAtOnce, type Page } from "@playwright/test";
import { asJson, pageWith, projectRoot, writeFiles } from "./content.ts";

const expect = expectAtOnce.configure({ timeout: 60_000 });

export const spoiler = {
  type: "spoiler",
  title: "Bookings",
  button: "Reveal",
  text: "Ask **{{company.name}}** about zeppelins.",
  image: { src: "media/logo.svg", alt: "Our mark" },
  link: "/contact",
  calendar: "https://calendar.example.com/embed",
  blocks: [
    {
      type: "band-finder",
      label: "Size",
      unit: "m",
      invalid: "No.",
      bands: [
        { name: "Marmalade", range: "small", below: 5 },
        { name: "Large", range: "large" },
      ],
    },
  ],
};

/** Gives a site a block of its own, which holds other blocks and a frame, and the page /own that shows it. */
export function addOwnBlock(site: string, block: object = spoiler): void {
  cpSync(join(projectRoot, "tests", "fixtures", "own-blocks"), join(site, "blocks"), { recursive: true });
  writeFiles(site, { "content/pages/own.json": asJson(pageWith([block], { title: "Own" })) });
}

/** Finds the block by searching from another page, and uses it. */
export async function useOwnBlock(page: Page, url: string): Promise<void> {
  await page.route("https://calendar.example.com/*", (route) =>
    route.fulfill({ contentType: "text/html", body: "Free all week" }),
  );
  await page.goto(`${url}/germs`);
  await expect(page.locator("html[data-ready]")).toBeAttached();
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("combobox").fill("marmalade");
  await expect(page.getByRole("option")).toContainText("Marmalade");
  await page.getByRole("combobox").fill("zeppelins");
  await page.getByRole("option", { name: "Bookings" }).click();
  await expect(page).toHaveURL(`${url}/own#bookings`);
  await expect(page.getByRole("heading", { level: 3, name: "Under cover" })).toBeVisible();

  await page.reload();
  await expect(page.locator("html[data-ready]")).toBeAttached();
  const button = page.getByRole("button", { name: "Reveal" });
  await expect(button).toHaveCSS("color", "rgb(1, 2, 3)");
  await button.click();
  await page.getByLabel("Size (m)").fill("3");
  await expect(page.locator("output")).toHaveText("Marmalade");
  await expect(page.frameLocator("iframe").getByText("Free all week")).toBeVisible();
}
