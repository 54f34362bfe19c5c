import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { frozenText, pageWith, writeFiles } from "../support/content.ts";
import { onlyPages } from "../support/only-pages.ts";
import { addOwnBlock } from "../support/own-block.ts";
import { portrait } from "../support/rebranded.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, inFrenchToo, test } from "./support/editor.ts";
import { expectFault } from "./support/test.ts";

// The frames hold the site, which has tests of its own.
const expectAccessibleEditor = (page) => expectAccessible(page, "html", ["frame-tested"]);

test("a click opens the field behind it, and says what else will change", async ({ onFolder }) => {
  const { frame, field, panel, open, page, button, group, checked } = await onFolder(
    onlyPages(["/home", "/about_us", "/services/water_testing"]),
  );
  await checked();
  await expectAccessibleEditor(page);
  await frame.locator(".banner-picture").click();
  await expect(button("Choose", group("Picture").first())).toBeFocused();
  await expectAccessibleEditor(page);
  await frame.getByRole("contentinfo").getByText("Back to top").click();
  await expect(field("Back to top")).toBeFocused();
  await frame.getByRole("banner").getByRole("link", { name: "About Us" }).click();
  await expect(field("Label")).toBeFocused();
  await expect(field("Label")).toHaveText("About Us");

  await open("Pages", "Water Testing");
  await frame.getByRole("tab", { name: "Total Hardness" }).click();
  await expect(field("Label")).toHaveText("Total Hardness");
  await frame.getByRole("tab", { name: "pH", exact: true }).click();
  await frame.getByRole("cell", { name: "More scale" }).click();
  await expect(field("Row 3, column 2")).toBeFocused();
  await page.keyboard.type(" indeed");
  await expect(frame.getByRole("cell", { name: "poorly indeed" })).toBeVisible();
  await panel.getByText("This comes from a page that is shown in a tab. It shows on 2 pages.").click();
  await expect(panel.getByText(/These change with it: .*Water Testing/)).toContainText("Water Chemistry");
  await expectAccessibleEditor(page);

  await open("Pages", "Contact Us");
  await frame.locator(".accordion summary").nth(1).click();
  await expect(field("Question")).toBeFocused();
  await expect(panel).toContainText("These questions are shared.");

  await page.getByRole("button", { name: "Phone width" }).click();
  await expect.poll(() => frame.locator("html").evaluate(() => innerWidth)).toBeLessThan(400);
  await page.setViewportSize({ width: 820, height: 1100 });
  for (const name of ["Site", "Files", "Launch"]) {
    await open(name);
    await expectAccessibleEditor(page);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(820);
});

// tests/editor/wording.test.ts reads the words of every field.
test("opening each kind of field changes nothing, and shows no syntax", async ({ onFolder }) => {
  const { page, open, send, read } = await onFolder(
    onlyPages(["/home", "/water-test-kits", "/privacy_policy"], {
      "site.json": `\ufeff${frozenText("site.json").replaceAll("\n", "\r\n")}`,
    }),
  );
  const before = read("site.json");
  const starts = [
    ...["Site details", "Menu and footer", "Shared values", "News", "Inquiry form", "Privacy"].map((name) => [
      "Site",
      name,
    ]),
    ...["Home", "Contact Us", "Water Test Kits"].map((name) => ["Pages", name]),
  ];
  const opened = await page.evaluateHandle(() => new Set());
  const controls = new Set();
  for (const [section, row] of starts) {
    await open(section, row);
    const found = await page.evaluate(async function visit(seen) {
      const all = (selector) => [...document.querySelectorAll(`.panel ${selector}`)];
      const press = (button) => (button.click(), new Promise((resolve) => setTimeout(resolve)));
      for (const fold of all(".fold")) fold.open = true;
      const own = all(":is(input, select, [contenteditable])");
      for (const control of own) control.focus();
      const words = all(":is(label, .label, .help, .row, h2, [contenteditable])").map(
        ({ innerText }) => innerText,
      );
      const result = {
        controls: own.map((control) => control.type ?? "rich text"),
        syntax: words.filter((text) => /[{}"]|\]\(|\*\*|\.json|\b[a-z]+[A-Z][a-z]{2}/.test(text)),
      };
      for (const index of all(".row").keys()) {
        // One entry stands for its list, and one block for its type.
        const next = all(".row")[index];
        const list = next.closest("[data-list]")?.dataset.place.replace(/\d+/g, "");
        const sort = /blocks\W*$/.test(list) ? next.querySelector("strong").textContent : list;
        if (sort && seen.has(sort)) continue;
        seen.add(sort);
        await press(next);
        const inner = await visit(seen);
        Object.assign(result, {
          controls: [...result.controls, ...inner.controls],
          syntax: [...result.syntax, ...inner.syntax],
        });
        await press(all(".trail button").at(-1));
      }
      return result;
    }, opened);
    for (const control of found.controls) controls.add(control);
    expect.soft([...new Set(found.syntax)]).toEqual([]);
  }
  expect([...controls].toSorted().join(", ")).toBe(
    "checkbox, color, date, file, radio, rich text, select-one, tel, text, time",
  );
  expect(await send()).toBe("\n");
  await open("Site", "Site details");
  await page.getByRole("textbox", { name: "Description", exact: true }).fill("Ours.");
  await send();
  expect(read("site.json").toString()).toBe(
    before.toString().replace(/(?<="description": ").*(?=")/, "Ours."),
  );
});

test("running text is edited as it looks, and a block is chosen from the gallery", async ({ onFolder }) => {
  const { open, addBlock, field, page, press, pick, send, read, frame, dialog, button } = await onFolder(
    onlyPages(["/air", "/waterchemistry"]),
  );
  await open("Pages", "Air");
  await addBlock("Text");
  await field("Text").fill("Words.");
  await field("Introduction").pressSequentially("Call ");
  await press("Insert a shared value", page.locator(".rich-text:focus-within"));
  await expectAccessibleEditor(page);
  await pick("contact phone");
  await expect(field("Introduction").locator(".chip")).toHaveText("+230 000 0000");
  await page.keyboard.type(" or see ");
  await page.keyboard.press("ControlOrMeta+k");
  await pick("Total Hardness Water Chemistry");
  await page.keyboard.press("Enter");
  await press("Bulleted list", page.locator(".rich-text:focus-within"));
  await page.keyboard.press("ControlOrMeta+b");
  await page.keyboard.type("> 180 mg/l");
  await expect(frame.getByRole("link", { name: "Total Hardness" })).toBeVisible();

  await open("Pages", "Air");
  await button("Add block").click();
  const gallery = dialog.frameLocator("iframe");
  await expect(gallery.locator(".block-miniature .block").first()).toBeVisible();
  await expectAccessibleEditor(page);
  await gallery.getByRole("button", { name: "Cards", exact: true }).click();
  await press(/^Card 1/);
  await field("Title").fill("Pools");
  await press("Icon");
  await pick("microscope");
  await send();
  expect(JSON.parse(read("pages/air.json").toString()).blocks.slice(-2)).toEqual([
    {
      type: "text",
      intro:
        "Call {{contact.phone}} or see [Total Hardness](/waterchemistry#total-hardness)\n\n- **> 180 mg/l**",
      markdown: "Words.",
    },
    { type: "cards", cards: [{ title: "Pools", icon: "microscope" }] },
  ]);
});

test("entries are duplicated, cut and deleted, and every step can be undone and redone", async ({
  onFolder,
}) => {
  const { open, menu, press, page, send, frame, panel } = await onFolder(onlyPages(["/waterchemistry"]));
  await open("Pages", "Water Chemistry", "Tabs");
  const tabs = frame.getByRole("tab");
  await menu("Actions for pH", "Duplicate");
  await open("Pages", "Water Chemistry", "Tabs", "Solids");
  await menu("More actions", "Delete");
  await menu("Actions for Total Hardness", "Cut");
  await press("Paste here");
  await expect(tabs).toHaveText([
    "pH",
    "pH",
    "Conductivity/Resistivity",
    "Calcium and Magnesium",
    "Total Hardness",
  ]);
  await open("Pages", "Water Chemistry", "Tabs", "pH", "Table");
  await menu("Actions for column 1", "Move right");
  await expect(frame.getByRole("columnheader").first()).toHaveText("What to expect");
  for (let step = 0; step < 5; step++) await page.keyboard.press("ControlOrMeta+z");
  await expect(panel.getByRole("heading", { level: 2 })).toHaveText("Tabs");
  expect(await send()).toBe("\n");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(tabs).toHaveCount(6);
  expect(await send()).not.toMatch(/^-/m);
});

test("a mistake shows at its field while the page follows, and a broken file opens as text", async ({
  onFolder,
}) => {
  const broken = frozenText("pages/air.json").replace('"Air",', '"Air"');
  const { open, field, frame, panel, page, send, upload, button, group } = await onFolder(
    onlyPages(["/home", "/iso"], { "pages/air.json": broken }),
  );
  await open("Pages", "Home", "Banner");
  await field("Heading").fill("");
  await expect(field("Heading")).toHaveAccessibleDescription(/^“Heading” is empty\./);
  await expect(page.getByText("Shown as far as it goes")).toBeVisible();
  await expect(frame.locator("h1")).toHaveText("…");
  await expectAccessibleEditor(page);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(field("Heading")).toHaveText("Results you can act on");

  await page.getByRole("button", { name: "1 mistake" }).click();
  await panel.getByRole("button", { name: "This file has a mistake in its text, on line 3." }).click();
  await panel.getByRole("button", { name: "Line 3: A comma is missing." }).click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type(",");
  await expect(page.locator("#check")).toHaveText("No problems");
  await expect(frame.locator("h1")).toContainText("Air");
  expect(await send()).toBe('pages/air.json\n-  "title": "Air"\n+  "title": "Air",\n');

  await open("Site", "Site details");
  await upload(button("Upload", group("Logo")), "mark.svg", "No drawing");
  await expect(page.getByRole("dialog")).toContainText("mark.svg is damaged");
  await page.keyboard.press("Escape");
  await upload(button("Upload", group("Logo")), "mark.gif", "No drawing");
  await expect(group("Logo")).toContainText("is damaged");
  await open("Pages", "Home");
  await expect(frame.locator("h1")).toHaveText("Results you can act on");
  await expect(page.getByText("Shown as far as it goes")).toBeVisible();
});

test("a phone's photograph is dropped in, upright, small and without its location, and an animation still moves", async ({
  onFolder,
}) => {
  const { open, panel, page, send, read, frame, press, fill } = await onFolder(onlyPages(["/about_us"]));
  const photograph = await sharp(await portrait(4000, 3000, 40, 25))
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: "S", GPSLatitude: "20/1 14/1 0/1" } })
    .toBuffer();
  const drop = (name: string, data: Buffer) =>
    panel.locator(".drop-zone").evaluate(
      (zone, [fileName, encoded]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))], fileName),
        );
        zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, data.toString("base64")],
    );
  await open("Launch", "Add this person");
  await drop("IMG_1.HEIC", Buffer.from("not readable"));
  await expect(page.getByRole("alert")).toContainText("HEIC format of iPhones");
  await press("Close", page.getByRole("dialog"));
  await drop("first try.jpg", await portrait(30, 40, 50, 50));
  await expect(panel).toContainText("first-try.jpg");
  await drop("IMG_2041.JPG", photograph);
  await expect(panel).toContainText("img-2041.jpg");
  await expect(panel.locator(".note")).toContainText("Stand-in.");
  await fill({ Name: "Anna" });
  await expect(panel.locator(".note")).toContainText("Done.");
  await expect(frame.locator(".team img").first()).toHaveAttribute("src", /^blob:/);
  const diff = await send();
  expect(diff).toMatch(/^-.*"placeholder"/m);
  expect(diff).not.toContain("first-try");
  const { width, height, exif } = await sharp(read("media/img-2041.jpg")).metadata();
  expect([(await sharp(photograph).metadata()).exif.length > 0, width, height, exif]).toEqual([
    true,
    1800,
    2400,
    undefined,
  ]);

  const frames = ["red", "blue"].map((background) =>
    sharp({ create: { width: 40, height: 30, channels: 3, background } })
      .png()
      .toBuffer(),
  );
  const moving = await sharp(await Promise.all(frames), { join: { animated: true } })
    .withExif({ IFD3: { GPSLatitudeRef: "S" } })
    .webp()
    .toBuffer();
  await drop("stirring.webp", moving);
  await expect(panel).toContainText("stirring.webp");
  await send();
  const stored = await sharp(read("media/stirring.webp")).metadata();
  expect([(await sharp(moving).metadata()).exif.length > 0, stored.pages, stored.exif]).toEqual([
    true,
    2,
    undefined,
  ]);
});

test("a change on disk is merged or asked about, and unsaved work outlasts the window", async ({
  onFolder,
  context,
}) => {
  const editor = await onFolder(onlyPages(["/air", "/iso"]));
  const { open, fill, page, content, read, dialog } = editor;
  await open("Pages", "Air");
  await fill({ Title: "My air", Description: "Mine." });
  await expect(editor.frame.getByText("Mine.")).toBeVisible();
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(second.getByText("open in another window")).toBeVisible();
  await second.close();
  await page.reload();
  await editor.ready();
  const theirs = frozenText("pages/air.json")
    .replace('"Air"', '"Their air"')
    .replace('"heading": "', "$&Theirs: ");
  writeFileSync(join(content, "pages/air.json"), theirs);
  await page.getByRole("button", { name: "Save" }).click();
  await expect(dialog.getByRole("radio")).toHaveCount(2);
  await expectAccessibleEditor(page);
  await page.keyboard.press("Escape");
  await expect(page.locator(".status")).toHaveText("Nothing was saved.");
  expect(read("pages/air.json").toString()).toBe(theirs);
  await page.getByRole("button", { name: "Save" }).click();
  await expect(dialog.getByRole("radio", { name: "Yours My air" })).toBeVisible();
  await dialog.getByRole("radio", { name: "Theirs Their air" }).check();
  await editor.submit("Keep these");
  await expect(page.locator(".status")).toHaveText("Saved 1 file.");
  expect(read("pages/air.json").toString()).toBe(theirs.replace(/(?<="description": ").*(?=")/, "Mine."));
});

test("a site's own block needs no editor code, and newer schemas are noticed", async ({
  onFolder,
  faults,
}) => {
  const { open, frame, field, page, send, addBlock, fill } = await onFolder(onlyPages(["/air"]), (root) => {
    addOwnBlock(root);
    writeFiles(root, { "schemas/page.schema.json": '{ "properties": { "hologram": {} } }' });
  });
  await expect(page.getByRole("alert")).toContainText("This editor is older than the site");
  await open("Pages", "Own");
  await frame.getByRole("button", { name: "Reveal" }).click();
  await expect(field("Button")).toBeFocused();
  await page.keyboard.type(" it");
  await expect(frame.getByRole("button", { name: "Reveal it" })).toBeVisible();
  expect(await send()).toBe('pages/own.json\n-      "button": "Reveal",\n+      "button": "Reveal it",\n');
  // No other site is ever loaded into the editor.
  await expectFault(faults, /calendar\.example\.com/);
  await open("Pages", "Air");
  await addBlock("Spoiler");
  await fill({ Button: "Open up" });
  await addBlock("Note");
  await fill({ Text: "Inside." });
  await expect(frame.getByRole("button", { name: "Open up" })).toBeVisible();
});

test("all that is left to translate is one warning, which leads to where it is settled", async ({
  onFolder,
}) => {
  const { page, panel, press, fill, checked, send } = await onFolder(
    onlyPages(["/home"], {
      "site.json": inFrenchToo(),
      "media/fr/logo.svg": frozenText("media/logo.svg"),
      "translations/fr/pages/home.json": {
        texts: [
          { source: "Results you can act upon", translation: "Des résultats" },
          { source: "Xyzzy 12", translation: "Xyzzy 13" },
        ],
        files: [{ source: "media/logo.svg", translation: "media/fr/logo.svg", version: "000000" }],
      },
    }),
  );
  await checked();
  // The other is about the figures.
  await expect(page.locator("#check")).toHaveText("2 warnings");
  await page.locator("#check").click();
  await expect(panel.locator(".row")).toHaveText([/differ in their figures.*Home \(Français\) › /]);
  await press("Bring them up to date");
  await fill({ "Results you can act on (Français)": "Des résultats pour décider" });
  await press("It is still right", panel.locator(".group", { hasText: "logo.svg was replaced" }));
  await expect(panel).not.toContainText("was replaced");
  const change = await send();
  expect(change).toMatch(/^\+.*"source": "Results you can act on"/m);
  expect(change).toMatch(/^\+.*"version": "(?!0{6})\w{6}"/m);
});

test("a deleted page's picture takes its French version along, unless that stands for another too", async ({
  onFolder,
}) => {
  const names = ["old", "older", "fr/old", "fr/shared"].map((name) => `media/${name}.svg`);
  const [old, older, french, shared] = names;
  const kept = { source: "media/logo.svg", translation: shared };
  const { page, open, menu, dialog, submit, checked, press, send, read, content } = await onFolder(
    onlyPages([], {
      "pages/home.json": pageWith([{ type: "text", markdown: "See [this](/gone)." }], { title: "Home" }),
      "pages/gone.json": pageWith([{ type: "text", markdown: "Words." }], { title: "Gone", picture: old }),
      "site.json": inFrenchToo(),
      ...Object.fromEntries(names.map((name) => [name, frozenText("media/logo.svg")])),
      "translations/fr/site.json": {
        files: [{ source: old, translation: french }, { source: older, translation: shared }, kept],
      },
    }),
  );
  await open("Pages", "Gone");
  await menu("More actions", "Delete the page");
  await expect(dialog.getByRole("listitem").filter({ hasText: "Home" }).first()).toBeVisible();
  await submit("Delete the page");
  await checked();
  await page.locator("#check").click();
  await press("Delete all that is unused");
  await send();
  expect(existsSync(join(content, "pages/gone.json"))).toBe(false);
  expect(names.filter((name) => existsSync(join(content, name)))).toEqual([shared]);
  expect(JSON.parse(read("translations/fr/site.json").toString())).toEqual({ files: [kept] });
});
