import { expect, test } from "vitest";
import { asJson, type Overrides, pageWith, siteOf } from "../support/content.ts";
import { edited, pool, problemsIn, reportOn, smallSite, smallText } from "./small-site.ts";

const page = smallText(pool);
const faq = "faqs/general.json";
const inPool = (from: string | RegExp, to: string) => edited(pool, from, to);
const sampling = '"Sampling"';
const keep = '"Keep the bottle below 8 °C."';

const mistakes: Record<string, Overrides> = {
  "no comma between two entries": edited(faq, "},", "}"),
  "no comma within a line": inPool('"sticker",', '"sticker"'),
  "two commas": inPool(`${sampling},`, `${sampling},,`),
  "a comma before the brace": inPool('"/waterchemistry" },', '"/waterchemistry", }'),
  "a semicolon for a comma": inPool(`${sampling},`, `${sampling};`),
  "a comma after the file": { [pool]: `${page.trimEnd()},` },
  "no colon": inPool('"title":', '"title"'),
  "an equals sign for a colon": inPool('"title":', '"title" ='),
  "no value": inPool(sampling, ""),
  "no name": inPool('"text": "Pool water"', '"Pool water"'),
  "a second paragraph as a second text": inPool('(/contact)."', '(/contact)."\n      "And more."'),
  "no opening brace": inPool('{\n      "type": "tabs"', '\n      "type": "tabs"'),
  "no opening brace at the top": { [pool]: page.slice(1) },
  "no closing brace at the bottom": { [pool]: page.trimEnd().slice(0, -1) },
  "no braces at all": { [pool]: page.trimEnd().slice(1, -1) },
  "a lost line that closed a block": inPool('(/contact)."\n    },', '(/contact)."'),
  "a lost line that closed a group": edited("site.json", '"Country"\n  },', '"Country",'),
  "a lost line that opened a list": inPool('      "tabs": [\n', ""),
  "no opening square bracket": inPool('"tabs": [', '"tabs":'),
  "no closing square bracket": edited("site.json", '"Friday"]', '"Friday"'),
  "a brace too many": edited("constants.json", 'number." }', 'number." }}'),
  "a closing line too many": inPool('(/contact)."\n    },', '(/contact)."\n    },\n    },'),
  "a brace for a square bracket": inPool('"tabs": [', '"tabs": {'),
  "a doubled bracket on a table's first row": {
    [pool]: asJson(pageWith([{ type: "table", caption: "Limits", columns: ["A", "B"], rows: [] }])).replace(
      "[]",
      '[\n        [["1", "2"],\n        ["3", "4"],\n        ["5", "6"]\n      ]',
    ),
  },
  "a round bracket": inPool('"Pool water" }', '"Pool water" )'),
  "a lost brace in a file with no indentation": {
    "site.json": smallText("site.json").replace(/^ +/gm, "").replace('"Country"\n}', '"Country"'),
  },
  "an entry pasted after its list": edited(faq, "  ]\n", '  ],\n  { "question": "Why?", "answer": "So." }\n'),
  "an entry pasted after the file": { [faq]: `${smallText(faq)}{ "question": "Why?", "answer": "So." }\n` },
  "two entries run together": edited(faq, ' },\n    { "question', ',\n    "question'),
  "a file that is cut off": { [pool]: page.slice(0, page.indexOf('"label": "Sampling"')) },
  "a file that is cut off in a text": { [pool]: page.slice(0, page.indexOf("bottle below")) },
  "no closing quote": inPool(sampling, '"Sampling'),
  "no closing quote within a line": inPool('"Chemistry"', '"Chemistry'),
  "no closing quote after a constant": edited(
    "pages/waterchemistry.json",
    'turnaround}}" }',
    "turnaround}} }",
  ),
  "no closing quote on a name": inPool('"tabs": [', '"tabs: ['),
  "no opening quote": inPool(sampling, 'Sampling"'),
  "no opening quote before a constant": edited("site.json", '"{{company', "{{company"),
  "a doubled quote": inPool(sampling, '"Sampling""'),
  "quotes around a word": inPool(keep, '"Keep it "cool", "dry" and dark."'),
  "quotes doubled as Excel does": inPool(keep, '"Keep the ""blue"" bottle."'),
  "a quote for inches": inPool(keep, '"Use the 5" bottle."'),
  "words after the closing quote": inPool('"Pool water" }', '"Pool" water }'),
  "a full stop after the closing quote": inPool('(/contact)."', '(/contact)".'),
  "a curly closing quote": inPool('"Chemistry"', '"Chemistry”'),
  "curly quotes all through a file": { [pool]: page.replace(/"([^"]*)"/g, "“$1”") },
  "single quotes all through a file": { [faq]: smallText(faq).replaceAll('"', "'") },
  "names with no quotes": { [faq]: smallText(faq).replace(/"(\w+)":/g, "$1:") },
  "a text with no quotes": inPool(sampling, "Sampling, step by step"),
  "a constant with no quotes": edited("site.json", '"{{company.name}}"', "{{company.name}}"),
  "an entry with no quotes": edited("site.json", '"Friday"', "Friday"),
  "a phone number with no quotes": edited("constants.json", '"+1 555 0100"', "+1 555 0100"),
  "a unit after a number": edited("constants.json", '"3 days"', "3 days"),
  "a decimal comma": edited("constants.json", '"3 days"', "2,5"),
  "a thousands separator": edited("site.json", "15000", "15,000"),
  "True with a capital": inPool('"type": "accordion",', '"type": "accordion", "firstOpen": True,'),
  "paragraphs pasted into a text": inPool(keep, '"Keep it cool.\n\nUse the "blue" cap.\n\nBring it soon."'),
  "a line break before the closing quote": inPool(sampling, '"Sampling\n"'),
  "a tab in a text": inPool(keep, '"pH\t7"'),
  "a backslash in a text": inPool(keep, String.raw`"and\or"`),
  "a backslash that JSON would take for a form feed": inPool(keep, String.raw`"colonies\flask"`),
  "an escaped control character": inPool(keep, String.raw`"a\u000bb"`),
  "a backslash in a file's name": inPool("media/pool", String.raw`media\new`),
  "a backslash before the closing quote": inPool(sampling, String.raw`"Sampling\"`),
  "no-break spaces for indentation": { [pool]: page.replace(/^ +/gm, (run) => "\u00a0".repeat(run.length)) },
  "a zero-width space": inPool(sampling, `${sampling}\u200b`),
  "backticks from a chat": { [pool]: `\`\`\`json\n${page}\`\`\`\n` },
  "a sentence from a chat": { [pool]: `Here is the page\n${page}` },
  "plus signs from a diff": edited(
    faq,
    '    { "question": "Can I cancel',
    '+    { "question": "Can I cancel',
  ),
  "a stray letter": inPool(`${sampling},`, `${sampling},s`),
  "a remark after #": inPool('  "blocks"', '  # checked by Anne\n  "blocks"'),
  "a comment that is never closed": inPool('  "blocks"', '  /* old\n  "blocks"'),
  "a merge conflict": inPool(
    / {2}"title.*\n/,
    '<<<<<<< HEAD\n  "title": "A",\n=======\n  "title": "B",\n>>>>>>> main\n',
  ),
  "the rest of a merge conflict": inPool('  "blocks"', '=======\n  "blocks"'),
  "a merge conflict in Markdown": {
    "text/welcome.md": "Hello\r\n<<<<<<< HEAD\r\nA\r\n=======\r\nB\r\n>>>>>>> x\r\n",
  },
  "an empty file": { [pool]: "\n" },
  "YAML for JSON": { [pool]: "title: Pool\ndescription: Water\n" },
  "rich text": { [pool]: String.raw`{\rtf1\ansi \{ "title": "Pool" \}}` },
  "a Word document": { "text/welcome.md": "PK\u0003\u0004\u0014\0" },
  "a web page saved from GitHub": { [pool]: "\n\n<!DOCTYPE html>\n<html>" },
  "Windows-1252 in Markdown": { "text/welcome.md": Buffer.from("Hello\n\nRéduit", "latin1") },
  "Word's line break in Markdown": edited("text/welcome.md", "water. ", "water.\v"),
  "a character that was lost": inPool("é", "\ufffd"),
};

test.each(Object.entries(mistakes))("%s is one error", async (_, overrides) => {
  const report = await reportOn(overrides);
  expect(report).toEqual([expect.stringMatching(/^\S+ error: /)]);
  expect(report[0]).toMatchSnapshot();
});

const harmless: Record<string, Overrides> = {
  "a comma after the last field": inPool('(/contact)."', '(/contact).",'),
  "a line comment": inPool(`${sampling},`, `${sampling}, // "new" in May`),
  "a block comment": inPool('  "blocks"', '  /* "old": 1,\n  */\n  "blocks"'),
  "a Windows path": inPool(keep, String.raw`"See C:\temp."`),
  "a garbled accent": inPool("é", "Ã©"),
};

test.each(Object.entries(harmless))("%s is one warning", async (_, overrides) => {
  const report = await reportOn(overrides);
  expect(report).toEqual([expect.stringMatching(/^\S+ warning: /)]);
  expect(report[0]).toMatchSnapshot();
});

test("one run finds slips of every kind in a file, and the mistakes behind them", async () => {
  const text = page
    .replace('testing",', 'testing"')
    .replace('"sticker"', "“sticker”")
    .replace("/contact", "/contacts")
    .replace('"/waterchemistry" }', '"/waterchemistry" ')
    .replace('"tabs": [', '"tabs": [[')
    .replace("answer", "anwser");
  const problems = await problemsIn({ [pool]: text, ...edited(faq, "},", "}") });
  expect(problems.map(({ file, line }) => `${file}:${line}`)).toEqual([
    "content/faqs/general.json:3",
    ...[2, 5, 8, 13, 14, 26].map((line) => `content/pages/pool.json:${line}`),
  ]);
});

test("a valid \\t is a tab, whatever follows it", async () => {
  const overrides = inPool('"Pool water"', String.raw`"colonies\tube"`);
  expect(await problemsIn(overrides)).toEqual([]);
  expect((await siteOf(smallSite(overrides))).pages.get("/pool")?.blocks[0]).toMatchObject({
    text: "colonies\tube",
  });
});
