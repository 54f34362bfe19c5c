// Everything here is typed key by key, as filling a field in one step hides what happens between two keys.
import fc from "fast-check";
import { pageWith } from "../support/content.ts";
import { hardnessBands, onlyPages } from "../support/only-pages.ts";
import { runs } from "../support/runs.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, inFrenchToo, test } from "./support/editor.ts";

const trial = onlyPages([], {
  "site.json": inFrenchToo(),
  "pages/trial.json": pageWith(
    [
      { type: "text", title: "Words", markdown: "Some words.", id: "words" },
      { type: "table", caption: "Limits", columns: ["Test"], rows: [["Lead"]], maxWidth: 500 },
      hardnessBands,
    ],
    { title: "Trial" },
  ),
});

const pieces = (...all: string[]) =>
  fc.array(fc.constantFrom(...all), { minLength: 1, maxLength: 4 }).map((some) => some.join(" "));
const words = pieces(
  "- 20 °C",
  "1. Lead",
  "0.05",
  "> 180",
  "5*3*2",
  "## 4",
  "œufs",
  "R&D",
  "[1]",
  "a_b_c",
  "6,5",
);
const numbers = fc.stringMatching(/^(0|[1-9]\d{0,2})([.,]\d{1,2})?$/);
const asNumber = (typed: string) => `${typed.replace(",", ".")},`;
const asText = (typed: string) => JSON.stringify(typed);

const block = (name: string) => ["Pages", "Trial", name];

/** Where each kind of control is, what is typed into it, and how its file or else the page must then have that. */
const controls = {
  "a Text block": [
    { way: block("Text"), name: "Title", values: words, file: "pages/trial.json", stored: asText },
    { way: block("Text"), name: "Text", values: words, shown: "#words p" },
    {
      way: block("Text"),
      name: "Name in links",
      values: fc.stringMatching(/^[a-z][a-z\d-]{1,6}$/),
      file: "pages/trial.json",
      stored: asText,
    },
  ],
  "a Table block or a translation": [
    { way: block("Table"), name: "Heading 1", values: words, file: "pages/trial.json", stored: asText },
    { way: block("Table"), name: "Row 1, column 1", values: words, shown: "tbody th" },
    {
      way: block("Table"),
      name: "Greatest width",
      values: numbers,
      file: "pages/trial.json",
      stored: (typed) => `"maxWidth": ${typed.replace(",", ".")}`,
    },
    // Apart from what is typed into its original, which may have no word to translate.
    {
      way: block("Text"),
      name: "Title (Français)",
      values: words,
      file: "translations/fr/pages/trial.json",
      stored: asText,
    },
  ],
  "the site's settings": [
    {
      way: ["Site", "Shared values", "Hardness"],
      name: "Soft below",
      values: numbers,
      file: "constants.json",
      stored: (typed) => `"softBelow": ${asNumber(typed)}`,
    },
    {
      way: ["Site", "Shared values", "Contact"],
      name: "Floor",
      values: words,
      file: "constants.json",
      stored: asText,
    },
    {
      way: ["Site", "Site details", "Contact"],
      name: "Phone",
      values: fc.stringMatching(/^\+230 0\d\d \d{3}0$/),
      file: "constants.json",
      stored: asText,
    },
    {
      way: ["Site", "Site details", "Colours"],
      name: "Brand",
      values: fc.stringMatching(/^#[\da-f]{6}$/),
      file: "site.json",
      stored: asText,
    },
  ],
};

/** The keys that lead to a text, with slips that are mended at once and letters that are put in afterwards. */
function keysFor(text: string, slips: number[]) {
  const characters = [...text];
  const late = characters.length > 2 && slips[0] % 2 === 0 ? 1 + (slips[1] % (characters.length - 2)) : -1;
  const keys = characters.flatMap((character, index) => {
    const slip = slips[index % slips.length];
    if (index === late) return [];
    return slip % 4 === 0 ? [[..."0.,5 x-"][slip % 7], "Backspace", character] : [character];
  });
  return late < 0
    ? keys
    : [...keys, ...Array(characters.length - late - 1).fill("ArrowLeft"), characters[late]];
}

async function typeInto(editor, { way, name, values, file, stored, shown }, seed: number) {
  const { page, panel, frame, open, field, read } = editor;
  await open(...way);
  if (name.includes("Français")) await page.getByRole("radio", { name: "Français" }).check();
  await panel.locator(".fold").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  const typings = fc.tuple(values, fc.array(fc.nat(999), { minLength: 5, maxLength: 9 }));
  for (const [round, [typed, slips]] of fc.sample(typings, { seed, numRuns: runs(2, 5) }).entries()) {
    await field(name).click();
    const control = await field(name).elementHandle();
    const seen = () =>
      control.evaluate((box) => box === document.activeElement && (box.value ?? box.textContent));
    await page.keyboard.press("End");
    if (round % 2) await page.keyboard.press("ControlOrMeta+a");
    for (let left = round % 2 ? 1 : (await seen()).length; left > 0; left--)
      await page.keyboard.press("Backspace");
    let [before, after] = ["", ""];
    for (const key of keysFor(typed, slips)) {
      await (key.length > 1 ? page.keyboard.press(key) : page.keyboard.type(key));
      if (key === "ArrowLeft") after = before.slice(-1) + after;
      before = key.length > 1 ? before.slice(0, -1) : before + key;
      expect(await seen()).toBe(before + after);
    }
    await page.keyboard.press("ControlOrMeta+s");
    await expect(page.getByText("Changes not saved")).toBeHidden();
    expect(await seen()).toBe(typed);
    if (shown) await expect(frame.locator(shown).first()).toHaveText(typed);
    else expect(read(file).toString()).toContain(stored(typed));
    await panel.getByRole("heading", { level: 2 }).click();
  }
}

const allControls = Object.values(controls).flat();

for (const [place, ofPlace] of Object.entries(controls))
  test(
    `what is typed into ${place} stays under the cursor, and is what is stored`,
    { tag: "@property" },
    async ({ onFolder }) => {
      const editor = await onFolder(trial);
      for (const control of ofPlace)
        await test.step(control.name, () => typeInto(editor, control, 23 + allControls.indexOf(control)));
    },
  );

test("a translation in the Languages section stays under the cursor until it is whole", async ({
  onFolder,
}) => {
  const { page, panel, open, checked, send } = await onFolder(trial);
  await open("Languages");
  const box = await panel.getByRole("textbox").first().elementHandle();
  await box.click();
  for (const key of keysFor("0,05 œuf", [4, 1, 3])) {
    await (key.length > 1 ? page.keyboard.press(key) : page.keyboard.type(key));
    await checked();
    expect(await box.evaluate((element) => element === document.activeElement)).toBe(true);
  }
  expect(await send()).toContain('"translation": "0,05 œuf"');
});

test("a number keeps its digits, stays a number when it is left empty, and asks about 1,200", async ({
  onFolder,
}) => {
  const { page, panel, open, field, send, press } = await onFolder(trial);
  async function retype(typed: string) {
    await field("Soft below").press("ControlOrMeta+a");
    await page.keyboard.press("Backspace");
    await panel.getByRole("heading", { level: 2 }).click();
    await field("Soft below").pressSequentially(typed);
  }
  await open("Site", "Shared values", "Hardness");
  for (const [typed, number] of [
    ["6,05", "6.05"],
    ["0.10", "0.10"],
  ]) {
    await retype(typed);
    expect(await send()).toContain(`+    "softBelow": ${number},`);
    await expect(field("Soft below")).toHaveValue(number);
  }
  await retype("1,200");
  await expect(panel.getByRole("alert")).toContainText("Which number is 1,200?");
  await expectAccessible(page, "html", ["frame-tested"]);
  await expect(page.locator("#check")).toContainText("mistake");
  await press("1200 (thousands)");
  expect(await send()).toContain('+    "softBelow": 1200,');
  await retype("1,200");
  await press("1.200 (a decimal comma)");
  expect(await send()).toContain('+    "softBelow": 1.200,');
  await field("Soft below").press("ControlOrMeta+z");
  await expect(field("Soft below")).not.toHaveValue("1.200");
});

test(
  "days and times are stored as they are typed, and a half-typed one is a mistake",
  { tag: "@property" },
  async ({ onFolder }) => {
    const { page, panel, open, field, send, read, unfold } = await onFolder(trial);
    await open("Site", "Site details", "Opening hours", "Labour Day");
    await field("Date").pressSequentially("0502");
    expect(await send()).toMatch(/^\+.*"date": "05-02"$/m);

    const days = fc.date({ min: new Date("2027-01-01"), max: new Date("2027-12-31"), noInvalidDate: true });
    for (const moment of fc.sample(days, { seed: 5, numRuns: runs(1, 4) })) {
      const [year, month, day, hour, minute] = moment.toISOString().split(/\D/);
      const clockHour = String(hour % 12 || 12).padStart(2, "0");
      await open("Site", "Site details", "Opening hours", "Labour Day");
      await field("Date").pressSequentially("11");
      for (const key of ["ArrowLeft", "Backspace", ...month, ...day]) await page.keyboard.press(key);
      await field("Closes").pressSequentially(`${clockHour}${minute}${hour < 12 ? "A" : "P"}`);
      await open(...block("Text"));
      await unfold();
      await field("Until").pressSequentially(`${month}${day}1`);
      for (const key of ["Backspace", ...year]) await page.keyboard.press(key);
      await send();
      const holiday = JSON.parse(read("site.json").toString()).hours.holidays.find(
        ({ name }) => name === "Labour Day",
      );
      expect(holiday).toMatchObject({ date: `${month}-${day}`, closes: `${hour}:${minute}` });
      expect(read("pages/trial.json").toString()).toContain(`"until": "${year}-${month}-${day}"`);
    }

    await field("From").pressSequentially("03");
    await panel.getByRole("heading", { level: 2 }).click();
    await expect(field("From")).toHaveAttribute("aria-invalid", "true");
    await field("From").press("Backspace");
    expect(await send()).toBe("\n");
  },
);

test("a text is not swapped for the shared value left in it, and figures are raised and lowered", async ({
  onFolder,
}) => {
  const { page, open, field, send, press, pick } = await onFolder(trial);
  const tool = (name: string) => press(name, page.locator(".rich-text:focus-within"));
  await open(...block("Text"));
  await field("Title").fill("");
  await tool("Insert a shared value");
  await pick("hardness soft below");
  await page.keyboard.type(" ");
  await tool("Insert a sign");
  await expectAccessible(page, "html", ["frame-tested"]);
  await pick("micro");
  await page.keyboard.type("g/l");
  const change = await send();
  expect(change).toContain('"title": "{{hardness.softBelow}} µg/l"');
  expect(change).not.toContain("constants.json");

  for (const name of ["Title", "Text"]) {
    await field(name).fill("");
    for (const step of [
      "10",
      "ControlOrMeta+.",
      "-6 of H",
      "ControlOrMeta+,",
      "2O2, CaCO3",
      "Shift+ArrowLeft",
    ])
      await (step.includes("+") ? page.keyboard.press(step) : page.keyboard.type(step));
    await tool("Lowered");
    await expect(field(name)).toHaveText("10⁻⁶ of H₂O2, CaCO₃");
    await page.keyboard.press("ControlOrMeta+,");
    await expect(field(name)).toHaveText("10⁻⁶ of H₂O2, CaCO3");
  }
});
