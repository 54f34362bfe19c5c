import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { describe, expect, test } from "vitest";
import { exportedPo, readPo } from "../../src/cli/po-file.ts";
import { filesIn, workspaceWith } from "../support/build.ts";
import { labsite } from "../support/cli.ts";
import { contentIn, load, version2 } from "../support/content.ts";

const files = contentIn(join(version2, "content"));
const exported = exportedPo((await load(files)).languages[0]).toString();
const withoutMarks = readFileSync(join(version2, "output/fr.po"), "utf8");
const water = "translations/fr/pages/water.json";

function site() {
  const { root, content } = workspaceWith(files);
  const read = (path: string) => readFileSync(join(content, path), "utf8");
  return {
    content,
    read,
    edit: (path: string, from: string, to: string) =>
      writeFileSync(join(content, path), read(path).replace(from, to)),
    take(text: string, ...args: string[]) {
      writeFileSync(join(root, "fr.po"), text);
      return labsite(["translations", "--import", "fr.po", ...args], { cwd: root });
    },
  };
}

test("an untouched export undoes no correction and no deletion", async () => {
  const { content, edit, take } = site();
  edit(water, "Plomb dans l’eau", "Plomb dissous");
  edit(water, '"source": "Lead",', '"source": "Zinc",');
  const before = filesIn(content);
  expect(await take(exported)).toEqual({
    status: 0,
    stdout: "Changed 0 translations in 0 files.\n",
    stderr: "",
  });
  expect(filesIn(content)).toEqual(before);
});

test("what the translator changed comes in, and a clash is reported and left until it is overwritten", async () => {
  const { read, edit, take } = site();
  edit(water, "Plomb dans l’eau", "Plomb dissous");
  edit(water, "Ce qui y est dissous.", "Ce qu’elle contient.");
  const returned = exported
    .replace("Plomb dans l’eau", "Plomb total")
    .replace("Nitrates dans l’eau", "Nitrates totaux")
    .replace("#, fuzzy\n", "");
  expect(await take(returned)).toEqual({
    status: 0,
    stdout:
      "Changed 2 translations in 2 files.\n1 clash left as on the site. To take the file's instead, add --overwrite.\n",
    stderr:
      'Left out, as it was changed on the site too: pages/water.json, "Lead in water"\n' +
      '  site "Plomb dissous"\n  file "Plomb total"\n',
  });
  expect(read(water)).toMatch(/Ce qu’elle contient[^]*Nitrates totaux[^]*Plomb dissous/);
  expect(read("translations/fr/pages/contact.json")).toContain("How to reach us by day.");
  expect((await take(returned, "--overwrite")).stdout).toBe("Changed 1 translation in 1 file.\n");
  expect(read(water)).toMatch(/Ce qu’elle contient[^]*Nitrates totaux[^]*Plomb total/);
});

test("a link that has changed since the export is no clash", async () => {
  const { read, edit, take } = site();
  for (const path of [
    "text/welcome.md",
    "translations/fr/text/welcome.json",
    "translations/fr/text/welcome.json",
  ])
    edit(path, "#nitrate", "#lead");
  expect((await take(exported.replace("analyse [", "contrôle ["))).stderr).toBe("");
  expect(read("translations/fr/text/welcome.json")).toContain("contrôle [");
});

test("a file that does not say what was exported fills gaps, and undoes nothing", async () => {
  const { read, edit, take } = site();
  edit(water, "Plomb dans l’eau", "Plomb dissous");
  const { stderr } = await take(withoutMarks.replace('"Nitrate"\nmsgstr ""', '"Nitrate"\nmsgstr "Azote"'));
  expect(read(water)).toMatch(/Plomb dissous[^]*Azote/);
  expect(stderr).toContain('which of the two is newer: pages/water.json, "Lead in water"');
});

describe("a PO file", () => {
  const read = (text: string | Buffer) => readPo(Buffer.from(text), "fr.po").messages;
  const saved = (options: object, text = exported) => po.compile(po.parse(text), options).toString();
  const wrapped = saved({ foldLength: 20 });

  test.each([
    ["as exported", exported],
    ["with its lines wrapped", wrapped],
    ["sorted", saved({ sort: true })],
  ])("%s is refused wherever it is cut before its last message", (_how, text) => {
    const bytes = Buffer.from(text);
    const accepted = Array.from({ length: bytes.lastIndexOf("\nmsgstr") }, (_, end) => end).filter((end) => {
      try {
        return read(bytes.subarray(0, end));
      } catch (error) {
        return !/is cut off|holds no texts/.test(error.message);
      }
    });
    expect(accepted).toEqual([]);
  });

  test.each([
    ["wrapped lines", wrapped],
    ["sorted messages", saved({ sort: true })],
    ["its messages reversed", exported.trimEnd().split("\n\n").toReversed().join("\n\n")],
    ["a byte-order mark and Windows' line ends", `\ufeff${exported.replaceAll("\n", "\r\n")}`],
    ["no line end after the last line", exported.trimEnd()],
    ["obsolete messages after the last", `${exported}\n#~ msgid "Old"\n#~ msgstr "Vieux"\n`],
    ["its untranslated messages dropped", exported.replace(/(#\..*\n)+msgctxt.*\nmsgid.*\nmsgstr ""\n/g, "")],
    ["its headers replaced", exported.replace(/"X-Labsite.*/, '"X-Generator: Another 3.4\\n"')],
  ])("reads the same with %s", (_how, text) => {
    expect(new Set(read(text))).toEqual(new Set(read(exported)));
  });

  test("with no marks of an export is refused if it is cut inside a message", () => {
    const text = saved({ foldLength: 20 }, withoutMarks);
    for (const end of ['"Ce qui y', '"Ce qui y est "\n', 'msgid "Lead"\n', 'msgctxt "site.json"\n']) {
      expect(text).toContain(end);
      expect(() => read(text.slice(0, text.indexOf(end) + end.length))).toThrow("is cut off");
    }
  });
});
