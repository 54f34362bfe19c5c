import { beforeAll, expect, test } from "vitest";
import { createSearch, nearestPages, type Search } from "../../src/client/search.ts";
import { searchIndex } from "../../src/core/site/search-index.ts";
import { frozenContent, pageWith, siteOf } from "../support/content.ts";

/** What a customer types, and the page that answers it. The pairs are model-labelled. */
const queries = Object.entries({
  "/bacterial": ["LAL", "BET", "pyrogen", "endotoxin", "USP85", "USP <85>", "endotoxine", "2.6.14"],
  "/bisterility": ["spore strip", "BI", "biological indicator", "ISO 11138", "ethylene oxide"],
  "/bioburden": ["bioburden", "bio burden", "iso 11737-1", "biobruden"],
  "/sterility": ["sterility test", "ISO11737-2"],
  "/challengetest": ["PET", "preservative efficacy", "iso11930", "Aspergillus"],
  "/microbiological": ["ISO 21149", "cosmetic yeast and mould"],
  "/particulate": ["usp 788", "particulate matter"],
  "/germs": ["germ identification", "USP<1113>"],
  "/watermicrobiology": [
    "legionella",
    "Legionnaires",
    "légionella",
    "legionela",
    "legio",
    "ecoli",
    "e. coli in water",
    "fecal",
    "faecal",
    "TVC",
    "enterococci",
    "salmonella",
    "ISO 9308",
    "clostridia",
  ],
  "/waterchemistry": ["limescale", "TDS", "hard water", "pH", "conductivity"],
  "/bsc": ["fume hood", "fumehood", "biosafety", "safety cabinet"],
  "/cleanroom": ["cleanroom qualification", "clean room"],
  "/surface": ["contact plates"],
  "/air": ["air sampling"],
  "/iso": ["particle count"],
  "/decontamination": ["hydrogen peroxide", "decontam"],
  "/services/metrology": ["scale", "weighing", "calibration", "balance"],
  "/paternity": ["father", "who is the father", "paternty test", "how much does a paternity test cost"],
  "/nipt": ["pregnancy", "prenatal", "down syndrome"],
  "/origene": ["ancestry", "cheek swab"],
  "/hereditary": ["cancer"],
  "/microbiome": ["gut"],
  "/services/blood-analysis": ["blood test"],
  "/services/genetic-counselling": ["genetic counseling"],
  "/services/distribution": ["coronary"],
  "/water-test-kits": ["water test kit"],
  "/contact": ["opening hours", "complaint", "can I cancel a test", "reduit address"],
  "/quality-system": ["accreditation certificate"],
  "/legal_terms": ["refund"],
}).flatMap(([route, typed]) => typed.map((query) => ({ query, route })));

let search: Search;
const hrefs = (query: string) => search(query).results.map(({ href }) => href);
const pages = (query: string) => hrefs(query).map((href) => href.replace(/#.*/, ""));

beforeAll(async () => {
  const site = await siteOf(frozenContent());
  search = createSearch(searchIndex(site), site.shared.labels.search.fillerWords);
});

test("the right page is first for nine in ten customer queries, and in the first three for all", () => {
  const missesIn = (count: number) =>
    queries
      .filter(({ query, route }) => !pages(query).slice(0, count).includes(route))
      .map(({ query }) => `${query}: ${hrefs(query).slice(0, 3).join(" ")}`);
  expect(queries.length).toBeGreaterThanOrEqual(40);
  expect(missesIn(3)).toEqual([]);
  expect(missesIn(1).slice(Math.floor(queries.length / 10))).toEqual([]);
});

test("a standard without its part number finds every part", () => {
  expect(pages("ISO11737").slice(0, 2).toSorted()).toEqual(["/bioburden", "/sterility"]);
});

test("a figure is never taken for a typo of another standard", () => {
  expect(hrefs("ISO 11732")).toEqual([]);
});

test("a result leads to the very tab", () => {
  expect(hrefs("limescale")[0]).toBe("/waterchemistry#total-hardness");
});

test("embedded text and a shared answer are found once", () => {
  expect(pages("yellow dye")).toEqual(["/bacterial"]);
  expect(pages("urgently")).toEqual(["/contact"]);
});

test("the matching words are marked, also when they are only another name", () => {
  const markedIn = (query: string) =>
    [search(query).results[0]?.title, search(query).results[0]?.snippet].flatMap((pieces = []) =>
      pieces.filter((_, at) => at % 2),
    );
  expect(markedIn("salmonela")).toContain("Salmonella");
  expect(markedIn("ecoli")).toContain("ecoli");
});

test.each(["", "   ", "?!", "xylophone", "asbestos test", "asbestos in water", "x".repeat(5000)])(
  "case %# finds nothing",
  (query) => {
    expect(hrefs(query)).toEqual([]);
  },
);

test("a mistyped address suggests its nearest page", () => {
  const nearest = (address: string) => nearestPages(search, address)[0]?.href.replace(/#.*/, "");
  expect(
    ["/services/water-testing", "/bio-burden", "/old/zzz/metrolgy", "/watermicrobiolgy", "/about"].map(
      nearest,
    ),
  ).toEqual([
    "/services/water_testing",
    "/bioburden",
    "/services/metrology",
    "/watermicrobiology",
    "/about_us",
  ]);
});

test("the title of any block is found, that of an accordion or a timeline too", async () => {
  const blocks = [
    { type: "accordion", title: "Parking", items: [{ question: "Where?", answer: "Outside." }] },
    { type: "timeline", title: "Milestones", events: [{ date: "2001", title: "Opening" }] },
  ];
  const find = createSearch(
    searchIndex(await siteOf(frozenContent({ "pages/a.json": pageWith(blocks) }))),
    "",
  );
  expect(find("parking").results.map(({ href }) => href)).toContain("/a#parking");
  expect(find("milestones").results.map(({ href }) => href)).toContain("/a#milestones");
});

const spellings = [
  ["micro-organisms", "microorganisms", "micro\u00adorganisms", "micro\u2011organisms"],
  ["non-invasive", "noninvasive"],
  ["pre-natal", "prenatal"],
  ["œstrogen", "oestrogen"],
  ["hæmoglobin", "haemoglobin"],
  ["µg", "μg", "ug"],
];

test.each(spellings)("%s is found however either side spells it", async (...forms) => {
  const blocks = forms.map((form, at) => ({ type: "text", title: `Part ${at}`, markdown: `Of ${form}.` }));
  const files = Object.fromEntries(blocks.map((block, at) => [`pages/p${at}.json`, pageWith([block])]));
  const site = await siteOf(frozenContent(files));
  const own = new Map([...site.pages].filter(([route]) => /^\/p\d$/.test(route)));
  const find = createSearch(searchIndex({ ...site, pages: own }), "");
  for (const form of forms) {
    const { results, changedTo } = find(form);
    expect([form, results.length, changedTo]).toEqual([form, forms.length, undefined]);
  }
});

test("a hyphen between two words finds them written apart", () => {
  expect(pages("water-microbiology")[0]).toBe("/watermicrobiology");
});

test("a word that was changed is named", () => {
  const typed = ["wine", "gold", "salmonela water", "legionella", "legion"];
  expect(typed.map((query) => search(query).changedTo)).toEqual([
    expect.stringMatching(/^[^w]ine$|^wi.e$/),
    expect.stringMatching(/^[^g]old$|^go.d$/),
    "salmonella water",
    undefined,
    undefined,
  ]);
});
