import { expect, test } from "vitest";
import { withConstantRenamed } from "../../src/core/edit/constant-edits.ts";
import { jsonIn, textIn } from "../../src/core/edit/files.ts";
import { findMatches } from "../../src/core/edit/find.ts";
import { freeMediaPath, usesOfMedia, withMediaRenamed } from "../../src/core/edit/media-names.ts";
import { withReplacements } from "../../src/core/edit/replace.ts";
import { build } from "../support/build.ts";
import { frozenContent, pageWith } from "../support/content.ts";
import { bytesOf, changedFiles, definitions, fieldIn, inFrenchToo, loadBytes } from "../support/editing.ts";
import { smallSite, smallText } from "./small-site.ts";

const page = "pages/a.json";

function siteWith(markdown: string, more = {}) {
  const constants = {
    ...JSON.parse(smallText("constants.json")),
    legionella: { days: 3, name: "Legionella count" },
  };
  return bytesOf(
    smallSite({
      "site.json": inFrenchToo(smallText("site.json")),
      "constants.json": constants,
      [page]: pageWith([{ type: "text", markdown }]),
      ...more,
    }),
  );
}

/** As the dialog has them ticked at first. */
function replaced(files, sought: string, words: string) {
  const matches = findMatches(files, sought, definitions).filter(({ isPartOfWord }) => !isPartOfWord);
  return withReplacements(files, matches, sought, words, { saved: files, definitions });
}

const errorsIn = async (files) =>
  (await loadBytes(files)).problems.filter(({ severity }) => severity === "error");

test.each([
  ["Legionella and legionella", "legionella", "listeria", "Listeria and listeria"],
  [
    "[Legionella](/legionella 'Legionella') in {{legionella.days}}",
    "Legionella",
    "X",
    "[X](/legionella 'Legionella') in {{legionella.days}}",
  ],
  [
    "See https://a.example/legionella, or legionella@a.example",
    "legionella",
    "x",
    "See https://a.example/legionella, or legionella@a.example",
  ],
  [
    "[a][legionella]\n\n[legionella]: /legionella",
    "legionella",
    "x",
    "[a][legionella]\n\n[legionella]: /legionella",
  ],
  ["*Legionella* spp", "Legionella", "5*3 [x]", "*5\\*3 \\[x\\]* spp"],
  ["3 days, 13 days, 0.3 days, 1 003 days", "3 days", "4 days", "4 days, 13 days, 0.3 days, 1 003 days"],
  ["500 ml, 1 500 ml, 500.5 ml, 500 000 ml", "500", "600", "600 ml, 1 500 ml, 500.5 ml, 500 000 ml"],
  ["L’eau\u00a0potable, lʼété", "l'EAU potable", "$& $1", "$& $1, lʼété"],
  ["R\\&D lab", "R&D", "Research", "Research lab"],
  ["Check ph now", "ph", "pH", "Check pH now"],
])("in %j, %j becomes %j", (text, sought, words, result) => {
  expect(jsonIn(replaced(siteWith(text), sought, words), page).blocks[0].markdown).toBe(result);
});

test("words are found across formatting and shared values, in settings and in translations, and say why they stay", () => {
  const texts = [{ source: "Other words", translation: "Légionelle à part" }];
  const files = siteWith("*Legionella* spp in {{legionella.days}} days\n\nOther words", {
    "translations/fr/pages/a.json": { texts },
  });
  const found = (sought: string) =>
    findMatches(files, sought, definitions).map(({ text, obstacle }) => [
      text.shownAt.file,
      text.language ?? obstacle,
    ]);
  expect(found("legionella spp")).toEqual([[page, "formatting"]]);
  expect(found("in 3 days")).toEqual([[page, "constant"]]);
  expect(found("legionella count")).toEqual([["constants.json", undefined]]);
  expect(found("legionelle a part")).toEqual([[page, "fr"]]);
  expect(found("media/logo")).toEqual([["site.json", "setting"]]);
  expect(found("Back to top")).toEqual([["labels.json", undefined]]);
});

test("a translation that is changed along with its text stays in use, and any other is kept as outdated", async () => {
  const texts = [
    { source: "Ask Acme today.", translation: "Demandez à Acme." },
    { source: "Acme is the best of all the firms.", translation: "Elle est la meilleure." },
  ];
  const files = replaced(
    siteWith(texts.map(({ source }) => source).join("\n\n"), { "translations/fr/pages/a.json": { texts } }),
    "Acme",
    "Zenith",
  );
  expect(jsonIn(files, "translations/fr/pages/a.json").texts).toEqual([
    { source: "Ask Zenith today.", translation: "Demandez à Zenith." },
    texts[1],
  ]);
  expect(await errorsIn(files)).toEqual([]);
});

test("a sector's new name is followed by its tests and by links to its filter", async () => {
  const files = bytesOf(
    frozenContent({
      [page]: pageWith([{ type: "text", markdown: "[All](/services?sector=water&q=water)" }]),
    }),
  );
  const matches = findMatches(files, "Water", definitions).filter(
    ({ text }) => text.place.path[0] === "sectors",
  );
  const renamed = withReplacements(files, matches, "Water", "Fresh water", { saved: files, definitions });
  expect(textIn(renamed, "pages/waterchemistry.json")).toContain('"sector": "Fresh water"');
  expect(textIn(renamed, page)).toContain("/services?sector=fresh-water&q=water");
  expect(await errorsIn(renamed)).toEqual([]);
});

test("a shared value's new name changes nothing for visitors, in either language", async () => {
  const texts = [
    {
      source: "In {{legionella.days}} days, {{legionella.name}}",
      translation: "En {{ legionella.days }} jours, {{legionella.name}}",
    },
  ];
  const files = siteWith(texts[0].source, { "translations/fr/pages/a.json": { texts } });
  const entry = fieldIn(files, "constants.json", "legionella", "days");
  const [renamed] = withConstantRenamed(files, entry, "Working days");
  const shown = async (version) => (await loadBytes(version)).site.translations()[0].pages.get("/a");
  expect(jsonIn(renamed, "constants.json").legionella).toEqual({ workingDays: 3, name: "Legionella count" });
  expect(await shown(renamed)).toEqual(await shown(files));
  expect(JSON.stringify(await shown(renamed))).toContain("En 3 jours");
  expect(() => withConstantRenamed(files, entry, "Name")).toThrow("already");
});

test("a renamed download is followed everywhere, and each of its old addresses keeps working while it is offered", async () => {
  const first = siteWith("[Form](media/form.pdf) {{legionella.days}} {{legionella.name}}", {
    "media/form.pdf": "%PDF-1.7\n%%EOF",
  });
  const rename = (files, from: string, typed: string) =>
    withMediaRenamed(files, from, freeMediaPath(from, typed, files), { saved: files, definitions });
  expect(usesOfMedia("media/form.pdf", first, definitions).map(({ file }) => file)).toEqual([page]);
  const files = rename(
    rename(first, "media/form.pdf", "Request form.PDF"),
    "media/request-form.pdf",
    "Fiche d’été",
  );
  expect(textIn(files, page)).toContain("[Form](media/fiche-dete.pdf)");
  const output = await build(Object.fromEntries(files));
  for (const name of ["form", "request-form", "fiche-dete"])
    expect(output.text(`/assets/files/${name}.pdf`)).toContain("%PDF");

  const withdrawn = new Map(files).set(page, siteWith("None").get(page));
  expect(
    [...(await loadBytes(withdrawn)).site.assets.keys()].filter((address) => address.endsWith(".pdf")),
  ).toEqual([]);
  expect(
    jsonIn(rename(files, "media/fiche-dete.pdf", "form"), "redirects.json").files.map(({ from }) => from),
  ).toEqual(["media/request-form.pdf", "media/fiche-dete.pdf"]);
  const logo = rename(first, "media/logo.svg", "mark");
  expect([changedFiles(first, logo).includes("redirects.json"), await errorsIn(logo)]).toEqual([false, []]);
  expect(() => freeMediaPath("media/form.pdf", "…", first)).toThrow("needs a letter");
});
