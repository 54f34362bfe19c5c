import { expect, test } from "vitest";
import { exportedPo, readPo } from "../../src/cli/po-file.ts";
import { mergePo } from "../../src/cli/po-merge.ts";
import { mergeFiles } from "../../src/core/merge/merge.ts";
import { type Files, jsonIn } from "../../src/core/edit/files.ts";
import { dictionaryOf, sourcesInFiles, sourcesOfField } from "../../src/core/edit/languages.ts";
import { withEntryAt, withEntryDeleted, withEntryMoved } from "../../src/core/edit/lists.ts";
import { withPageDeleted, withPageRenamed } from "../../src/core/edit/pages.ts";
import { sameEntryIn, withTranslations } from "../../src/core/edit/translations.ts";
import { findingsOf } from "../../src/editor/worker/findings.ts";
import { plainText } from "../../src/model/content/rich-text.ts";
import { bakery } from "../support/bakery.ts";
import { type Overrides, pageWith, textOf } from "../support/content.ts";
import { bytesOf, changedFiles, definitions, fieldIn, loadBytes } from "../support/editing.ts";
import { listing } from "../support/made-up-language.ts";

const titled = pageWith([{ type: "text", title: "Method", markdown: "We knead." }]);
const rows = [
  ["Rye", "Method"],
  ["Spelt", "Method"],
];
const start = (more: Overrides = {}) =>
  bytesOf(
    bakery({
      ...listing("fr", "Français", textOf(bakery(), "site.json")),
      "pages/a.json": titled,
      "pages/m.json": titled,
      "pages/z.json": pageWith([{ type: "table", caption: "Loaves", columns: ["Loaf", "How"], rows }]),
      "translations/fr/pages/m.json": { texts: [{ source: "Method", translation: "Méthode" }] },
      ...more,
    }),
  );

const places = [
  ["pages/a.json", "blocks", 0, "title"],
  ["pages/m.json", "blocks", 0, "title"],
  ["pages/z.json", "blocks", 0, "rows", 0, 1],
  ["pages/z.json", "blocks", 0, "rows", 1, 1],
];

function translate(files: Files, at, translation: string, filesBeforeTyping = files) {
  const updates = at.map((place) => ({
    source: sourcesOfField(fieldIn(files, ...place), files, "fr")[0],
    translation,
  }));
  return withTranslations(files, {
    dictionary: dictionaryOf("fr", files),
    earlier: dictionaryOf("fr", filesBeforeTyping),
    sources: sourcesInFiles(files, definitions, "fr"),
    updates,
  });
}

/** Empties the box, and then types key by key. */
const type = (files: Files, place, words: string) =>
  Array.from({ length: words.length + 1 }, (_, length) => words.slice(0, length)).reduce(
    (all, typed) => translate(all, [place], typed, files),
    files,
  );

async function frenchSite(files: Files) {
  const { site, problems } = await loadBytes(files);
  expect(problems.filter(({ file }) => file.includes("translations/"))).toEqual([]);
  return site.translations()[0];
}

async function shown(files: Files) {
  const { pages } = await frenchSite(files);
  const [a, m, z] = ["/a", "/m", "/z"].map((route) => pages.get(route).blocks[0]);
  return [a.title, m.title, ...z.rows.map((row) => plainText(row[1]))];
}

test.each(places.map((place, index) => [place.join(" "), index]))(
  "French that is typed at %s changes that place and its file alone",
  async (_name, index) => {
    const [before, [file]] = [start(), places[index]];
    const after = type(before, places[index], "Procédé");
    expect(await shown(after)).toEqual(places.map((_, each) => (each === index ? "Procédé" : "Méthode")));
    expect(changedFiles(before, after)).toEqual([`translations/fr/${file}`]);
    expect(changedFiles(before, type(after, places[index], "Méthode"))).toEqual([]);
  },
);

test("each place can have its own French, and asking for all gives them one again", async () => {
  const words = ["Un", "Deux", "Trois", "Quatre"];
  const files = places.reduce((all, place, index) => type(all, place, words[index]), start());
  expect(await shown(files)).toEqual(words);
  expect(await shown(translate(files, places, "Tous"))).toEqual(places.map(() => "Tous"));
});

test("a cell's own French moves with its row", async () => {
  const files = type(start(), places[3], "Procédé");
  const moved = withEntryMoved(files, { file: "pages/z.json", path: ["blocks", 0, "rows"] }, 1, 0);
  expect((await shown(moved)).slice(2)).toEqual(["Procédé", "Méthode"]);
});

test("places that had no French borrow all of the first that is typed", async () => {
  const files = type(start({ "translations/fr/pages/m.json": null }), places[1], "Méthode");
  expect(await shown(files)).toEqual(places.map(() => "Méthode"));
  expect(jsonIn(files, "translations/fr/pages/m.json").texts).toEqual([
    { source: "Method", translation: "Méthode" },
  ]);
});

test("a constant's French is changed without that of one which borrows it", async () => {
  const files = start({
    "constants.json": { rye: "2 hours", spelt: "3 hours" },
    "pages/a.json": pageWith([{ type: "text", markdown: "{{rye}}, {{spelt}}" }]),
    "translations/fr/constants.json": { texts: [{ source: "2 hours", translation: "2 heures" }] },
  });
  const after = async (name: string, words: string) =>
    plainText(
      (await frenchSite(type(files, ["constants.json", name], words))).pages.get("/a").blocks[0].markdown,
    );
  expect(await after("rye", "2 h")).toBe("2 h, 3 heures");
  expect(await after("spelt", "3 h")).toBe("2 heures, 3 h");
});

const sample = (number: number) => ({
  title: `Sample ${number}`,
  created: "2025-03-05",
  link: "https://example.org",
});
const story = { title: "Open day", created: "2026-03-05", body: "Come in." };
const sampleFrench = {
  texts: [1, 2].map((number) => ({ source: `Sample ${number}`, translation: `Exemple ${number}` })),
};
const newsStates = async (files: Files) =>
  (await loadBytes(files)).languages[0].texts
    .filter(({ file }) => file === "news.json")
    .map(({ state }) => state);

test("a story that is written by hand in place of the samples has no French, rather than theirs", async () => {
  const files = start({ "news.json": { items: [story] }, "translations/fr/news.json": sampleFrench });
  expect(await newsStates(files)).toEqual(["missing", "missing"]);
});

test("a deleted entry takes its French along", async () => {
  const files = start({
    "news.json": { items: [sample(1), sample(2)] },
    "translations/fr/news.json": sampleFrench,
  });
  const deleted = withEntryDeleted(files, fieldIn(files, "news.json", "items", 1));
  const added = withEntryAt(deleted, fieldIn(deleted, "news.json", "items"), 1, {
    ...sample(2),
    title: "Open day",
  });
  expect(await newsStates(added)).toEqual(["translated", "missing"]);
  expect(jsonIn(added, "translations/fr/news.json").texts).toEqual(sampleFrench.texts.slice(0, 1));
});

test("a PO file has a text once for each file, and an import changes only the places that were changed", async () => {
  const files = type(start(), places[3], "Façon");
  const [progress] = (await loadBytes(files)).languages;
  const exported = exportedPo(progress).toString();
  expect([...exported.matchAll(/msgctxt "(.*)"\nmsgid "Method"/g)].map(([, context]) => context)).toEqual([
    "pages/a.json",
    "pages/m.json",
    "pages/z.json",
    "pages/z.json: rows 2, beside Spelt",
  ]);
  function take(text: string) {
    const updates = mergePo(readPo(Buffer.from(text), "fr.po"), progress, false).updates.flat();
    return withTranslations(files, { ...progress, updates });
  }
  const lenderAlone = take(exported.replace(/(m\.json"\nmsgid "Method"\nmsgstr ")Méthode/, "$1Procédé"));
  expect(await shown(lenderAlone)).toEqual(["Méthode", "Procédé", "Méthode", "Façon"]);
  const all = take(exported.replaceAll("Méthode", "Procédé"));
  expect(await shown(all)).toEqual(["Procédé", "Procédé", "Procédé", "Façon"]);
  expect(changedFiles(files, all)).toEqual(["translations/fr/pages/m.json"]);
});

test("two people's French for two places with the same text merges without a question", async () => {
  const base = start();
  const [mine, theirs] = [type(base, places[2], "Un"), type(base, places[3], "Deux")];
  const merged = mergeFiles({ base, mine, theirs }, definitions, (question) =>
    expect.unreachable(question.reason),
  );
  expect(await shown(merged)).toEqual(["Méthode", "Méthode", "Un", "Deux"]);
});

const rename = (saved: Files, from: string, to: string) =>
  withPageRenamed(saved, from, to, { saved, definitions });
const remove = (saved: Files, route: string) =>
  withPageDeleted(saved, route, "/welcome", { saved, definitions });
const frenchAt = (files: Files, place) =>
  dictionaryOf("fr", files).translationOf(sourcesOfField(fieldIn(files, ...place), files, "fr")[0]);

test("a rename changes no text's French, whichever file comes first afterwards", () => {
  const files = start({
    "translations/fr/pages/a.json": { texts: [{ source: "Method", translation: "Façon" }] },
  });
  const titleOf = (name: string) => [`pages/${name}.json`, "blocks", 0, "title"];
  expect(
    [titleOf("x"), places[1], places[2]].map((place) => frenchAt(rename(files, "/a", "/x"), place)),
  ).toEqual(["Façon", "Méthode", "Façon"]);
  expect(
    [places[0], titleOf("0"), places[2]].map((place) => frenchAt(rename(files, "/m", "/0"), place)),
  ).toEqual(["Façon", "Méthode", "Façon"]);
});

test("a French picture outlasts the page that listed it, and another page's taking that address", () => {
  const picture = { source: "media/loaf.svg", translation: "media/mark.svg" };
  const files = rename(
    remove(start({ "translations/fr/pages/a.json": { files: [picture] } }), "/a"),
    "/m",
    "/a",
  );
  expect(dictionaryOf("fr", files).files).toMatchObject([picture]);
});

test("a cell keeps its own French when its neighbour loses a link", () => {
  const table = {
    type: "table",
    caption: "Loaves",
    columns: ["Loaf", "How"],
    rows: [rows[0], ["[Spelt](/a)", "Method"]],
  };
  const files = type(start({ "pages/z.json": pageWith([table]) }), places[3], "Procédé");
  expect(frenchAt(remove(files, "/a"), places[3])).toBe("Procédé");
});

test("a deletion keeps the French that a broken file may show", () => {
  const files = start({ "pages/a.json": JSON.stringify(titled).slice(0, -1), "pages/z.json": null });
  const deleted = withEntryDeleted(files, fieldIn(files, "pages/m.json", "blocks", 0));
  expect(changedFiles(files, deleted)).toEqual(["pages/m.json"]);
});

test("a reworded text is offered its own earlier French, and not an entry that others show", async () => {
  const files = start({
    "pages/y.json": pageWith([{ type: "text", title: "Method used", markdown: "We knead." }]),
    "translations/fr/pages/y.json": { texts: [{ source: "Method", translation: "Façon", only: true }] },
  });
  const { was } = findingsOf(await loadBytes(files)).languages[0].left.find((text) => text.was);
  expect(sameEntryIn(dictionaryOf("fr", files), was).translation).toBe("Façon");
});

test("a PO message for a page that was renamed or deleted since never lands on another page", async () => {
  const files = start();
  const exported = exportedPo((await loadBytes(files)).languages[0]).toString();
  const po = readPo(
    Buffer.from(exported.replace(/(m\.json"\nmsgid "Method"\nmsgstr ")Méthode/, "$1Procédé")),
    "fr.po",
  );
  const changed = async (edited: Files) =>
    mergePo(po, (await loadBytes(edited)).languages[0], false)
      .updates.flat()
      .map(({ source }) => source.file);
  expect(await changed(rename(files, "/m", "/x"))).toEqual(["pages/x.json"]);
  expect(await changed(remove(files, "/m"))).toEqual([]);
});
