import { expect, test } from "vitest";
import { type Overrides, pageWith } from "../support/content.ts";
import { edited, pool, problemsIn, reportOn, smallText, withBlock } from "./small-site.ts";

const inPool = (from: string | RegExp, to: string) => edited(pool, from, to);
const inSite = (from: string, to: string) => edited("site.json", from, to);
const linkTo = (address: string) => inPool("(/contact)", `(${address})`);
const chemistry = "pages/waterchemistry.json";
const spare = pageWith([{ type: "text", markdown: "Words." }]);
const redirect = (from: string, to: string) => ({ "redirects.json": { redirects: [{ from, to }] } });
const table = (rows: unknown[][]) =>
  withBlock({ type: "table", caption: "Limits", columns: ["A", "B"], rows });
const moved = (from: string, to: string) => ({ [from]: null, [to]: smallText(from) });

const errors: Record<string, Overrides> = {
  "a block type with a capital": inPool('"sticker"', '"Sticker"'),
  "another word for a block type": inPool('"image"', '"photo"'),
  "a block with no type": inPool('"type": "image", ', ""),
  "a misspelt name of the type": inPool('"type": "image"', '"tpye": "image"'),
  "another word for a field": inPool('"markdown": "Keep', '"content": "Keep'),
  "a field that does not exist": inPool('"text": "Pool water"', '"text": "Pool water", "colour": "red"'),
  "a page with no title": inPool(/ {2}"title.*\n/, ""),
  "an empty text": inPool('"Sampling"', '" "'),
  "a number for a text": inPool('"Sampling"', "7.50"),
  "a text for true": inPool('"type": "accordion",', '"type": "accordion", "firstOpen": "yes",'),
  "a list for a text": inPool('"Sampling"', '["One", "Two"]'),
  "one entry for a list": edited(
    "navigation.json",
    /\[\{ "label": "Pool".*\}\]/,
    '{ "label": "Pool", "link": "/pool" }',
  ),
  "an empty list": withBlock({ type: "accordion", items: [] }),
  "a list for a file": { "faqs/general.json": [{ question: "Why?", answer: "So." }] },
  "a wrong choice": inPool('"type": "tabs",', '"type": "tabs", "tone": "tint",'),
  "a tab with a page and blocks": inPool('"Sampling",', '"Sampling", "page": "/contact",'),
  "a tab with neither": inPool(', "page": "/waterchemistry"', ""),
  "a short table row": table([["1", "2"], ["3"]]),
  "a unit in a number": withBlock({ type: "text", markdown: "Words.", maxWidth: "600px" }),
  "a fraction for a whole number": withBlock({ type: "cards", columns: 2.5, cards: [{ title: "A" }] }),
  "a misspelt icon": withBlock({ type: "cards", cards: [{ title: "A", icon: "flask-conicle" }] }),
  "nothing but drafts": withBlock({ type: "cards", cards: [{ title: "A", draft: true }] }),
  "a second sticker": inPool('{ "type": "image"', '{ "type": "sticker", "text": "Two" }, { "type": "image"'),
  "an id used twice": edited("pages/contact.json", '"type": "text",', '"type": "text", "id": "faq",'),
  "a misspelt sector": edited(chemistry, '"Water"', '"water"'),

  "a link in capitals": linkTo("/Contact"),
  "a link to a page's file": linkTo("/pages/contact.json"),
  "a link with no slash": linkTo("contact"),
  "a link with no scheme": linkTo("www.example.com"),
  "a link with a misspelt scheme": linkTo("htps://example.com"),
  "a link with one slash": linkTo("https:/example.com"),
  "a link to an e-mail address": linkTo("info@example.com"),
  "a script for a link": linkTo("javascript:alert(1)"),
  "a link with no address": linkTo(""),
  "a link with no words": inPool("[ask for a quotation]", "[]"),
  "a link to a misspelt place": linkTo("/contact#faqs"),
  "a link to a missing place on the same page": linkTo("#prices"),
  "a link to a missing download": linkTo("media/prices.pdf"),
  "a link to an old address": { ...linkTo("/old"), ...redirect("/old", "/contact") },
  "a broken link in Markdown": edited("text/welcome.md", "/contact#", "/contcat#"),
  "a broken link in a shared FAQ": edited("faqs/general.json", "Yes,", "[Yes](/hom),"),
  "a broken menu entry": edited("navigation.json", '"/pool"', '"/pools"'),
  "a heading changed under a link": edited(chemistry, '"Hardness"', '"Hard water"'),
  "a redirect to nowhere": redirect("/old", "/gone"),
  "a redirect from a page": redirect("/Pool", "/home"),
  "two pages that show each other": edited(
    chemistry,
    '{ "type": "accordion"',
    '{ "type": "tabs", "tabs": [{ "label": "Pool", "page": "/pool" }] }, { "type": "accordion"',
  ),

  "a misspelt FAQ": edited(chemistry, "general", "genral"),
  "a picture with no folder": inPool("media/pool.svg", "pool.svg"),
  "a picture with another extension": inPool("pool.svg", "pool.png"),
  "a picture on the editor's computer": inPool("media/pool.svg", "C:/Users/anne/pool.svg"),
  "a picture inside a text": inPool("Keep the", "![A pool](media/pool.svg) Keep the"),
  "a damaged picture": { "media/pool.svg": "<svg" },
  "a drawing with a script": edited("media/logo.svg", "<circle", "<script>alert(1)</script><circle"),
  "an iPhone's picture": { ...inPool("pool.svg", "pool.jpg"), "media/pool.jpg": "\0\0\0\u0018ftypheic" },

  "a misspelt constant": edited(chemistry, "take {{water.turnaround", "take {{water.turnarond"),
  "a misspelt constant in Markdown": edited("text/welcome.md", "company.name", "compnay.name"),
  "a group for a constant": inPool("8 °C", "{{water}}"),
  "a constant with a brace too few": inPool("8 °C", "{{water.turnaround}"),
  "a constant with a brace too many": inPool("8 °C", "{{water.turnaround}}}"),
  "a constant in single braces": inPool("8 °C", "{water.turnaround}"),
  "a constant defined by itself": edited("constants.json", "3 days", "{{water.turnaround}}"),
  "a constant whose value is misnamed": edited("constants.json", '"value"', '"valeu"'),
  "a constant that is a list": edited("constants.json", '"3 days"', '["3 days"]'),
  "a constant that is no phone number": edited("constants.json", "+1 555 0100", "ask Anne"),
  "a constant that is no number": withBlock({
    type: "text",
    markdown: "A.",
    maxWidth: "{{water.turnaround}}",
  }),
  "unreadable constants": { "constants.json": "{" },

  "a colour's name": inSite("#0b3a53", "navy"),
  "a 12-hour closing time": inSite("16:30", "04:30"),
  "a misspelt day": inSite("Friday", "Firday"),
  "a day before its month": inSite("01-01", "25-12"),
  "a misspelt time zone": inSite("Europe/Paris", "Europe/Parris"),
  "a language code that does not exist": inSite("en-US", "en-12"),
  "a desktop narrower than a phone": inSite("1200", "600"),
  "a date in another order": {
    "news.json": { items: [{ title: "News", created: "05/03/2025", link: "https://example.com" }] },
  },

  "a page saved as .txt": moved(pool, "pages/pool.json.txt"),
  "a page with no extension": moved(pool, "pages/pool"),
  "a page outside its folder": moved(pool, "pool.json"),
  "a page in a misspelt folder": moved(pool, "Pages/pool.json"),
  "a picture outside its folder": moved("media/pool.svg", "pool.svg"),
  "a picture among the pages": moved("media/pool.svg", "pages/pool.svg"),
  "a misnamed settings file": moved("constants.json", "Constant.json"),
  "a missing settings file": { "navigation.json": null },
  "a space in a page's name": { "pages/pool copy.json": spare },
  "two pages that differ in capitals": { "pages/Pool.json": spare },
  "two folders that differ in capitals": { "pages/a/b.json": spare, "pages/A/c.json": spare },
  "a page at one of the site's own addresses": { "pages/api.json": spare },
};

test.each(Object.entries(errors))("%s is one error", async (_, overrides) => {
  const report = await reportOn(overrides);
  expect(report).toEqual([expect.stringMatching(/^.+ error: /)]);
  expect(report[0]).toMatchSnapshot();
});

const warnings: Record<string, Overrides> = {
  "a page that nothing links to": { "pages/spa.json": spare },
  "an unused picture": { "media/spare.svg": smallText("media/pool.svg") },
  "an unused constant": edited("constants.json", '"3 days"', '"3 days", "price": 5'),
  "a pale brand colour": inSite("#0b3a53", "#7fb2d0"),
  "a dark tint": inSite("#eef5f7", "#99aabb"),
  "formatting in a title": inPool("Pool water testing", "**Pool** water"),
  "a gap in a page": inPool('"Sampling"', '"Call {phone}"'),
};

test.each(Object.entries(warnings))("%s is one warning", async (_, overrides) => {
  const report = await reportOn(overrides);
  expect(report).toEqual([expect.stringMatching(/^\S+ warning: /)]);
  expect(report[0]).toMatchSnapshot();
});

test("a misspelt gap in a label is a warning", async () => {
  expect(await problemsIn(edited("labels.json", "{phone}", "{phnoe}"))).toMatchObject([
    {
      severity: "warning",
      message: 'Nothing would be filled in for "{phnoe}".',
      hint: 'Did you mean "{phone}"?',
    },
  ]);
});

test.each([chemistry, "pages/contact.json", "faqs/general.json", "site.json", "navigation.json"])(
  "a broken %s is no fault of the files that lead to it",
  async (path) => {
    expect(await problemsIn({ [path]: "{" })).toMatchObject([{ file: `content/${path}` }]);
  },
);
