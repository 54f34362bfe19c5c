import { readFileSync } from "node:fs";
import writeExcelFile from "write-excel-file/universal";
import { testing } from "../support/catalogue.ts";
import { pageWith } from "../support/content.ts";
import { withSettings } from "../support/editing.ts";
import { manyTests, sheetHeadings } from "../support/many-tests.ts";
import { onlyPages } from "../support/only-pages.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, inFrenchToo, test, withEditor } from "./support/editor.ts";
import { holdBack, hydrated, mainScript, open, phone } from "./support/test.ts";

const site = withSettings(
  inFrenchToo(),
  `"prices": { "currency": "MUR", "note": "excl. VAT" }, "accreditations": [${JSON.stringify(testing)}]`,
);

const inFrench = (pairs: Record<string, string>) => ({
  "translations/fr/catalogue.json": {
    texts: Object.entries(pairs).map(([source, translation]) => ({ source, translation })),
  },
});

const cataloguePage = { "pages/services.json": pageWith([{ type: "catalogue" }], { title: "Services" }) };

test("300 tests go in through the editor, get 5 % dearer, are proposed, and read well on a phone in both languages", async ({
  page,
  onGitHub,
  ownSite,
}) => {
  test.slow();
  const editor = await onGitHub(onlyPages(["/air"], { "site.json": withEditor(site) }));
  const { dialog, panel } = editor;
  await editor.start();
  await editor.section("Tests");
  const own = sheetHeadings.with(0, "Our ref.").with(6, "Tariff");
  const rows = [["Price list"], [], own, ...manyTests(300, ["Water", "Food"])];
  const workbook = await (await writeExcelFile(rows).toBlob()).arrayBuffer();
  await editor.upload(editor.button("Import a spreadsheet"), "prices.xlsx", new Uint8Array(workbook));
  await expect(dialog).toContainText('Row 29, column C (Sector): The site has no sector called "Food".');
  await dialog.getByLabel("Code", { exact: true }).selectOption("0");
  await dialog.getByLabel("Price", { exact: true }).selectOption("6");
  await dialog.getByLabel(/^Add "Food"/).check();
  await expect(dialog).toContainText("300 added, 0 changed, 0 deleted");
  await expectAccessible(page);
  await editor.submit("Import");
  expect((await editor.send("Add our price list")).match(/^\+ +\{ "code": "T-/gm)).toHaveLength(300);

  await panel.getByLabel(/^Select all/).check();
  await editor.press("Change prices");
  await editor.fill({ Percentage: "5", "In steps of": "1" }, dialog);
  await expect(dialog).toContainText("270 prices to change. Left as they are: 30 in words");
  await editor.submit("Change prices");
  await page.getByRole("button", { name: "Propose", exact: true }).click();
  await expect(dialog).toContainText("270 prices change by +5 % to +5.1 %.");
  await expect(dialog).toContainText("T-0002 Nitrate in drinking water: Rs 450 → Rs 473 (+5.1 %)");
  await page.keyboard.press("Escape");
  const diff = (await editor.send("Raise the prices by 5 %"))
    .split("\n")
    .filter((line) => /^[-+]/.test(line));
  expect(diff).toHaveLength(2 * 270);
  expect(diff).toContain(diff[0].replace("-", "+").replace('"price": 400', '"price": 420'));

  const merged = (file: string) => JSON.parse(editor.github.git("show", `main:content/${file}`));
  const { url } = await ownSite({
    pages: ["/services", "/services/water_testing", "/waterchemistry", "/watermicrobiology"],
    files: {
      "site.json": { ...merged("site.json"), editor: undefined },
      "catalogue.json": merged("catalogue.json"),
      ...cataloguePage,
      "pages/services/water_testing.json": pageWith([{ type: "tabs", sector: "Water" }]),
      ...inFrench({ "Lead in pool water": "Plomb en piscine", "excl. VAT": "hors TVA" }),
    },
  });
  await page.setViewportSize(phone);
  for (const [prefix, row, note] of [
    ["", /^Lead in pool water Not accredited.*Rs.1,838/, "Prices excl. VAT. Where no turnaround is shown"],
    ["/fr", /^Plomb en piscine Hors accréditation.*1.838.Rs/, "Prix hors TVA."],
  ] as const) {
    await open(page, `${url}${prefix}/services`);
    for (const first of [
      page.getByRole("main").getByRole("searchbox"),
      page.locator(".test-row").nth(1),
      page.getByText(note),
    ])
      await expect(first).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#test-t-0028")).toHaveText(row);
    const edges = await page
      .locator(".test-row-price dd")
      .evaluateAll((all) => all.map((price) => Math.round(price.getBoundingClientRect().right)));
    expect([edges.length, new Set(edges).size]).toEqual([300, 1]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
  }

  // Rows that have been seen are taller than the list takes the others to be.
  for (const number of [5, 25, 75, 125, 175])
    await page.locator(".test-row[id]").nth(number).scrollIntoViewIfNeeded();
  await page.locator("#test-t-0090").evaluate((row) => row.scrollIntoView({ block: "center" }));
  await page
    .getByRole("banner")
    .getByRole("link", { name: /Example/ })
    .click();
  await expect(page).toHaveURL(/\/fr\/home$/);
  await page.goBack();
  await expect(page.locator("#test-t-0090")).toBeInViewport();

  await open(page, `${url}/services/water_testing#test-t-0010`);
  await expect(page.getByRole("tablist").first().getByRole("tab")).toHaveCount(2);
  await expect(page.locator("#test-t-0010")).toBeInViewport();
  for (const code of ["0010", "0007"]) await page.locator(`#test-t-${code} button`).click();
  await page.getByRole("link", { name: "Your quotation: 2" }).click();
  await page.getByLabel("Samples: Arsenic in drinking water").fill("2");
  await expect(page.locator(".item-terms")).toHaveText([
    /^on request · Accredited \(ISO/,
    "Rs 735 · Not accredited",
  ]);
  await expect(page.locator(".guide-total")).toContainText(
    "Guide total: Rs 1,470 excl. VAT. Not included, as no fixed price is listed: Chloride in drinking water",
  );
});

test("the table is sorted, typed in and pasted into, and its export comes back unchanged", async ({
  page,
  onFolder,
}) => {
  const tests = manyTests(600, ["Water"]).map(([code, name, sector]) => ({ code, name, sector }));
  const editor = await onFolder({ "site.json": site, "catalogue.json": { tests } });
  const { panel } = editor;
  const cell = (label: string) => panel.getByLabel(label, { exact: true });
  await editor.section("Tests");
  await panel.getByRole("searchbox").fill("T-000");
  await editor.press(/^Code$/);
  await editor.press(/^Code$/);
  await expect(panel.getByLabel(/^Code: /).first()).toHaveValue("T-0009");

  await cell("Price: Mercury in drinking water").pressSequentially("1.250");
  await page.keyboard.press("Enter");
  await expect(panel.getByRole("alert")).toContainText('"1.250" can be 1250 or 1.25.');
  await expectAccessible(page);
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await expect(cell("Price: Cadmium in drinking water")).toBeFocused();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("Rs 1,250\tno\r\n\t\r\non request\ttesting\r\n"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(cell("Price: Zinc in drinking water")).toHaveValue("on request");
  await editor.send();
  expect(JSON.parse(editor.read("catalogue.json").toString()).tests.slice(5, 9)).toEqual([
    { ...tests[5], price: "on request", accredited: "testing" },
    tests[6],
    { ...tests[7], price: 1250, accredited: false },
    { ...tests[8], price: 1.25 },
  ]);

  const [download] = await Promise.all([page.waitForEvent("download"), editor.press("Export to Excel")]);
  await editor.upload(
    editor.button("Import a spreadsheet"),
    "tests.xlsx",
    readFileSync(await download.path()),
  );
  await expect(editor.dialog).toContainText("0 added, 0 changed, 0 deleted, 643 unchanged");
});

test("what is typed in the catalogue is in the address, follows it, forgives a slip and outlasts a change of language", async ({
  page,
  ownSite,
}) => {
  const tests = [
    { code: "A", name: "Arsenic", sector: "Water", accredited: true },
    { code: "B", name: "Copper", sector: "Water", accredited: false },
  ];
  const { url } = await ownSite({
    pages: ["/services"],
    files: {
      "site.json": site,
      "catalogue.json": { tests },
      "pages/services.json": pageWith([
        { type: "catalogue" },
        { type: "text", markdown: "[Start again](/services)" },
      ]),
      ...inFrench({ Copper: "Cuivre" }),
    },
  });
  const [box, names] = [
    page.getByRole("main").getByRole("searchbox"),
    page.locator(".test-row:visible .card-title"),
  ];
  await open(page, `${url}/services`);
  await box.pressSequentially("arsnic");
  await expect(page.getByRole("main").getByRole("status")).toContainText("“arsenic” instead");
  await expect(names).toHaveText(["Arsenic"]);
  await expect(page).toHaveURL(/\?q=arsnic$/);
  await page.getByRole("link", { name: "Start again" }).click();
  await expect(box).toHaveValue("");
  await page.goBack();
  await expect(box).toHaveValue("arsnic");

  for (const [typed, language, found] of [
    ["copper", "Français", "Cuivre"],
    ["cuivre", "English", "Copper"],
  ]) {
    await box.fill(typed);
    await page.getByRole("link", { name: language }).first().click();
    await expect(page.getByRole("link", { name: language })).toHaveCount(0);
    await hydrated(page);
    await expect(box).toHaveValue(typed);
    await expect(names).toHaveText([found]);
  }

  await box.fill("");
  await expect(page.getByLabel("Standard", { exact: true })).toHaveCount(0);
  await page.getByLabel("Accreditation", { exact: true }).selectOption("Not accredited");
  await expect(page).toHaveURL(/\?accredited=no$/);
  await expect(names).toHaveText(["Copper"]);
});

test("Back and a reload return to the same row of a long list, unless the visitor has scrolled on", async ({
  page,
  ownSite,
}) => {
  const tests = manyTests(200, ["Water"]).map(([code, name, sector]) => ({
    code,
    name,
    sector,
    sample: "500 ml in a clean bottle, which is kept cold and in the dark all the way to the laboratory",
  }));
  const { url } = await ownSite({
    pages: ["/services"],
    files: { "site.json": site, "catalogue.json": { tests }, ...cataloguePage },
  });
  /** The row in the middle of the window, once the rows around it are drawn. */
  const middleRow = () =>
    page.evaluate(async () => {
      for (let frames = 0; frames < 10; frames++) await new Promise(requestAnimationFrame);
      return document.elementFromPoint(innerWidth / 2, innerHeight / 2)?.closest("li")?.id;
    });
  const scrollToRow = async (code: string) => {
    await page.getByText(code).evaluate((cell) => cell.scrollIntoView({ block: "center" }));
    return middleRow();
  };
  await page.setViewportSize(phone);
  await open(page, `${url}/services`);
  const left = await scrollToRow("T-0150");
  expect(left).toMatch(/^test-t-01[45]/);
  await page.locator(".site-header a[href='/home']").first().click();
  await expect(page.locator(".catalogue")).toHaveCount(0);
  await page.goBack();
  await page.locator(".catalogue").waitFor();
  expect(await middleRow()).toBe(left);
  await page.reload();
  await hydrated(page);
  expect(await middleRow()).toBe(left);

  const release = await holdBack(page, mainScript);
  await page.reload({ waitUntil: "commit" });
  await page.getByText("T-0200").waitFor({ state: "attached" });
  const scrolledTo = await scrollToRow("T-0050");
  release();
  await hydrated(page);
  expect(await middleRow()).toBe(scrolledTo);
});

test("the launch checklist leads from a claim to the site's accreditations, and on to a page that shows them", async ({
  onFolder,
}) => {
  const tests = [{ name: "Arsenic", sector: "Water", accredited: true }];
  const editor = await onFolder({ "site.json": inFrenchToo(), "catalogue.json": { tests } });
  await editor.open("Launch", "Tests are marked as accredited");
  await expect(editor.button("Add accreditation")).toBeInViewport();
  await editor.press("Add accreditation");
  await editor.fill({ Standard: "ISO/IEC 17025:2017" });
  await editor.open("Launch", "No page shows the accreditations");
  await editor.addBlock("Accreditations");
  await editor.section("Launch");
  await editor.checked();
  await expect(editor.panel).toContainText("lacks its accrediting body");
  await expect(editor.panel).not.toContainText("No page shows");
});
