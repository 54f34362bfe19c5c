import { diffLines } from "diff";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { jsonIn, textIn } from "../../src/core/edit/files.ts";
import { withLikelyColumns } from "../../src/core/lab/spreadsheet/headings.ts";
import { readSheets, writeSheet } from "../../src/core/lab/spreadsheet/sheet-file.ts";
import { sheetsWithTests } from "../../src/core/lab/spreadsheet/sheet-rows.ts";
import { changedPrice, priceEdits, withCells } from "../../src/core/lab/table/table-edits.ts";
import { withTestEdits } from "../../src/core/lab/table/write-tests.ts";
import { writtenTests } from "../../src/core/lab/table/written-tests.ts";
import { imported, labSite, lead, nitrite, rowsFile, siteWith } from "../support/catalogue.ts";
import { frozenContent } from "../support/content.ts";
import { bytesOf, changedFiles, definitions, loadBytes } from "../support/editing.ts";

const site = bytesOf(labSite());
const testsIn = (files) => writtenTests(files, definitions);
const rowsIn = (files) => JSON.parse(textIn(files, "catalogue.json")).tests;
const exported = async (files = site) => Buffer.from(await writeSheet(testsIn(files), "csv")).toString();
const typed = (files, name: string, column: string, text: string) =>
  withCells(
    files,
    [{ test: testsIn(files).find(({ cells }) => cells.name === name), cells: [[column, text]] }],
    definitions,
  );

const changedLines = (before, after) =>
  changedFiles(before, after).flatMap((path) =>
    diffLines(textIn(before, path), textIn(after, path)).flatMap(({ added, removed, value }) =>
      added || removed
        ? value
            .trimEnd()
            .split("\n")
            .map((line) => `${path} ${added ? "+" : "-"}${line.trim()}`)
        : [],
    ),
  );

describe("an export", () => {
  test.each(["xlsx", "csv"])("as %s that is imported unchanged changes no byte", async (format) => {
    for (const files of [site, bytesOf(frozenContent())]) {
      const result = await imported(files, await writeSheet(testsIn(files), format));
      expect([result.faults, result.leftOut, result.unchanged]).toEqual([[], [], testsIn(files).length]);
      expect(result.files).toBe(files);
    }
  });

  test("has no text that is a formula", async () => {
    const names = ["=1+1", "+SUM(A1)", "-20 °C", "@x", "'=kept"];
    const files = bytesOf(
      labSite({
        "catalogue.json": rowsFile(
          ...names.map((name, index) => ({ code: `C${index}`, name, sector: "Food" })),
        ),
      }),
    );
    const csv = await exported(files);
    for (const name of names) expect(csv).toContain(`,"'${name}",`);
    expect((await imported(files, csv)).files).toBe(files);
    const parts = unzipSync(await writeSheet(testsIn(files), "xlsx"));
    expect(strFromU8(parts["xl/worksheets/sheet1.xml"])).not.toContain("<f>");
  });

  test.each([
    [
      "a row",
      ",1250,",
      ",1300,",
      [
        `catalogue.json -${JSON.stringify(nitrite)},`,
        `catalogue.json +${JSON.stringify({ ...nitrite, price: 1300 })},`,
      ],
    ],
    ["a tab", "Rs 900", "950", ['pages/pool.json -"price": "Rs 900"', 'pages/pool.json +"price": 950']],
    ["a tab that lacks the fact", ",A bottle,,", ",A bottle,75,", ['pages/pool.json +"price": 75,']],
    ["a tab that lacks a code", ",pH (Pool)", "P-1,pH (Pool)", ['pages/pool.json +"code": "P-1",']],
    ["a page's name", ",Pool,", ",Spa,", ['pages/pool.json +"name": "Spa",']],
  ])("with one cell changed, of %s, changes one line", async (_, from, to, lines) => {
    expect(changedLines(site, (await imported(site, (await exported()).replace(from, to))).files)).toEqual(
      lines,
    );
  });

  test("keeps a shared value, and leaves out a cell that would part from it", async () => {
    const kept = await imported(site, (await exported()).replace("5 days or less", "at most 5 days"));
    expect(rowsIn(kept.files)[1].turnaround).toBe("at most {{lab.days}}");
    const parted = await imported(site, (await exported()).replace("5 days or less", "15 days or less"));
    expect(parted.files).toBe(site);
    expect(parted.leftOut).toEqual([
      expect.stringMatching(/^Row 7, column E \(Turnaround\): "5 days" is the shared value/),
    ]);
  });

  test("does not undo what was edited since", async () => {
    const sheet = (await exported())
      .replace("on request", "800")
      .replace("Rs 900", "950")
      .replace("W-001,Nitrite", "W-001,Nitrites");
    const edited = typed(typed(site, "Nitrite", "price", "1400"), "Lead", "price", "700");
    const result = await imported(edited, sheet);
    expect(rowsIn(result.files)).toMatchObject([{ name: "Nitrites", price: 1400 }, { price: 700 }]);
    expect(textIn(result.files, "pages/pool.json")).toContain('"price": 950');
    expect(result.leftOut).toEqual([
      'Row 6, column G (Price): The site has been changed to "1400" since the export, and that stays.',
      'Row 7, column G (Price): The sheet says "800", but the site has been changed to "700" since the export.',
    ]);
    expect(
      rowsIn((await imported(edited, sheet, { overwrites: true })).files).map(({ price }) => price),
    ).toEqual([1400, 800]);
  });

  test("does not bring back a test that was deleted since, or one under its earlier code", async () => {
    const sheet = await exported();
    const deleted = bytesOf(labSite({ "catalogue.json": rowsFile({ ...lead, code: "008" }) }));
    const result = await imported(deleted, sheet);
    expect([result.files === deleted, result.leftOut.length]).toEqual([true, 2]);
  });

  test("takes a new code for the same test, a copied row for a new one, and 7 for 007", async () => {
    const sheet = await exported();
    const line = sheet.split("\r\n").find((each) => each.startsWith("W-001"));
    const copy = line.replace("W-001,Nitrite", "W-002,Nitrate");
    const { files } = await imported(
      site,
      sheet.replace(line, `${copy}\r\n${line.replace("W-001", "W-100")}`).replace("007,", "7,"),
    );
    expect(rowsIn(files).map(({ code, name }) => `${code} ${name}`)).toEqual([
      "W-100 Nitrite",
      "007 Lead",
      "W-002 Nitrate",
    ]);
  });
});

describe("a sheet of the laboratory's own", () => {
  const clean = "Code,Name,Sector,Price,Accredited\n010,Crème,Food,1250.5,Yes\nF-2,Salt,Food,on request,No\n";
  const wanted = [
    { code: "010", name: "Crème", sector: "Food", price: 1250.5, accredited: true },
    { code: "F-2", name: "Salt", sector: "Food", price: "on request", accredited: false },
  ];

  test.each([
    ["clean", clean],
    [
      "with a title, empty rows and the headings again",
      `Prices, 2027\n\n${clean.replace("\nF-2", "\n,,,,\nCode,Name,Sector,Price,Accredited\nF-2")}\n\n`,
    ],
    [
      "with other letter case and spaces",
      clean
        .replace(/^.*/, (line) => line.toUpperCase().replaceAll(",", " , "))
        .replaceAll("Food", " FOOD")
        .replace("Yes", "yes"),
    ],
    [
      "with semicolons and a French number",
      `A list, of sorts\r\n${clean.replaceAll(",", ";").replace("1250.5", "1\u202f250,50").replaceAll("\n", "\r\n")}`,
    ],
    ["with its currency", clean.replace("1250.5", '"Rs 1,250.50"').replace("Price", "Price (Rs)")],
    ["as UTF-16 with tabs", Buffer.from(`\ufeff${clean.replaceAll(",", "\t")}`, "utf16le")],
  ])("%s gives the same rows", async (_, sheet) => {
    const { files, faults } = await imported(site, sheet);
    expect([faults, rowsIn(files).slice(2)]).toEqual([[], wanted]);
    expect((await loadBytes(files)).site).toBeDefined();
  });

  test.each([
    ["Rs 1,250", 1250],
    ["MUR 1 250", 1250],
    ["Rs. 900/-", 900],
    ["1.250,50", 1250.5],
    ["0.05", 0.05],
    ["€ 50", "€ 50"],
    ["from Rs 900", "from Rs 900"],
    ["900-1200", "900-1200"],
  ])("reads the price %s", async (price, fact) => {
    const { added } = await imported(site, `Name;Sector;Price\nSalt;Food;${price}`);
    expect(added[0].price).toBe(fact);
  });

  test.each([
    [
      clean.replace("1250.5", "1.250"),
      'Row 2, column D (Price): "1.250" can be 1250 or 1.25. Write the one that you mean.',
    ],
    ["Code;Price\nW-001;1,250\n007;2,5", 'Row 2, column B (Price): "1,250" can be 1250 or 1.25.'],
    [clean.replace("1250.5", "12 50"), 'Row 2, column D (Price): "12 50" is not one clear number.'],
    [clean.replace("1250.5", "-5"), "Row 2, column D (Price): A price cannot be -5."],
    [clean.replace("1250.5", "416.66667"), "Row 2, column D (Price): 416.66667 has more than 2 decimals"],
    [clean.replace("1250.5", "#REF!"), "Row 2, column D (Price): The cell holds the error #REF!."],
    [clean.replace("1250.5", "=A1*2"), 'Row 2, column D (Price): "=A1*2" is a formula and not its result.'],
    [clean.replace("1250.5", "1,250"), "Row 2 has more cells than there are headings."],
    [
      clean.replaceAll("Food", "Fod"),
      'Row 2, column C (Sector): The site has no sector called "Fod". Did you mean "Food"?',
    ],
    [
      clean.replace("Salt,Food", "Salt,"),
      'Row 3, column C (Sector): "F-2" is a new test, and needs a sector.',
    ],
    [
      clean.replace("Yes", "Soon"),
      'Row 2, column E (Accredited): "Soon" does not say which accreditation covers the test.',
    ],
    [clean.replace("F-2", "010"), 'Row 3, column A (Code): Row 2 has "010" too.'],
    [clean.replace("Accredited", "price"), 'Row 1: columns D and E both hold "Price".'],
    ["Réf,Analyse\n1,Sel", 'No column is headed "Code" or "Name". Row 1 has "Réf" and "Analyse".'],
    ["Code,Name\n", "The sheet has no test under its headings."],
    [
      `Code,Name,Sector\n${Array.from({ length: 3000 }, (_, index) => `C${index},N,Food\n`).join("")}`,
      "The catalogue can have at most 3,000 tests",
    ],
  ])("names the one fault of sheet %#", async (sheet, fault) => {
    expect((await imported(site, sheet)).faults).toEqual([expect.stringContaining(fault)]);
  });

  test.each([
    [Buffer.from(clean, "latin1"), "not in UTF-8, as line 2 shows"],
    [Buffer.from(clean.replace("Salt", '"Salt')), "Row 3 has a quotation mark"],
    [Buffer.from("\xd0\xcf\x11\xe0", "latin1"), "old format"],
    [Buffer.from("PK\x03\x04 and no more"), "damaged"],
    [Buffer.alloc(5_000_001, "a"), "larger than the limit of 5 MB"],
    [Buffer.from("a,b\n".repeat(10_001)), "limit of 10,000 rows"],
    [
      zipSync({ "xl/workbook.xml": new Uint8Array(31_000_000) }, { level: 1 }),
      "unpacks to more than the limit of 30 MB",
    ],
  ])("refuses file %#", (bytes, cause) => expect(readSheets(bytes)).rejects.toThrow(cause));

  test("reads both ways of writing a price in one column", async () => {
    const { changed } = await imported(site, "Code;Price\nW-001;1 250,50\n007;Rs 1,250");
    expect(changed.map(({ facts }) => facts.price)).toEqual([1250.5, 1250]);
  });

  test.each(["Rs 1800", "Rs. 1800/-", "1 800 MUR", "€18"])(
    "asks for a currency before it takes %s",
    async (price) => {
      const files = bytesOf(labSite({ "site.json": siteWith({ prices: undefined }) }));
      const sheet = (first: string) => `Code,Price\nW-001,${first}\n007,${first}\n`;
      expect((await imported(files, sheet(price))).faults).toEqual([
        `Row 2, column B (Price): "${price}" has a currency, and the site has none yet. Choose the site's currency first.`,
      ]);
      for (const plain of ["1800", "on request", "from 500"])
        expect((await imported(files, sheet(plain))).faults).toEqual([]);
    },
  );

  test("is offered likely columns, but never one in another currency or in place of a known one", () => {
    const headings = ["Ref.", "Test", "Name", "Category", "Price (EUR)"];
    const found = [undefined, undefined, "name", undefined, undefined];
    expect(withLikelyColumns(found, headings, ["rs"])).toEqual([
      "code",
      undefined,
      "name",
      "sector",
      undefined,
    ]);
    expect(withLikelyColumns(found, headings, []).at(-1)).toBe("price");
    const own = ["Ref. No", "Fee (EUR)", "Fee (Rs)", "ISO 17025?"];
    expect(
      withLikelyColumns(
        own.map(() => undefined),
        own,
        ["rs"],
      ),
    ).toEqual(["code", undefined, "price", "accredited"]);
  });

  test("deletes nothing unasked", async () => {
    const sheet = "Code,Price,Cost\n007,,1\n";
    const kept = await imported(site, sheet);
    expect([kept.files === site, kept.missing.length]).toEqual([true, 1]);
    expect(kept.leftOut).toEqual([
      "Column C (Cost) is not read.",
      'Row 2, column B (Price): The cell is empty, so "on request" stays. To remove it, write a dash.',
    ]);
    const { price: _gone, ...unpriced } = lead;
    expect(
      rowsIn((await imported(site, sheet.replace(",,", ",-,"), { deletesMissing: true })).files),
    ).toEqual([unpriced]);
  });

  test("gives a page's test its code by its name, and adds sectors when asked", async () => {
    const { files } = await imported(site, "Code,Name,Sector\nP-1,pool,Water\nS-1,Clay,Soil\nS-2,Sand,SOIL", {
      addsSectors: true,
    });
    expect(jsonIn(files, "pages/pool.json").test.code).toBe("P-1");
    expect([jsonIn(files, "site.json").sectors, rowsIn(files).at(-1).sector]).toEqual([
      ["Water", "Food", "Soil"],
      "Soil",
    ]);
  });

  test("makes catalogue.json where there is none, with a line for each test", async () => {
    const { files } = await imported(bytesOf(labSite({ "catalogue.json": null })), clean);
    expect(textIn(files, "catalogue.json").split("\n").slice(2)).toEqual([
      '  "tests": [',
      '    { "code": "010", "name": "Crème", "sector": "Food", "price": 1250.5, "accredited": true },',
      '    { "code": "F-2", "name": "Salt", "sector": "Food", "price": "on request", "accredited": false }',
      "  ]",
      "}",
      "",
    ]);
  });
});

describe("a workbook", () => {
  const text = (at: string, content: string) => `<c r="${at}" t="inlineStr"><is><t>${content}</t></is></c>`;
  const line = (number: number, ...cells: string[]) =>
    `<row r="${number}">${cells.map((cell, index) => (cell.startsWith("<c") || !cell ? cell : text("ABCD"[index] + number, cell))).join("")}</row>`;
  const headings = line(2, "Code", "Name", "Sector", "Price");
  function workbook(...sheets: { rows: string; after?: string; state?: string }[]) {
    const parts = {
      "xl/workbook.xml": `<workbook xmlns:r="r"><sheets>${sheets.map(({ state = "visible" }, index) => `<sheet name="S${index}" state="${state}" r:id="s${index}"/>`).join("")}</sheets></workbook>`,
      "xl/_rels/workbook.xml.rels": `<Relationships>${sheets.map((_, index) => `<Relationship Id="s${index}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="s${index}.xml"/>`).join("")}</Relationships>`,
      "xl/styles.xml":
        '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/><numFmt numFmtId="165" formatCode="#,##0 [$€-40C]"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/><xf numFmtId="165"/></cellXfs></styleSheet>',
      ...Object.fromEntries(
        sheets.map(({ rows, after = "" }, index) => [
          `xl/s${index}.xml`,
          `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`,
        ]),
      ),
    };
    return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
  }

  test("is read with its formulas' results, merged cells, zeros and raised figures, among other sheets", async () => {
    const raised =
      '<c r="B4" t="inlineStr"><is><r><t>Above 10</t></r><r><rPr><vertAlign val="superscript"/><sz val="9"/></rPr><t>6</t></r></is></c>';
    const rows =
      line(1, "Our prices") +
      headings +
      line(
        3,
        '<c r="A3" s="1"><v>12</v></c>',
        "Salt",
        "Food",
        '<c r="D3"><f>1250*1.05</f><v>1312.5000000000002</v></c>',
      ) +
      line(4, "F-2", raised, "", "Rs 1,250");
    const after = '<mergeCells><mergeCell ref="A1:D1"/><mergeCell ref="C3:C4"/></mergeCells>';
    const { files } = await imported(
      site,
      workbook({ rows: line(1, "Read me") }, { rows, after }, { rows: headings, state: "hidden" }),
    );
    expect(rowsIn(files).slice(2)).toEqual([
      { code: "012", name: "Salt", sector: "Food", price: 1312.5 },
      { code: "F-2", name: "Above 10⁶", sector: "Food", price: 1250 },
    ]);
  });

  test.each([
    ['<c r="D3" t="e"><f>1/0</f><v>#DIV/0!</v></c>', "holds the error #DIV/0!"],
    ['<c r="D3"><f>1+1</f></c>', "has no stored result"],
    ['<c r="D3" s="2"><v>46000</v></c>', "has made a date of this"],
  ])("never takes %s for an empty price", async (cell, cause) => {
    const { faults } = await imported(
      site,
      workbook({ rows: headings + line(3, "W-001", "Nitrite", "Water", cell) }),
    );
    expect(faults).toEqual([expect.stringMatching(new RegExp(`^Row 3, column D \\(Price\\): .*${cause}`))]);
  });

  test("never takes a price that is formatted in another currency for the site's", async () => {
    const rows = headings + line(3, "W-001", "Nitrite", "Water", '<c r="D3" s="3"><v>50</v></c>');
    expect(rowsIn((await imported(site, workbook({ rows }))).files)[0].price).toBe("€ 50");
  });

  test("with two lists leaves the choice open, and one with a far cell is refused", async () => {
    expect(sheetsWithTests(await readSheets(workbook({ rows: headings }, { rows: headings })))).toHaveLength(
      2,
    );
    const far = workbook({ rows: `<row r="1048576">${text("XFD1048576", "x")}</row>` });
    await expect(readSheets(far)).rejects.toThrow('The sheet "S0" goes beyond the limit');
  });
});

describe("the table", () => {
  test.each([
    [1250, 5, 0.01, "round", 1312.5],
    [1250, 5, 1, "round", 1313],
    [1250, 5, 50, "floor", 1300],
    [1000, 10, 10, "ceil", 1100],
    [1.1, 5, 0.01, "round", 1.16],
    [19.9, -2.5, 0.05, "round", 19.4],
  ])("changes %d by %d percent, in steps of %d, by %s", (amount, percent, step, direction, wanted) =>
    expect(changedPrice(amount, { percent, step, direction })).toBe(wanted),
  );

  test("changes only the prices that are numbers", () => {
    const dearer = withTestEdits(
      site,
      priceEdits(testsIn(site), { percent: 5, step: 1, direction: "round" }),
    );
    expect([changedFiles(site, dearer), rowsIn(dearer).map(({ price }) => price)]).toEqual([
      ["catalogue.json"],
      [1313, "on request"],
    ]);
  });

  test("refuses a code that is taken, and a row without its name", () => {
    expect(() => typed(site, "Lead", "code", "p-2")).toThrow(
      '"Chlorine (Pool)" and "Lead" cannot both have the code "p-2".',
    );
    expect(() => typed(site, "Lead", "name", "")).toThrow('"Lead", Name: A test needs its name.');
  });

  test("gives a kit its first fact", async () => {
    const frozen = bytesOf(frozenContent());
    const priced = typed(frozen, "Basic Kit (Water Test Kits)", "price", "500");
    expect(changedLines(frozen, priced)).toEqual(['pages/water-test-kits.json +"test": { "price": 500 },']);
  });
});
