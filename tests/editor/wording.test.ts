import { expect, test } from "vitest";
import { shippedBlocks } from "../../src/blocks/definitions.generated.ts";
import { textNode } from "../../src/core/read/json-node.ts";
import { allIn, childrenOf, isGroup, rootField } from "../../src/core/schema/field.ts";
import { translationFault } from "../../src/core/translate/check.ts";
import type { Advice } from "../../src/core/problems/problems.ts";
import { adviceInForm, fieldSummary, helpFor, labelOf, titleOf } from "../../src/editor/wording/labels.ts";
import { edited, pool, problemsIn, smallSite, withBlock } from "../core/small-site.ts";
import { fixture, frozenContent, load, type Overrides } from "../support/content.ts";
import { bytesOf, fieldIn } from "../support/editing.ts";

const jsonSyntax =
  /[[\]{}`\\]|":|\*\*|\.json\b|--\w|\b(quotes?|braces?|brackets?|commas?|constants?|true|false)\b|"(type|id|draft|blocks|title|heading)"/i;

function shown(advice: Advice): string {
  const { message, hint } = adviceInForm(advice);
  return `${message} ${hint}`;
}

const shownFor = async (overrides: Overrides) =>
  (await problemsIn(overrides)).filter(({ message }) => !message.startsWith("No link leads")).map(shown);

const samples: [string, unknown[]][] = Object.entries(
  JSON.parse(fixture("mistakes/expected.json").toString()),
);

test.each(samples.filter(([, problems]) => problems.length > 0))(
  "a form shows the sample %s with no JSON syntax",
  async (name) => {
    const texts = await shownFor({ [pool]: fixture(`mistakes/${name}.json`) });
    expect(texts).not.toEqual([]);
    expect(texts.filter((text) => jsonSyntax.test(text))).toEqual([]);
  },
);

const note = (fields: object) => ({ type: "note", text: "Keep it cool.", ...fields });
const button = (fields: object) => ({ type: "call-to-action", heading: "Ask us", actions: [fields] });

test.each<[string, Overrides, string]>([
  ["an empty field", withBlock(note({ text: "" })), "“Text” is empty. Fill it in."],
  ["a missing field", withBlock({ type: "note" }), "This block needs “Text”. Fill it in."],
  [
    "a missing field that has a label",
    withBlock({ type: "text", markdown: "Words.", image: { src: "media/logo.svg" } }),
    "“Picture” needs “Description of the picture”. Fill it in.",
  ],
  [
    "an empty list",
    withBlock({ type: "steps", steps: [] }),
    "“Steps” is an empty list. Give it at least 1 entry.",
  ],
  [
    "a wrong link",
    withBlock(note({ text: "See [this](/elsewhere)." })),
    'There is no page at "/elsewhere". Choose another page, or add that one.',
  ],
  ["an empty button", withBlock(button({})), "This entry needs “Label” and “Link”. Fill them in."],
  [
    "an unknown constant",
    withBlock(note({ text: "{{water.boilingPoint}}" })),
    "There is no shared value “Water › Boiling point”. Insert another shared value, or write the value here.",
  ],
  [
    "a wrong day",
    withBlock(note({ from: "tomorrow" })),
    '“From” cannot be "tomorrow". Choose a day of the calendar.',
  ],
  [
    "a wrong number",
    edited("site.json", '"formWidthPx": 600', '"formWidthPx": "wide"'),
    '“Form width (pixels)” cannot be "wide". Write a number with no unit, such as 1300.',
  ],
  [
    "an id that is used twice",
    withBlock({ type: "columns", columns: [1, 2].map(() => ({ blocks: [note({ id: "cool" })] })) }),
    'Two parts of this page are called "cool" in links. Change one of the two.',
  ],
  [
    "an unused constant",
    edited("constants.json", '"turnaround"', '"spareBottles": 3, "turnaround"'),
    "The shared value “Water › Spare bottles” is unused. Insert it in a text, or delete it.",
  ],
  [
    "stars that format nothing",
    withBlock(note({ text: "Keep ** it cool." })),
    "These stars would be shown as typed. Delete the marks, and format the text with the buttons.",
  ],
])("a form words %s for staff", async (_mistake, overrides, text) => {
  expect(await shownFor(overrides)).toEqual([text]);
  expect(text).not.toMatch(jsonSyntax);
});

test("a translation's fault names the shared value that it lacks", () => {
  const fault = translationFault("Ready in {{water.turnaround}}.", "Prêt demain.");
  expect(fault && shown(fault)).toBe(
    "This translation lacks the original's shared value “Water › Turnaround”. Only the words around it change.",
  );
});

const ownWords = 'Keep a constant temperature. Left out of "title" [sic], as in site.json.';

test("the launch checklist shows staff's notes as they wrote them", async () => {
  const files = smallSite(withBlock(note({ placeholder: ownWords, confirm: ownWords })));
  const { problems } = await load(files, { release: true });
  const notes = problems.filter(({ message }) => message.includes(ownWords)).map(adviceInForm);
  expect(notes.map(({ message }) => message)).toEqual([ownWords, ownWords]);
  expect(notes.filter(({ hint }) => jsonSyntax.test(hint))).toEqual([]);
});

test("no field of the site has syntax in its label, its help or its row", () => {
  const files = bytesOf(frozenContent());
  const written = [...files.keys()].flatMap((file) =>
    file.endsWith(".json") ? allIn(fieldIn(files, file)) : [],
  );
  const fields = written.flatMap((field) => childrenOf(field));
  const rows = fields.filter(isGroup).flatMap((field) => [titleOf(field, files), fieldSummary(field, files)]);
  const words = new Set([...fields.map(labelOf), ...fields.map(helpFor), ...rows]);
  expect(fields.length).toBeGreaterThan(1000);
  expect([...words].filter((text) => /[{}"]|\]\(|\*\*|\.json|\b[a-z]+[A-Z][a-z]{2}/.test(text))).toEqual([]);
});

test("a field's help is its description as written, with its gaps named and without its hint for JSON", () => {
  const field = rootField(textNode({ path: "text/a.md", text: "" }), shippedBlocks);
  const help = (description: string) => helpFor({ ...field, schema: { description, jsonHint: "Write {}." } });
  expect(help(ownWords)).toBe(ownWords);
  expect(help("The town.")).toBe("The town.");
  expect(help("{max} is the limit.")).toBe("“Max” is the limit.");
});
