import { expect, test } from "vitest";
import { fixture } from "../support/content.ts";
import { reportOn, smallText, withBlock } from "./small-site.ts";

const svg = "http://www.w3.org/2000/svg";
const html = 'xmlns="http://www.w3.org/1999/xhtml"';
const drawing = (body: string, before = "") =>
  `${before}<svg xmlns="${svg}" xmlns:l="http://www.w3.org/1999/xlink" width="9" height="9">${body}</svg>`;
const inFrame = (body: string) => drawing(`<foreignObject>${body}</foreignObject>`);
const prefixed = drawing(`<a-b:script xmlns:a-b="${svg}">run()</a-b:script>`);
const errorsOn = async (overrides) => (await reportOn(overrides)).filter((text) => text.includes(" error: "));

test.each(["inkscape", "illustrator", "figma"])("a drawing as %s saves it passes", async (program) => {
  expect(await reportOn({ "media/pool.svg": fixture(`drawings/${program}.svg`) })).toEqual([]);
});

test.each([
  ["a script under a prefix", prefixed, "holds a script"],
  ["a handler after a >", drawing('<g id=">" onclick="run()"/>'), "holds a script"],
  ["a link under another prefix", drawing('<a l:href="javascript:run()"/>'), "holds a script"],
  ["a link in character codes", drawing('<a href=" &#106;ava&#9;script:run()"/>'), "holds a script"],
  ["a link to a page in itself", drawing('<a href="data:text/html,a"/>'), "a link that is no web"],
  ["a link that changes", drawing('<a><set attributeName="l:href" to="a"/></a>'), 'changes "l:href"'],
  ["a frame", inFrame(`<iframe ${html} srcdoc="a"/>`), 'holds "iframe"'],
  ["a form", inFrame(`<form ${html}/>`), 'holds "form"'],
  ["a formula", inFrame('<math xmlns="http://www.w3.org/1998/Math/MathML"/>'), 'holds "math"'],
  ["an element of the future", drawing("<portal/>"), 'holds "portal"'],
  ["an attribute that reports clicks", drawing('<a ping="https://a.example"/>'), 'holds "ping"'],
  ["another base for addresses", drawing('<g xml:base="https://a.example"/>'), 'holds "xml:base"'],
  ["a drawing to be run inside it", drawing('<use href="data:image/svg+xml,a#a"/>'), "another file"],
  ["a linked photograph", drawing('<image l:href="photo.jpg"/>'), 'another file, "photo.jpg"'],
  [
    "a font from elsewhere",
    drawing('<style>@im<![CDATA[port]]> "https://a.example";</style>'),
    "another file",
  ],
  ["an escaped address", drawing('<g style="fill:\\75rl(https://a.example)"/>'), "another file"],
  ["a style sheet", drawing("", '<?xml-stylesheet type="text/xsl" href="#a"?>'), "another file"],
  [
    "markup in an abbreviation",
    drawing("&a;", '<!DOCTYPE svg [<!ENTITY a "&#60;script>run()&#60;/script>">]>'),
    "definitions",
  ],
  ["a handler by default", drawing("", '<!DOCTYPE svg [<!ATTLIST svg onload CDATA "a">]>'), "definitions"],
  [
    "an abbreviation defined twice",
    drawing('<a href="&a;"/>', '<!DOCTYPE svg [<!ENTITY a "javascript:run()"><!ENTITY a "#a">]>'),
    "holds a script",
  ],
  [
    "an abbreviation that is first defined inside a name",
    drawing('<a href="&a;"/>', `<!DOCTYPE svg SYSTEM '<!ENTITY a "#a">' [<!ENTITY a "javascript:run()">]>`),
    "definitions",
  ],
  [
    "abbreviations without end",
    drawing("&a;".repeat(9000), `<!DOCTYPE svg [<!ENTITY a "${"a".repeat(9000)}">]>`),
    "too complex",
  ],
  ["groups without end", drawing("<g>".repeat(2000) + "</g>".repeat(2000)), "too complex"],
  ["an encoding that can hide markup", drawing("", '<?xml version="1.0" encoding="ISO-2022-JP"?>'), "UTF-8"],
  ["an unknown prefix", drawing("<b:g/>"), "is damaged"],
  ["its namespace only in a text", `<svg width="9" height="9"><desc>${svg}</desc></svg>`, "Add xmlns="],
])("a drawing with %s is refused", async (_, text, words) => {
  expect(await errorsOn({ "media/pool.svg": text })).toEqual([expect.stringContaining(words)]);
});

test.each([
  [
    "as a download",
    { ...withBlock({ type: "text", markdown: "[A](media/a.svg)" }), "media/a.svg": prefixed },
  ],
  ["at the root", { "root/a.xml": prefixed }],
  [
    "in a translation",
    {
      "site.json": { ...JSON.parse(smallText("site.json")), translations: [{ language: "fr", name: "F" }] },
      "translations/fr/pages/pool.json": {
        files: [{ source: "media/pool.svg", translation: "media/a.svg" }],
      },
      "media/a.svg": prefixed,
    },
  ],
])("it is refused %s too", async (_, files) => {
  expect(await errorsOn(files)).toEqual([expect.stringContaining("holds a script")]);
});
