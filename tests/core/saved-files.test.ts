import { describe, expect, test } from "vitest";
import { memorySource } from "../../src/core/read/file-source.ts";
import { findFixes } from "../../src/core/read/fix.ts";
import { type Overrides, siteOf } from "../support/content.ts";
import { edited, pool, problemsIn, smallSite, smallText } from "./small-site.ts";

const utf16 = (text: string) => Buffer.from(text, "utf16le");
const textFiles = Object.keys(smallSite()).filter((path) => /\.(json|md)$/.test(path));

async function shown(overrides: Overrides) {
  expect(await problemsIn(overrides)).toEqual([]);
  const { pages, shared } = await siteOf(smallSite(overrides));
  return { pages, shared };
}

describe("the same site comes of", () => {
  test.each<[string, (text: string) => string | Buffer]>([
    ["a byte-order mark", (text) => `\ufeff${text}`],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["UTF-16", (text) => utf16(`\ufeff${text}`)],
    ["big-endian UTF-16", (text) => utf16(`\ufeff${text}`).swap16()],
    ["accents stored apart from their letters", (text) => text.normalize("NFD")],
    ["no final line end", (text) => text.trimEnd()],
    ["spaces at the ends of lines", (text) => text.replaceAll("\n", " \n")],
  ])("every text file saved with %s", async (_, save) => {
    const saved = Object.fromEntries(textFiles.map((path) => [path, save(smallText(path))]));
    expect(await shown(saved)).toEqual(await shown({}));
  });

  test("what operating systems leave behind", async () => {
    const litter = [
      ".DS_Store",
      "pages/.DS_Store",
      "media/Thumbs.db",
      "pages/._pool.json",
      "media/desktop.ini",
    ];
    expect(await shown(Object.fromEntries(litter.map((path) => [path, "\0"])))).toEqual(await shown({}));
  });

  test("either Unicode form of a file's name, and of the text that names it", async () => {
    const named = (fileForm: string, textForm: string) =>
      shown({
        "media/pool.svg": null,
        [pool]: null,
        ["media/réduit.svg".normalize(fileForm)]: smallText("media/pool.svg"),
        ["pages/été.json".normalize(fileForm)]: smallText(pool).replace(
          "pool.svg",
          "réduit.svg".normalize(textForm),
        ),
        ...edited("navigation.json", "/pool", "/été".normalize(textForm)),
      });
    const composed = await named("NFC", "NFC");
    expect([...composed.pages.keys()]).toContain("/été");
    expect(await named("NFD", "NFC")).toEqual(composed);
    expect(await named("NFC", "NFD")).toEqual(composed);
  });
});

describe("--fix", () => {
  const page = smallText(pool);
  const mend = (saved: string | Buffer, path = pool, from = "windows-1252") => {
    const bytes = findFixes(memorySource({ [path]: saved }), from).get(path)?.bytes;
    return bytes && Buffer.from(bytes);
  };
  const untidy = `\ufeff${page.replaceAll("\n", " \r\n").replace("Pool water testing", "“Pool”,] \\u0077ater")}`;

  test.each<[string, string | Buffer, string]>([
    ["trailing commas", page.replace('hours." }', 'hours.", },'), page],
    ["curly quotes all through", page.replace(/"([^"]*)"/g, "“$1”"), page],
    ["one curly quote", page.replace('"Chemistry"', '"Chemistry”'), page],
    ["no-break spaces", page.replace(/^ +/gm, (run) => "\u00a0".repeat(run.length)), page],
    ["UTF-16", utf16(`\ufeff${page}`), page],
    ["Windows-1252", Buffer.from(page, "latin1"), page],
    [
      "all at once",
      utf16(`\ufeff${page}`.replace('"Sampling"', "“Sampling”").replace('hours." }', 'hours." },')),
      page,
    ],
    ["a comma in an untidy file", untidy.replace('hours." }', 'hours." },'), untidy],
    [
      "curly quotes around curly quotes",
      page.replace('"Sampling"', "“The “blue” one”"),
      page.replace('"Sampling"', '"The “blue” one"'),
    ],
    [
      "a comma beside a mistake that it cannot mend",
      page.replace('testing",', 'testing"').replace('hours." }', 'hours." },'),
      page.replace('testing",', 'testing"'),
    ],
  ])("mends %s, touches no other byte and has nothing left to do", (_, saved, wanted) => {
    expect(mend(saved)).toEqual(Buffer.from(wanted));
    expect(mend(wanted)).toBeUndefined();
  });

  test.each<[string, string | Buffer]>([
    ["a comment", page.replace('"blocks"', '// “old”,]\n"blocks"')],
    ["a curly quote that may belong to the text", page.replace('"Sampling"', '"The “blue”')],
    ["a doubled comma, which may be an empty cell", page.replace('"sticker",', '"sticker",,')],
    ["bytes that Windows-1252 does not have", Buffer.from(page.replace("é", "\x8f"), "latin1")],
    ["UTF-16 with no mark, until it is told", utf16(page)],
    ["a character that was lost earlier", page.replace("°", "\ufffd")],
    ["a Word document", Buffer.from("\xd0\xcf\x11\xe0\xa1", "latin1")],
    ["a merge conflict", `<<<<<<< HEAD\n${page.replace('hours." }', 'hours." },')}`],
  ])("leaves %s alone", (_, saved) => {
    expect(mend(saved)).toBeUndefined();
  });

  test.each([
    ["utf-16le", utf16],
    ["utf-16be", (text: string) => utf16(text).swap16()],
  ])("gives the same site from %s with no mark, which the first release read", async (from, save) => {
    const saved = textFiles.map((path) => [path, save(smallText(path))] as const);
    const problems = await problemsIn(Object.fromEntries(saved));
    expect(problems.map(({ hint }) => hint)).toEqual(
      saved.map(() => expect.stringContaining(`--from ${from}`)),
    );
    const mended = saved.map(([path, bytes]) => [path, mend(bytes, path, from)]);
    expect(await shown(Object.fromEntries(mended))).toEqual(await shown({}));
  });

  test("never reads a file as UTF-16 that is not", () => {
    expect(mend(Buffer.from(`${page} `, "latin1"), pool, "utf-16le")).toBeUndefined();
    expect(mend(utf16(page), pool, "utf-16be")).toBeUndefined();
  });

  test("mends a Markdown file's encoding and nothing else in it", () => {
    expect(mend(utf16("\ufeff“a”: [1,]\r\n"), "text/a.md")?.toString()).toBe("“a”: [1,]\r\n");
  });
});
