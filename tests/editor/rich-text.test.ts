import fc from "fast-check";
import { EditorState } from "prosemirror-state";
import { expect, test } from "vitest";
import { parseMarkdown } from "../../src/core/markdown/parse.ts";
import { documentOf } from "../../src/editor/rich/read.ts";
import { textAfterEdit } from "../../src/editor/rich/spelling.ts";
import { writeEscaped } from "../../src/editor/rich/write.ts";
import { plainText } from "../../src/model/content/rich-text.ts";
import { frozenContent, frozenText } from "../support/content.ts";
import { runs } from "../support/runs.ts";

fc.configureGlobal({ seed: 17, numRuns: runs(75, 300) });

function textsIn(path: string) {
  if (path.endsWith(".md")) return [frozenText(path)];
  const texts = [];
  JSON.parse(
    frozenText(path),
    (name, value) => (
      /^(answer|intro|markdown|more|text)$/.test(name) && typeof value === "string" && texts.push(value),
      value
    ),
  );
  return texts;
}

const ofTheSite = Object.keys(frozenContent())
  .filter((path) => /^(pages|faqs|text)\//.test(path))
  .flatMap(textsIn);

/** Spellings that the editor itself would never write. */
const ofOtherPeople = [
  "Some __bold words__ and _leaning words_ here.\n\n* first item\n* second item\n",
  "A heading here\n=========\n\n1) first item\n1) second item",
  "| Test name   | Days taken |\n|:------------|-----------:|\n| pH of water |    two days |",
  "Wrapped words that\r\ngo on below.\r\n\r\n\r\nAnother paragraph &amp; more, {{ contact.phone }} too.\r\n",
  "See [the form][f] or <https://example.com> and www.example.com today.\n\n[f]: /contact\n\n---\n\n> A quoted line\n\n```\ncode here\n```",
  "USP <85> and R&D with a_b_c, 5 \\* 3 and <b>old tags</b> here  \nnext line",
];

function edited(source: string, edit: (transaction) => unknown, flavour = "markdown") {
  const state = EditorState.create({ doc: documentOf(source, flavour) });
  const { tr } = state;
  edit(tr);
  return textAfterEdit(source, state.doc, tr.doc);
}

const shown = (markdown: string) => parseMarkdown(markdown, "markdown").tree;

test("a document means what its text means, for every text of the site", () => {
  expect(ofTheSite.length).toBeGreaterThan(300);
  for (const text of ofTheSite)
    expect(shown(writeEscaped(documentOf(text, "markdown"), "markdown"))).toEqual(shown(text));
});

test("a word that is typed anywhere changes only its own bytes, and deleting it gives the text back", () => {
  const texts = fc.oneof(fc.constantFrom(...ofTheSite), fc.constantFrom(...ofOtherPeople));
  fc.assert(
    fc.property(texts, fc.nat(), (source, pick) => {
      const gaps = [];
      documentOf(source, "markdown").descendants((node, start) => {
        for (const { index } of node.text?.matchAll(/(?<=\w) (?=\w)/g) ?? []) gaps.push(start + index);
      });
      fc.pre(gaps.length > 0);
      const at = gaps[pick % gaps.length];
      const changed = edited(source, (tr) => tr.insertText(" zebra", at));
      expect(changed).toContain(" zebra");
      expect(changed.replace(" zebra", "")).toBe(source);
      expect(edited(changed, (tr) => tr.delete(at, at + " zebra".length))).toBe(source);
      expect(edited(source, () => undefined)).toBe(source);
    }),
  );
});

test("whatever is typed shows as it was typed, with no warning about a sign", () => {
  const typing = fc.array(fc.constantFrom(..."*_~<>[]()#&|\\`-+.1 aé".split(""), "2015. ", "- 20", "> 180"), {
    minLength: 1,
  });
  fc.assert(
    fc.property(typing, (keys) => {
      const typed = keys.join("");
      const markdown = edited("", (tr) => tr.insertText(typed, 1));
      expect(plainText(shown(markdown))).toBe(typed.replace(/ +/g, " ").trim());
    }),
  );
  for (const typed of ["> 180 mg/l", "- 20 °C", "2015. Founded", "5*3*2 plates"])
    expect(
      parseMarkdown(
        edited("", (tr) => tr.insertText(typed, 1)),
        "markdown",
      ).traps,
    ).toEqual([]);
});

test("marks leave their spaces outside, and need no more backslashes than a person's", () => {
  const bold = (from, to) => (tr) => tr.addMark(from, to, tr.doc.type.schema.mark("strong"));
  expect(edited("one two three", bold(4, 9))).toBe("one **two** three");
  expect(edited("Call {{contact.phone}} now", bold(5, 6), "phrase")).toBe("Call **{{contact.phone}}** now");
  expect(edited("", (tr) => tr.insertText("R&D at info@example.com, a_b ", 1))).toBe(
    "R&D at info@example.com, a_b",
  );
  expect(edited("Plain", (tr) => tr.insertText(" *stars* ", 5), "plain")).toBe("Plain *stars*");
});
