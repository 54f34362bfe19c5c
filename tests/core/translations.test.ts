import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { JSDOM } from "jsdom";
import { beforeAll, describe, expect, test } from "vitest";
import { createSearch } from "../../src/client/search.ts";
import { searchIndex } from "../../src/core/site/search-index.ts";
import { writtenDate } from "../../src/model/time/calendar.ts";
import { splitByMarks } from "../../src/model/content/marks.ts";
import { plainText } from "../../src/model/content/rich-text.ts";
import { bakery } from "../support/bakery.ts";
import { build, filesIn, type Output, workspaceWith } from "../support/build.ts";
import { labsite } from "../support/cli.ts";
import {
  frozenContent,
  load,
  type Overrides,
  pageWith,
  routesOf,
  siteOf,
  textOf,
  withOverrides,
  writeFiles,
} from "../support/content.ts";
import { gitIn } from "../support/git.ts";
import { latinWordsIn, listing, withMadeUpLanguage } from "../support/made-up-language.ts";

const paragraphs = [
  "## Our ovens",
  "The dough rests for {{rest}}, as [you can order](/order).",
  "We bake 1,500 loaves at 230.5 degrees.",
];
const french = {
  "## Our ovens": "## Nos fours",
  [paragraphs[1]]: "La pâte repose {{rest}}, comme [vous pouvez le commander](/order).",
  [paragraphs[2]]: "Nous cuisons 1\u202f500 pains à 230,5 degrés.",
  "Fresh bread every day": "L’eau, les œufs et les gâteaux locaux",
};
const entries = (pairs: Record<string, string>) => ({
  texts: Object.entries(pairs).map(([source, translation]) => ({ source, translation })),
});
const ovens = (markdown = paragraphs.join("\n\n"), title = "Fresh bread every day") =>
  pageWith(
    [
      { type: "text", title, markdown },
      { type: "note", text: "{{weight}} kg" },
    ],
    { title: "Ovens" },
  );
const bilingual = (overrides: Overrides = {}) =>
  withOverrides(bakery(), {
    ...listing("fr", "Français", textOf(bakery(), "site.json")),
    "constants.json": { rest: "2.5 hours", weight: 1.5 },
    "pages/ovens.json": ovens(),
    "translations/fr/pages/ovens.json": entries(french),
    "translations/fr/constants.json": entries({ "2.5 hours": "2,5 heures" }),
    ...overrides,
  });

const inFrench = async (overrides?: Overrides) => (await siteOf(bilingual(overrides))).translations()[0];
const shown = async (overrides?: Overrides, route = "/ovens") =>
  (await inFrench(overrides)).pages.get(route).blocks[0];
/** The words of the page's text that carry the main language as their mark. */
async function markedAsEnglish(overrides: Overrides) {
  const { markdown } = (await inFrench(overrides)).forDrawing().pages.get("/ovens").blocks[0];
  const wordsIn = (node) => (typeof node === "string" ? node : node.children.flatMap(wordsIn));
  const runs = markdown.flatMap(wordsIn).flatMap(splitByMarks);
  return runs.filter(({ marks }) => marks.lang === "en-GB").map(({ words }) => words);
}
const inTranslations = async (overrides?: Overrides) =>
  (await load(bilingual(overrides))).problems.filter(({ file }) => file.includes("translations/"));

describe("a translation", () => {
  test("shows with its constants, under the anchors of the main language", async () => {
    const block = await shown();
    expect(plainText(block.markdown)).toBe(
      "Nos fours La pâte repose 2,5 heures, comme vous pouvez le commander. Nous cuisons 1 500 pains à 230,5 degrés.",
    );
    expect([block.id, block.markdown[0].id]).toEqual(["fresh-bread-every-day", "our-ovens"]);
    expect(await inTranslations()).toEqual([]);
  });

  test("follows a constant's new figure, and gives way to its new words", async () => {
    const resting = async (rest: string) =>
      plainText((await shown({ "constants.json": { rest, weight: 1 } })).markdown);
    expect(await resting("12.75 hours")).toContain("repose 12,75 heures");
    expect(await resting("3 days")).toContain("repose 3 days");
    expect(await markedAsEnglish({ "constants.json": { rest: "3 days", weight: 1 } })).toEqual(["3 days"]);
  });

  test("is no longer shown once its source changes, and the check gives both sources", async () => {
    const edit = { "pages/ovens.json": ovens(paragraphs.join("\n\n").replace("rests", "never rests")) };
    const { markdown } = await shown(edit);
    expect(await markedAsEnglish(edit)).toEqual([
      "The dough never rests for 2.5 hours, as ",
      "you can order",
      ".",
    ]);
    expect(plainText(markdown)).toMatch(/^Nos fours The dough never rests for 2\.5 hours.* Nous cuisons/);
    expect(await inTranslations(edit)).toMatchObject([
      { severity: "warning", message: expect.stringMatching(/outdated.*dough rests.*dough never rests/) },
    ]);
  });

  test("is known as outdated after a rewording that keeps no word", async () => {
    const edit = { "pages/ovens.json": ovens([...paragraphs.slice(0, 2), "Closed today."].join("\n\n")) };
    expect(await inTranslations(edit)).toMatchObject([
      { message: expect.stringMatching(/We bake.*Closed today/) },
    ]);
  });

  test("survives a move to another page, new line ends, and a new address in its link", async () => {
    const markdown = paragraphs.join("\r\n\r\n").replace("(/order)", "(/kilns)").replace("bake ", "bake\n");
    const edit = { "pages/ovens.json": null, "pages/kilns.json": ovens(markdown) };
    const block = await shown(edit, "/kilns");
    expect(JSON.stringify(block.markdown)).toMatch(
      /"href":"\/kilns","children":\["vous pouvez.*Nous cuisons/,
    );
    expect(await inTranslations(edit)).toEqual([]);
  });

  test.each(["\u00a0", "\u202f"])("survives the no-break space %j in its source", async (space) => {
    const edit = { "pages/ovens.json": ovens(paragraphs.join("\n\n").replace("We bake", `We${space}bake`)) };
    expect(plainText((await shown(edit)).markdown)).toContain("Nous cuisons");
    expect(await inTranslations(edit)).toEqual([]);
  });

  test.each([
    ["La pâte repose, comme [ici](/order).", "error", 'lacks its source\'s constant "{{rest}}"'],
    ["La pâte repose {{rest}}, comme [ici](/ailleurs).", "error", 'lacks its source\'s link "/order"'],
    ["{{rest}} [ici](/order) {name}", "error", 'has the gap "{name}"'],
    ["{{rest}} [ici](/order) https://example.org/a", "error", 'has the link "https://example.org/a"'],
    ["La pâte repose {{rest}} et 3 jours, comme [ici](/order).", "warning", 'differ in their figures: "3"'],
  ])("%j is reported at its line", async (translation, severity, message) => {
    const faulty = {
      "translations/fr/pages/ovens.json": entries({ ...french, [paragraphs[1]]: translation }),
    };
    expect(await inTranslations(faulty)).toMatchObject([
      { severity, line: 9, message: expect.stringContaining(message) },
    ]);
  });

  test("of a picture shows until the picture is replaced", async () => {
    const drawing = textOf(bakery(), "media/mark.svg");
    const files = (version?: string) => ({
      "pages/ovens.json": pageWith([{ type: "image", src: "media/plan.svg", alt: "" }]),
      "media/plan.svg": drawing,
      "media/fr/dessin.svg": `${drawing}\n`,
      "translations/fr/pages/ovens.json": {
        files: [{ source: "media/plan.svg", translation: "media/fr/dessin.svg", version }],
      },
      "translations/fr/constants.json": null,
    });
    const [, version] = /"version": "(\w+)"/.exec((await inTranslations(files()))[0].hint);
    expect((await shown(files(version))).src.src).toContain("dessin");
    const replaced = { ...files(version), "media/plan.svg": `${drawing}\n\n` };
    expect((await shown(replaced)).src.src).toContain("plan");
    expect(await inTranslations(replaced)).toMatchObject([
      { severity: "warning", message: expect.stringContaining("was replaced") },
    ]);
  });
});

test.each([
  ["media/menu.pdf", "%PDF-1.7\n%%EOF", "which is a picture"],
  ["media/broken.png", "no picture", "broken.png"],
])("%s cannot take a picture's place", async (path, bytes, message) => {
  const files = [{ source: "media/mark.svg", translation: `/${path}` }];
  const problems = await inTranslations({ [path]: bytes, "translations/fr/site.json": { files } });
  expect(problems).toMatchObject([{ severity: "error", message: expect.stringContaining(message) }]);
});

test("a language cannot take the address of a page", async () => {
  const { problems } = await load(bilingual({ "pages/fr/menu.json": ovens() }));
  expect(problems).toContainEqual(
    expect.objectContaining({
      severity: "error",
      file: "content/site.json",
      message: expect.stringContaining('"/fr/menu"'),
    }),
  );
});

test("French has the engine's wording, its own dates and a search of its own", async () => {
  const site = await inFrench();
  expect(site.shared.labels.search.open).toBe("Rechercher");
  expect(["2027-03-01", "2027-03-02"].map((day) => writtenDate(site.shared.calendar, new Date(day)))).toEqual(
    ["1er mars 2027", "2 mars 2027"],
  );
  const search = createSearch(searchIndex(site), site.shared.labels.search.fillerWords);
  for (const query of ["eaux", "de l'eau", "oeuf", "gateau local"]) {
    const { results, changedTo } = search(query);
    expect([query, results[0]?.href, changedTo]).toEqual([query, "/ovens#fresh-bread-every-day", undefined]);
  }
});

test("a built page marks each text that stands in, and a page of the main language holds no French", async () => {
  const output = await build(bilingual({ "pages/ovens.json": ovens(undefined, "Bread & <more>") }));
  const page = JSDOM.fragment(output.text("/fr/ovens.html"));
  const languageOf = (selector: string) =>
    page.querySelector(selector).closest("[lang]")?.getAttribute("lang");
  expect(["h1", "#fresh-bread-every-day, #bread-more h2", "#our-ovens"].map(languageOf)).toEqual([
    "en-GB",
    "en-GB",
    undefined,
  ]);
  expect(output.text("/ovens.html")).not.toMatch(/Nos fours|Rechercher/);
  // A mark is for the renderer. It is in no element, address, index or mail.
  const holdsMark = ([address, bytes]) =>
    /\.(html|json|xml)$/.test(address) &&
    !/\/assets\/(pages|engine)\//.test(address) &&
    /[\u{e0001}\u{e0002}]|%F3%A0/u.test(bytes.toString().replace(/<script id="site_data".*/, ""));
  expect([...output.files].filter(holdsMark).map(([address]) => address)).toEqual([]);
});

describe("translations", () => {
  const outdating = { "pages/ovens.json": ovens(paragraphs.join("\n\n").replace("rests", "never rests")) };

  test("counts and lists what is left, and a PO file makes the round trip", async () => {
    const { root, content } = workspaceWith(bilingual(outdating));
    const run = (...args: string[]) => labsite(["translations", ...args], { cwd: root });
    const counts = async () => JSON.parse((await run("--format", "json")).stdout).languages[0];
    const before = await counts();
    expect(before).toEqual({
      code: "fr",
      total: 5 + before.missing,
      translated: 4,
      outdated: 1,
      missing: before.missing,
    });
    expect((await run()).stdout).toMatch(/outdated "The dough rests.*\n {2}is now {3}"The dough never/);

    const files = filesIn(content);
    await run("--export", "fr.po");
    const exported = readFileSync(join(root, "fr.po"), "utf8");
    expect(exported).toMatch(/#, fuzzy\n#\| msgid "The dough rests/);
    expect((await run("--import", "fr.po")).stdout).toBe("Changed 0 translations in 0 files.\n");
    expect(filesIn(content)).toEqual(files);

    writeFileSync(
      join(root, "fr.po"),
      exported.replace("#, fuzzy\n", "").replace("repose {{rest}}", "repose"),
    );
    expect(await run("--import", "fr.po")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("{{rest}}"),
    });
    expect(filesIn(content)).toEqual(files);

    const edited = exported
      .replace("#, fuzzy\n", "")
      .replace("pâte repose", "pâte ne repose jamais")
      .replace('msgid "Ovens"\nmsgstr ""', 'msgid "Ovens"\nmsgstr "Fours"');
    writeFileSync(join(root, "fr.po"), `\ufeff${edited.replaceAll("\n", "\r\n")}`);
    expect((await run("--import", "fr.po")).stdout).toBe("Changed 2 translations in 1 file.\n");
    expect(await counts()).toMatchObject({ translated: 6, outdated: 0, missing: before.missing - 1 });
  });

  test("changes says which of them an edit has outdated", async () => {
    const { root, content } = workspaceWith(bilingual());
    const git = gitIn(root);
    git("init", "--initial-branch", "main");
    git("add", ".");
    git("commit", "-m", "Start");
    writeFiles(content, withOverrides({}, outdating));
    const { stdout } = await labsite(["changes"], { cwd: root });
    expect(stdout).toMatch(/### 1 translation outdated[^#]*translations\/fr\/pages\/ovens\.json/);
    expect(stdout).toMatch(/### `\/fr\/ovens`[^#]*- La pâte repose[^#]*\+ The dough never rests/);
  });
});

describe("a made-up language, under a sub-path", () => {
  const routes = routesOf(frozenContent());
  let output: Output;
  beforeAll(async () => {
    output = await build(await withMadeUpLanguage(frozenContent()), {
      BASE_PATH: "/lab",
      SITE_URL: "https://www.lab.example",
    });
  });

  test("leaves no word untranslated on any page", () => {
    const escaped = [...routes, "/404"].flatMap((route) => {
      const page = JSDOM.fragment(output.text(`/el${route}.html`));
      for (const code of page.querySelectorAll("script, style")) code.remove();
      const texts = [...page.querySelectorAll("*")].flatMap((element) => [
        ...[...element.childNodes]
          .filter(({ nodeType }) => nodeType === 3)
          .map(({ textContent }) => textContent),
        ...["alt", "aria-label", "aria-roledescription", "placeholder", "title"].map((name) =>
          element.getAttribute(name),
        ),
        element.matches("meta[name=description], meta[property='og:title']")
          ? element.getAttribute("content")
          : "",
      ]);
      expect(texts.join(" ")).toMatch(/\p{Script=Greek}{5}/u);
      return latinWordsIn(texts.join(" ")).map((word) => `${route}: ${word}`);
    });
    expect([...new Set(escaped)]).toEqual([]);
  });

  test("has its own addresses, which name each other", () => {
    const [main, other] = ["/lab/contact", "/lab/el/contact"].map((path) => `https://www.lab.example${path}`);
    for (const [file, language, own] of [
      ["/contact.html", "en", main],
      ["/el/contact.html", "el", other],
    ]) {
      const page = new JSDOM(output.text(file)).window.document;
      expect([
        page.documentElement.lang,
        page.querySelector("[rel=canonical]").href,
        page.querySelector("[property='og:url']").content,
      ]).toEqual([language, own, own]);
      expect(
        [...page.querySelectorAll("link[hreflang]")].map(({ hreflang, href }) => [hreflang, href]),
      ).toEqual([
        ["en", main],
        ["el", other],
        ["x-default", main],
      ]);
      expect(output.text("/sitemap.xml")).toContain(`<loc>${own}</loc>`);
    }
  });
});
