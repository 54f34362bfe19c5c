import { describe, expect, test } from "vitest";
import { expandConstants } from "../../src/core/edit/constants.ts";
import { typedText } from "../../src/core/edit/fields.ts";
import { type Files, jsonIn } from "../../src/core/edit/files.ts";
import { tabsShowing, withPageDeleted, withPageRenamed } from "../../src/core/edit/pages.ts";
import { withEntryAt, withEntryCopied, withEntryDeleted } from "../../src/core/edit/lists.ts";
import { withAnswer } from "../../src/core/edit/values.ts";
import { plainText } from "../../src/model/content/rich-text.ts";
import { bakery } from "../support/bakery.ts";
import { type Overrides, pageWith, textOf } from "../support/content.ts";
import { bytesOf, definitions, fieldIn, loadBytes } from "../support/editing.ts";
import { listing } from "../support/made-up-language.ts";

const withText = (markdown: string, more: Overrides = {}) =>
  bytesOf(
    bakery({
      "pages/buns.json": pageWith([{ type: "text", title: "Sizes", markdown: "Small ones." }]),
      "pages/welcome.json": pageWith([{ type: "text", markdown }]),
      ...more,
    }),
  );
const textIn = (files: Files) => fieldIn(files, "pages/welcome.json", "blocks", 0, "markdown").value;
const errorsIn = async (files: Files) =>
  (await loadBytes(files)).problems.filter(({ severity }) => severity === "error");
const rename = (saved: Files, from = "/buns", to = "/rolls") =>
  withPageRenamed(saved, from, to, { saved, definitions });
const remove = (saved: Files) => withPageDeleted(saved, "/buns", "/welcome", { saved, definitions });

describe.each([
  ["See [a][ref].\n\n[ref]: /buns", "See a."],
  ["See [ref].\n\n[Ref]: /buns#sizes 'T'\n", "See ref.\n"],
  ["See [a](/buns 'T').", "See a."],
  ["See [a [b] c](/buns).", "See a [b] c."],
  ["See [a]( /buns ).", "See a."],
  ["See [**a** `]`](/buns?x=1#sizes) and [b](/order).", "See **a** `]` and [b](/order)."],
  ["- [a](/buns)\n- [b](/buns#sizes)\n\n| x |\n|---|\n| [c](/buns) |", "- a\n- b\n\n| x |\n|---|\n| c |"],
])("the link in %j", (markdown, unlinked) => {
  test("follows a renamed page, and nothing else changes", async () => {
    const files = rename(withText(markdown));
    expect(textIn(files)).toBe(markdown.replaceAll("/buns", "/rolls"));
    expect(await errorsIn(files)).toEqual([]);
  });

  test("leaves its words when the page is deleted", async () => {
    const files = remove(withText(markdown));
    expect(textIn(files)).toBe(unlinked);
    expect(await errorsIn(files)).toEqual([]);
  });
});

test("a link follows however its address is spelt, and what only looks like one stays", () => {
  const others = "`[a](/buns)`, \\[a](/buns), [b](/buns-and-more), [c](https://example.org/buns)";
  const files = rename(withText(`[a](</buns>), [b](/buns/), [c](/b%75ns), ${others}`));
  expect(textIn(files)).toBe(`[a](/rolls), [b](/rolls), [c](/rolls), ${others}`);
});

describe.each([
  [
    "Try [our buns](/buns 'Buns') or [order](/order).",
    "[Commandez](/order) ou goûtez [nos pains](/buns 'Pains').",
    "",
  ],
  [
    "Try [our buns][b] or [order](/order).",
    "[Commandez](/order) ou goûtez [nos pains][b].",
    "\n\n[b]: /buns",
  ],
])("the French of %j", (source, translation, rest) => {
  const files = withText(source + rest, {
    ...listing("fr", "Français", textOf(bakery(), "site.json")),
    "translations/fr/pages/welcome.json": { texts: [{ source, translation }] },
    // The deleted page lends its French to every other.
    "translations/fr/pages/buns.json": {
      texts: [
        { source: "A page", translation: "Une page" },
        { source: "Small ones.", translation: "Des petits." },
      ],
    },
  });
  async function inFrench(edited: Files) {
    const { site, languages, problems } = await loadBytes(edited);
    expect(problems.filter(({ file }) => file.includes("translations/"))).toEqual([]);
    expect(languages[0].texts.filter(({ state }) => state === "outdated")).toEqual([]);
    const { title, blocks } = site.translations()[0].pages.get("/welcome");
    const [{ markdown }] = blocks;
    return [title, plainText(markdown), ...markdown[0].children.flatMap(({ href }) => href ?? [])];
  }
  const words = ["Une page", "Commandez ou goûtez nos pains.", "/order"];

  test("follows a rename", async () => {
    expect(await inFrench(rename(files))).toEqual([...words, "/rolls"]);
  });

  test("keeps its words and loses the link when the page goes, also after a rename", async () => {
    expect(await inFrench(remove(files))).toEqual(words);
    const saved = rename(files);
    const edited = withPageDeleted(saved, "/rolls", "/welcome", { saved, definitions });
    expect(await inFrench(edited)).toEqual(words);
    expect([...edited.keys()].filter((path) => /buns|rolls/.test(path))).toEqual([]);
  });
});

test("a link into the tab of a deleted page leads to the top of that tab's page", async () => {
  const tabs = [
    { label: "Buns", page: "/buns" },
    { label: "Buns and more", page: "/bread/rye" },
  ];
  const saved = withText("[a](/all#buns) [b](/all#buns--sizes) [c](/all#buns-and-more)", {
    "pages/all.json": pageWith([{ type: "tabs", tabs }]),
  });
  const context = { saved, definitions, tabs: tabsShowing("/buns", (await loadBytes(saved)).site) };
  const files = withPageDeleted(saved, "/buns", "/welcome", context);
  expect([textIn(files), await errorsIn(files)]).toEqual(["[a](/all) [b](/all) [c](/all#buns-and-more)", []]);
});

test("a page can take an address that differs in capitals alone from its own or an old one", async () => {
  const saved = withText("[a](/buns)", { "redirects.json": { redirects: [{ from: "/Old", to: "/buns" }] } });
  for (const to of ["/Buns", "/old"]) expect(await errorsIn(rename(saved, "/buns", to))).toEqual([]);
});

test("links follow a page whose file name has its accent as a character of its own", () => {
  const saved = withText("[a](/café)", { "pages/cafe\u0301.json": pageWith([]) });
  expect(textIn(rename(saved, "/cafe\u0301"))).toBe("[a](/rolls)");
});

describe("a story", () => {
  const saved = withText("[Read on](/news/open-day)", {
    "news.json": { items: [{ title: "Open day", created: "2025-03-05", body: "Come in." }] },
    "pages/news.json": pageWith([{ type: "news" }]),
  });
  const retitle = (files: Files, title: string, base = saved) =>
    withAnswer(files, fieldIn(files, "news.json", "items", 0, "title"), title, base);
  const storiesIn = async (files: Files) => (await loadBytes(files)).site.news.map(({ route }) => route);

  test("that was saved keeps its address while its headline is typed anew", async () => {
    const files = ["", "D", "Doors open"].reduce((all, title) => retitle(all, title), saved);
    expect(await storiesIn(files)).toEqual(["/news/open-day"]);
  });

  test("that is new takes its address from its headline", () => {
    const files = retitle(saved, "Doors open", withText("No news."));
    expect(jsonIn(files, "news.json").items[0].address).toBeUndefined();
  });

  test("that is written over a sample takes its address from its headline", () => {
    const sample = withAnswer(
      saved,
      fieldIn(saved, "news.json", "items", 0, "placeholder"),
      "Replace it.",
      saved,
    );
    const [story] = jsonIn(retitle(sample, "Doors open", sample), "news.json").items;
    expect([story.title, story.address]).toEqual(["Doors open", undefined]);
  });

  test("that replaces or copies a saved one does not take its address", async () => {
    const list = (files: Files) => fieldIn(files, "news.json", "items");
    const emptied = withEntryDeleted(saved, fieldIn(saved, "news.json", "items", 0));
    const added = withEntryAt(emptied, list(emptied), 0, { title: "", created: "2025-04-01", body: "New." });
    for (const files of [added, withEntryCopied(saved, list(saved), 0)])
      expect(jsonIn(retitle(retitle(files, "N"), "New"), "news.json").items[0].address).toBeUndefined();
  });

  test("goes back to the usual address when the page that lists it is deleted", async () => {
    const moved = rename(saved, "/news", "/journal");
    const files = withPageDeleted(moved, "/journal", "/welcome", { saved: moved, definitions });
    expect([textIn(files), await errorsIn(files)]).toEqual(["[Read on](/news/open-day)", []]);
  });

  test("moves with the page that lists it, and its old address still works", async () => {
    const files = rename(saved, "/news", "/journal");
    const { site, problems } = await loadBytes(files);
    expect([await storiesIn(files), textIn(files)]).toEqual([
      ["/journal/open-day"],
      "[Read on](/journal/open-day)",
    ]);
    expect(site.redirects).toEqual({ "/news": "/journal", "/news/open-day": "/journal/open-day" });
    expect(problems.filter(({ file }) => file.endsWith("news.json"))).toEqual([]);
  });
});

test("a constant reads the same in the editor and on the site, however deep", async () => {
  const chain = Array.from({ length: 8 }, (_, index) => `"c${index + 1}": "{{c${index}}}"`);
  const files = withText("Below {{ c8 }}.", { "constants.json": `{ "c0": 0.10, ${chain} }` });
  const { site } = await loadBytes(files);
  expect(plainText(site.pages.get("/welcome").blocks[0].markdown)).toBe("Below 0.10.");
  expect(expandConstants(textIn(files), files)).toBe("Below 0.10.");
  expect(typedText(fieldIn(files, "constants.json", "c0"))).toBe("0.10");
});
