// Work in progress: how it previews, how it is listed and dropped, and what the launch checklist makes of it.
import { describe, expect, test } from "vitest";
import { nodeHost } from "../../src/build/node-host.ts";
import { withConstantRenamed } from "../../src/core/edit/constant-edits.ts";
import { blankOf } from "../../src/core/edit/fields.ts";
import { changesBetween, jsonIn, withText } from "../../src/core/edit/files.ts";
import { withEntryAt, withEntryCopied, withEntryDeleted, withEntryMoved } from "../../src/core/edit/lists.ts";
import { withMediaRenamed } from "../../src/core/edit/media-names.ts";
import { withMediaChosen } from "../../src/core/edit/media.ts";
import { withNewPage, withPageRenamed } from "../../src/core/edit/pages.ts";
import { emptySubject, subjectOfNote } from "../../src/core/edit/stand-in-notes.ts";
import { loadUnfinished } from "../../src/core/edit/unfinished.ts";
import { unsavedChanges } from "../../src/core/edit/unsaved.ts";
import { withAnswer } from "../../src/core/edit/values.ts";
import { lastingTab } from "../../src/core/lab/lasting-tab.ts";
import { withNameFollowing } from "../../src/core/lab/renaming.ts";
import { allIn } from "../../src/core/schema/field.ts";
import { daysOf } from "../../src/editor/wording/days.ts";
import { trailText } from "../../src/editor/wording/labels.ts";
import { withoutMarks } from "../../src/model/content/marks.ts";
import { asJson, frozenContent, load, pageWith } from "../support/content.ts";
import { bytesOf, definitions, fieldIn, loadBytes, someFrench } from "../support/editing.ts";

const file = "pages/trial.json";
const text = (title: string) => ({ type: "text", title, markdown: `About ${title}.` });
const saved = bytesOf(
  frozenContent({
    ...someFrench(),
    [file]: pageWith([text("One"), { ...text("Two"), markdown: "See [the air](/air)." }, text("Three")]),
  }),
);
const context = { saved, definitions };
const answer = (files, [name, ...path], value) =>
  withAnswer(files, fieldIn(files, name, ...path), value, saved);
const trial = (blocks: object[], fields?: object) => withText(saved, file, asJson(pageWith(blocks, fields)));
const plain = (value) => JSON.parse(withoutMarks(JSON.stringify(value)));

async function preview(files, route = "/trial") {
  const options = { definitions, host: nodeHost, preview: route };
  const { site, isWhole } = await loadUnfinished(files, changesBetween(files, saved), options);
  return { site, isWhole, page: site?.pages.get(route) };
}

describe("the preview", () => {
  test.each([...definitions.keys()])("goes on around a new %s block", async (type) => {
    const { page } = await preview(trial([text("One"), blankOf(definitions.get(type).schema), text("Two")]));
    expect(plain([page.blocks[0].title, page.blocks.at(-1).title])).toEqual(["One", "Two"]);
    expect(page.blocks.at(-1).title).not.toBe("Two");
  });

  test("shows a new page and a new test under the home page's name, while the check refuses them", async () => {
    for (const more of [{}, { test: { sector: "Water" } }]) {
      const files = withNewPage(saved, "/new", { title: "New", description: "Soon.", ...more });
      const { page, isWhole } = await preview(files, "/new");
      expect(plain(page)).toMatchObject({ heading: "New", breadcrumbs: [{ link: "/home", label: "Home" }] });
      expect([isWhole, (await loadBytes(files)).site]).toEqual([false, undefined]);
    }
  });

  test("shows a story with no text yet, under the news page", async () => {
    let files = withText(saved, "pages/news.json", asJson(pageWith([{ type: "news" }], { title: "News" })));
    const story = { title: "Open day", created: "2025-03-01", body: "" };
    files = withEntryAt(files, fieldIn(files, "news.json", "items"), 0, story);
    const { page } = await preview(files, "/news/open-day");
    expect(plain(page.breadcrumbs).map(({ label }) => label)).toEqual(["Home", "News"]);
  });

  test("keeps a table's cells in their columns, a text's words, and each block's place", async () => {
    const table = { type: "table", caption: "", columns: ["A", "B", "C"], rows: [["Lead", "", "< 0.10"]] };
    const broken = { type: "text", markdown: "See [this](/nowhere) now." };
    const { page, site } = await preview(trial([{ type: "unknown" }, table, broken]));
    expect(plain(page.blocks[0].rows)).toEqual([[["Lead"], ["…"], ["< 0.10"]]]);
    expect(JSON.stringify(plain(page.blocks[1]))).toContain("See this now.");
    expect([...site.partsByRoute.get("/trial").values()].map(({ path }) => path[1])).toEqual([1, 2]);
  });

  test("follows the page while a file that all pages need is broken or half typed", async () => {
    const edited = trial([text("Mine")]);
    for (const files of [
      withText(edited, "site.json", "{ broken"),
      answer(edited, ["constants.json", "contact", "email", "value"], "info@"),
      withEntryAt(edited, fieldIn(edited, "navigation.json", "menu"), 0, { label: "", link: "" }),
    ]) {
      const { page, isWhole } = await preview(files);
      expect([plain(page.blocks[0].title), isWhole]).toEqual(["Mine", false]);
    }
    expect((await preview(edited)).isWhole).toBe(true);
  });
});

describe("the list of changes", () => {
  const blocksOf = (files) => jsonIn(files, file).blocks.map(({ title }) => title);

  test("has each field and block of a file by itself, and ends at the saved bytes", () => {
    let files = answer(saved, [file, "title"], "Mine");
    files = withEntryDeleted(files, fieldIn(files, file, "blocks", 0));
    files = answer(files, [file, "blocks", 1, "title"], "Third");
    files = withEntryAt(files, fieldIn(files, file, "blocks"), 2, text("Four"));
    const changes = unsavedChanges(files, context);
    expect(changes.map(({ parts: [{ verb }], without }) => [verb, blocksOf(without()).join()])).toEqual([
      ["changed", "Two,Third,Four"],
      ["deleted", "One,Two,Third,Four"],
      ["changed", "Two,Three,Four"],
      ["added", "Two,Third"],
    ]);
    for (const _ of changes) files = unsavedChanges(files, context).at(-1).without();
    expect(changesBetween(saved, files)).toEqual([]);
  });

  test("has a new order as one change", () => {
    const files = withEntryMoved(answer(saved, [file, "title"], "Mine"), { file, path: ["blocks"] }, 0, 2);
    expect(blocksOf(unsavedChanges(files, context)[1].without())).toEqual(["One", "Two", "Three"]);
  });

  test.each(["/air", "/home"])("drops the renaming of %s whole, and spares other work", async (route) => {
    const edited = answer(saved, [file, "blocks", 0, "title"], "Mine");
    const files = withPageRenamed(edited, route, "/moved", context);
    const changes = unsavedChanges(files, context);
    expect(changes).toHaveLength(2);
    const rename = changes.find(({ parts }) => parts[0].file === "pages/moved.json");
    expect(changesBetween(edited, rename.without())).toEqual([]);
    for (const { without } of changes) expect((await loadBytes(without())).site).toBeDefined();
  });

  test("has the renaming of a sector, a shared value or a file as one change", () => {
    const sector = fieldIn(saved, "site.json", "sectors", 0);
    for (const files of [
      withNameFollowing(answer(saved, ["site.json", "sectors", 0], "Other"), sector, "Other"),
      withConstantRenamed(saved, fieldIn(saved, "constants.json", "contact", "phone"), "Landline")[0],
      withMediaRenamed(saved, "media/certificate-testing.pdf", "media/ours.pdf", context),
      withMediaRenamed(saved, "media/water.svg", "media/drop.svg", context),
    ]) {
      expect(changesBetween(saved, files).length).toBeGreaterThan(1);
      expect(unsavedChanges(files, context).map(({ without }) => changesBetween(saved, without()))).toEqual([
        [],
      ]);
    }
  });

  test("has an upload with the field that names it", () => {
    const picture = fieldIn(saved, "pages/air.json", "picture");
    const files = withMediaChosen(saved, picture, { name: "new.svg", bytes: new Uint8Array([1]) }, saved);
    expect(unsavedChanges(files, context).map(({ without }) => changesBetween(saved, without()))).toEqual([
      [],
    ]);
  });
});

describe("the launch checklist", () => {
  const noteIn = (files, name, words) =>
    allIn(fieldIn(files, name)).find(({ kind, value }) => kind === "placeholder" && value.includes(words));
  const about = "pages/about_us.json";

  test("leads to a person's name and then the picture, and lets go only when both are done", () => {
    const person = [about, ...noteIn(saved, about, "person’s name").parent.path];
    const leadsTo = (files) => {
      const note = fieldIn(files, ...person, "placeholder");
      return note.value && subjectOfNote(note).path.at(-1);
    };
    const named = (files) => answer(files, [...person, "name"], "A");
    const pictured = (files) => answer(files, [...person, "image", "src"], "media/water.svg");
    const described = answer(saved, [...person, "image", "alt"], "A");
    expect([saved, described, pictured(saved), named(saved)].map(leadsTo)).toEqual([
      "name",
      "name",
      "name",
      "src",
    ]);
    expect([named(pictured(saved)), pictured(named(saved))].map(leadsTo)).toEqual([undefined, undefined]);
    const mayBeMarked = (files) => !emptySubject(fieldIn(files, ...person, "placeholder"));
    expect([pictured(saved), named(saved)].map(mayBeMarked)).toEqual([false, true]);
  });

  test("leads to the device's text, and leaves it to a person to say when that is written", () => {
    const name = "pages/services/distribution.json";
    const note = noteIn(saved, name, "coronary");
    expect(subjectOfNote(note).path.at(-1)).toBe("markdown");
    for (const path of [["markdown"], ["image", "alt"]])
      expect(
        noteIn(answer(saved, [name, ...note.parent.path, ...path], "A"), name, "coronary"),
      ).toBeDefined();
  });

  test("calls a language by its name", () => {
    expect(trailText(fieldIn(saved, "site.json", "translations", 0), saved)).toBe("Site details › Français");
  });

  test("lists a replaced picture for as long as it has the stand-in's description", async () => {
    const image = [about, ...noteIn(saved, about, "premises").parent.path, "slides", 0, "image"];
    const replaced = answer(saved, [...image, "src"], "media/water.svg");
    const listed = async (files) =>
      (await load(Object.fromEntries(files), { release: true })).problems
        .filter(({ group, message }) => group && message.includes("still described"))
        .map(({ path }) => [about, ...path]);
    expect(await listed(saved)).toEqual([]);
    expect(await listed(replaced)).toEqual([[...image, "alt"]]);
    expect(await listed(answer(replaced, [...image, "alt"], "Our reception"))).toEqual([]);
  });
});

test("a duplicated form field has a name of its own, which follows its label while a saved one stays", () => {
  const form = "forms/trial.json";
  const fields = ["Site", "Batch"].map((label) => ({ name: label.toLowerCase(), label, kind: "text" }));
  const before = withText(saved, form, asJson({ fields }));
  const relabel = (files, index, label) =>
    withAnswer(files, fieldIn(files, form, "fields", index, "label"), label, before);
  const names = (files) => jsonIn(files, form).fields.map(({ name }) => name);
  const copied = withEntryCopied(before, fieldIn(before, form, "fields"), 0);
  expect(names(copied)).toEqual(["site", "site-2", "batch"]);
  expect(names(relabel(copied, 1, "Batch"))).toEqual(["site", "batch-2", "batch"]);
  expect(names(relabel(relabel(copied, 1, "Room"), 2, "Lot"))).toEqual(["site", "room", "batch"]);
});

test("only a tab that its sector would add again is kept from being deleted", () => {
  const lasting = (sector, ...pages) => {
    const files = withText(
      trial([{ type: "tabs", sector, tabs: pages.map((page) => ({ label: "A", page })) }]),
      "pages/lead.json",
      asJson(pageWith([text("Lead")], { test: { sector: "Water" } })),
    );
    const draft = asJson(pageWith([text("Draft")], { test: { sector: "Water" }, draft: true }));
    return lastingTab(
      fieldIn(files, file, "blocks", 0, "tabs", 0),
      withText(files, "pages/draft.json", draft),
    );
  };
  expect(lasting("Water", "/draft")).toBeUndefined();
  expect(lasting("Water", "/lead")).toEqual({ file: "pages/lead.json", sector: "Water" });
  expect([lasting("DNA", "/lead"), lasting(undefined, "/lead"), lasting("Water", "/lead", "/lead")]).toEqual(
    Array(3).fill(undefined),
  );
});

test.each([
  [{ date: "05-01" }, "1 May, every year"],
  [{ date: "2026-12-24", until: "2027-01-02" }, "24 December 2026 until 2 January 2027"],
  [{ date: "" }, ""],
])("a holiday's row gives its days: %j", (holiday, words) => {
  const files = withText(saved, "site.json", asJson({ hours: { holidays: [holiday] } }));
  expect(daysOf(fieldIn(files, "site.json", "hours", "holidays", 0))).toBe(words);
});
