import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test } from "vitest";
import { createSearch } from "../../src/client/search.ts";
import { compareVersions } from "../../src/core/changes/compare.ts";
import { changesReport } from "../../src/core/changes/report.ts";
import { withRowAsPage } from "../../src/core/lab/table/table-edits.ts";
import { writtenTests } from "../../src/core/lab/table/written-tests.ts";
import { withValue } from "../../src/core/json-text/edits.ts";
import { rewriteFile, textIn } from "../../src/core/edit/files.ts";
import { searchIndex } from "../../src/core/site/search-index.ts";
import { Sheet } from "../../src/form-markup/lab/sheet.tsx";
import { parseRecord } from "../../src/model/inquiry/record.ts";
import { guideTotal } from "../../src/model/inquiry/guide-total.ts";
import { itemText } from "../../src/model/inquiry/letter.ts";
import { refreshItems, withTerms } from "../../src/model/inquiry/offers.ts";
import { isItemFor } from "../../src/ui/lab/quotation.ts";
import { mergeOne } from "../editor/support/merging.ts";
import { labSite, lead, nitrite, rowsFile, siteWith, words } from "../support/catalogue.ts";
import { load, pageWith, siteOf } from "../support/content.ts";
import { bytesOf, definitions, loadBytes } from "../support/editing.ts";
import { smallText } from "./small-site.ts";

const inFrench = {
  "site.json": siteWith({ translations: [{ language: "fr", name: "Français" }] }),
  "translations/fr/catalogue.json": {
    texts: [
      { source: "Lead", translation: "Plomb" },
      { source: "on request", translation: "sur demande" },
      { source: "excl. VAT", translation: "hors TVA" },
    ],
  },
};

const plain = (text: string) => text.replace(/\s/g, " ");
const messagesOf = async (overrides, severity = "error") =>
  (await load(labSite(overrides))).problems
    .filter((each) => each.severity === severity)
    .map(({ message }) => message);
const linking = (link: string) => ({
  "pages/contact.json": pageWith([{ type: "text", markdown: `[It](${link})` }, { type: "inquiry-form" }]),
});

describe("a row", () => {
  test("is listed in the catalogue and under its sector's tabs, and on no other page", async () => {
    const { pages } = await siteOf(labSite());
    expect(
      pages
        .get("/home")
        .catalogue.map(({ name }) => name)
        .slice(-2),
    ).toEqual(["Nitrite", "Lead"]);
    expect(pages.get("/water").rows.map(({ code }) => code)).toEqual(["W-001", "007"]);
    expect(pages.get("/water").blocks[0].tabs.map(({ label }) => label)).toEqual(["Pool", "Water chemistry"]);
    expect(JSON.stringify(pages.get("/pool"))).not.toContain("Nitrite");
  });

  test("keeps its sector's block on a page that has no tab, unless it is a draft", async () => {
    const blocksWith = async (draft: boolean) =>
      (
        await siteOf(
          labSite({
            "catalogue.json": rowsFile(lead, { name: "Salt", sector: "Food", draft }),
            "pages/water.json": pageWith([...words, { type: "tabs", sector: "Food" }]),
          }),
        )
      ).pages.get("/water").blocks.length;
    expect([await blocksWith(false), await blocksWith(true)]).toEqual([2, 1]);
  });

  test("is found by its name and its code, however many share a page", async () => {
    const rows = [1, 2, 3, 4, 5].map((each) => ({
      code: `Z-${each}`,
      name: `Zinc ${each}`,
      sector: "Water",
    }));
    const search = createSearch(
      searchIndex(await siteOf(labSite({ "catalogue.json": rowsFile(nitrite, ...rows) }))),
      "",
    );
    expect(search("zinc").results).toHaveLength(5);
    expect(search("W-001").results[0].href).toBe("/water#test-w-001");
  });

  test("can be linked to wherever it is listed", async () => {
    for (const link of ["/water#test-w-001", "/home#test-007", "/home#test-p-2"])
      expect(await messagesOf(linking(link))).toEqual([]);
    expect(await messagesOf(linking("/water#test-w-002"))).toEqual([
      'The page "/water" has no place called "#test-w-002".',
    ]);
  });

  test("shares its name in links with no other part of a page", async () => {
    const [titled, list] = [
      { ...words[0], title: "Test 007" },
      { type: "tabs", sector: "Water" },
    ];
    const on = (blocks: object[]) => messagesOf({ "pages/water.json": pageWith(blocks) });
    expect(await on([titled, list])).toEqual([
      'A test in this list and an earlier part of the page are both called "test-007" in links.',
    ]);
    expect(await on([list, titled, { type: "catalogue" }])).toEqual([]);
  });

  test("needs a code or a name of its own", async () => {
    const twice = (row: object) =>
      messagesOf({ "catalogue.json": rowsFile(nitrite, { name: "Salt", sector: "Food" }, row) });
    expect(await twice({ ...lead, code: "w 001" })).toEqual([
      'The test "Nitrite" has the code "W-001" already.',
    ]);
    expect(await twice({ ...lead, code: "P-2" })).toEqual([
      'The test "Chlorine" has the code "P-2" already.',
    ]);
    expect(await twice({ name: "Salt", sector: "Food" })).toEqual([
      'This sector has a test called "Salt" already.',
    ]);
    expect(await twice({ name: "Salt", sector: "Water" })).toEqual([]);
  });

  test("in a broken file is not held against a link to it", async () => {
    const { problems } = await load(
      labSite({ ...linking("/water#test-w-001"), "catalogue.json": rowsFile({ ...nitrite, code: 1 }, lead) }),
    );
    expect(problems.filter(({ severity }) => severity === "error").map(({ file }) => file)).toEqual([
      "content/catalogue.json",
    ]);
  });

  test("is known by its code when two people change the catalogue at once", () => {
    const [dearer, salt] = [
      { ...nitrite, price: 1313 },
      { code: "F-1", name: "Salt", sector: "Food" },
    ];
    const versions = [
      rowsFile(nitrite, lead),
      rowsFile(dearer, lead),
      rowsFile(salt, { ...nitrite, turnaround: "2 days" }),
    ];
    const { text, questions } = mergeOne("catalogue.json", versions);
    expect([JSON.parse(text).tests, questions]).toEqual([[salt, { ...dearer, turnaround: "2 days" }], []]);
  });

  test("warns when no page lists it", async () => {
    const unlisted = { "pages/home.json": pageWith(words), "pages/water.json": null };
    expect(await messagesOf(unlisted, "warning")).toContain(
      'No page lists the tests of the sector "Water" that have no page.',
    );
  });

  test("that is given a page keeps its place in a list, its links and its translation", async () => {
    const before = bytesOf(labSite({ ...inFrench, ...linking("/water#test-007") }));
    const listed = (await loadBytes(before)).site.offers.find(({ code }) => code === "007");
    const row = writtenTests(before, definitions).at(-1);
    const moved = withRowAsPage(before, row, { route: "/lead", description: "A metal." }, definitions);
    const { site } = await loadBytes(
      rewriteFile(moved, "pages/lead.json", (text) => withValue(text, ["blocks"], words)),
    );
    const item = { id: listed.id, name: "An older name", count: "2" };
    expect(refreshItems([item], site.offers)).toMatchObject([{ id: "/lead", name: "Lead", count: "2" }]);
    expect(isItemFor(item, site.pages.get("/lead").askables[""])).toBe(true);
    expect(site.pages.get("/lead").test).toMatchObject({
      turnaround: "5 days or less",
      accredited: "testing",
    });
    expect(textIn(moved, "pages/contact.json")).toContain("[It](/lead)");
    expect(site.translations()[0].pages.get("/lead").test.name).toBe("Plomb");
  });
});

describe("a price", () => {
  const pricesIn = (site) => site.tests.filter(({ listedAt }) => listedAt).map(({ price }) => plain(price));

  test("that is a number is shown in each language's form, is never rounded, and needs no translation", async () => {
    const rows = [1312.5, 0.125, "{{lab.fee}}"].map((price, index) => ({
      ...nitrite,
      code: `1.${index}0`,
      price,
    }));
    const { site, languages } = await load(
      labSite({
        ...inFrench,
        "constants.json": { ...JSON.parse(smallText("constants.json")), lab: { days: "5 days", fee: 2000 } },
        "catalogue.json": rowsFile(nitrite, lead, ...rows),
      }),
    );
    expect(pricesIn(site)).toEqual(["Rs 1,250", "on request", "Rs 1,312.50", "Rs 0.125", "Rs 2,000"]);
    expect(pricesIn(site.translations()[0])).toEqual([
      "1 250 Rs",
      "sur demande",
      "1 312,50 Rs",
      "0,125 Rs",
      "2 000 Rs",
    ]);
    expect(
      site
        .translations()[0]
        .tests.filter(({ listedAt }) => listedAt)
        .at(-1).code,
    ).toBe("1.20");
    const missing = languages[0].texts.filter(
      ({ file, state }) => file === "catalogue.json" && state === "missing",
    );
    expect(missing.map(({ field }) => field)).toEqual(["name", "turnaround"]);
  });

  test("warns without a currency, and cannot be negative", async () => {
    expect(await messagesOf({ "site.json": siteWith({ prices: undefined }) }, "warning")).toContain(
      "The site has no currency, so prices that are numbers are shown without one.",
    );
    expect(await messagesOf({ "catalogue.json": rowsFile({ ...nitrite, price: -1 }) })).toEqual([
      '"price" cannot be -1.',
    ]);
  });

  test("counts in a total that names what it leaves out, for the visitor and for the staff", async () => {
    const [{ offers, shared }] = (await siteOf(labSite(inFrench))).translations();
    const list = (...counts: [string, string?][]) =>
      withTerms(
        refreshItems(
          counts.map(([code, count]) => ({ id: `/#test-${code}`, name: "", count })),
          offers,
        ),
        offers,
      );
    const total = (items, isForStaff?) => guideTotal(items, shared.inquiry, isForStaff)?.replace(/\s/g, " ");
    expect(total(list(["w-001", "3"]))).toBe("Total indicatif : 3 750 Rs hors TVA");
    expect(total(list(["007"]))).toBeUndefined();
    expect(total(list(["w-001"], ["007"]))).toBe(
      "Total indicatif : 1 250 Rs hors TVA. Non compris, faute de prix fixe : Plomb",
    );
    expect(total(list(["w-001"], ["007"]), true)).toBe(
      "Guide total: Rs 1,250 excl. VAT. Not included, as no fixed price is listed: Lead",
    );
    expect(list(["w-001", "3"], ["007"]).map((item) => plain(itemText(item, shared.inquiry)))).toEqual([
      "W-001: Nitrite – Samples: 3 – Rs 1,250 · Not accredited",
      "007: Lead – on request · Accredited (ISO/IEC 17025:2017, ABC T 1)",
    ]);
  });

  test("and the mark are on the sheet, from what the request has stored", async () => {
    const { offers, shared } = await siteOf(labSite());
    const items = withTerms([{ id: "/#test-w-001", name: "Nitrite" }], offers);
    const record = parseRecord(JSON.parse(JSON.stringify({ form: "inquiry", language: "en", items })));
    const sheet = createElement(Sheet, {
      site: shared,
      wording: shared.inquiry,
      offers,
      record,
      reference: "R",
    });
    expect(plain(renderToStaticMarkup(sheet))).toContain("<td>Nitrite Rs 1,250 · Not accredited</td>");
  });

  test("that a list has stored is never shown once its test is withdrawn", async () => {
    const { offers } = await siteOf(labSite());
    const [item] = withTerms([{ id: "/#test-gone", name: "Gone", terms: "Rs 5", amount: 5 }], offers);
    expect([item.terms, item.amount]).toEqual([undefined, undefined]);
  });
});

test("a reviewer reads each changed row on a line, under the range of the prices", async () => {
  const rows = (factor: number) =>
    [1, 2, 3, 4, 5].map((each) => ({ ...nitrite, code: `N-${each}`, price: each * 100 * factor }));
  const before = await load(labSite({ ...inFrench, "catalogue.json": rowsFile(lead, nitrite, ...rows(1)) }));
  const slipped = rows(1.05).with(4, { ...rows(1)[4], price: 52.5 });
  const after = await load(
    labSite({
      ...inFrench,
      "translations/fr/catalogue.json": JSON.stringify(inFrench["translations/fr/catalogue.json"]).replace(
        "Plomb",
        "Plomb total",
      ),
      "catalogue.json": rowsFile({ ...lead, accredited: false }, ...slipped, {
        name: "Salt",
        sector: "Food",
      }),
    }),
  );
  const report = changesReport(compareVersions(before, after), "").replaceAll("\u00a0", " ");
  expect(report.split("\n").filter((line) => /^(###|[-+@])/.test(line))).toEqual([
    "### Site-wide: Catalogue",
    "@@ prices in short @@",
    "+ 5 prices change by −89.5 % to +5 %.",
    "+ Lowest: N-5 Nitrite: Rs 500 → Rs 52.50 (−89.5 %)",
    "+ Highest: N-4 Nitrite: Rs 400 → Rs 420 (+5 %)",
    "@@ deleted: 1 test @@",
    "- W-001 | Nitrite | Water | Rs 1,250 | not accredited",
    "@@ added: 1 test @@",
    "+ Salt | Food",
    "@@ prices @@",
    "+ N-1 Nitrite: Rs 100 → Rs 105 (+5 %)",
    "+ N-2 Nitrite: Rs 200 → Rs 210 (+5 %)",
    "+ N-3 Nitrite: Rs 300 → Rs 315 (+5 %)",
    "+ N-4 Nitrite: Rs 400 → Rs 420 (+5 %)",
    "+ N-5 Nitrite: Rs 500 → Rs 52.50 (−89.5 %)",
    "@@ test “007 Lead” › accredited @@",
    "- accredited (testing)",
    "+ not accredited",
    "### Site-wide: Catalogue (fr)",
    "@@ test “007 Plomb total” › name @@",
    "- Plomb",
    "+ Plomb total",
    "### Also affected",
  ]);
});
