import { expect, test } from "vitest";
import { shippedBlocks } from "../../src/blocks/definitions.generated.ts";
import { shownBlocks } from "../../src/core/site/resolved-fields.ts";
import { visibleTexts } from "../support/visible-texts.ts";
import { load, type Overrides, pageWith, siteOf } from "../support/content.ts";
import { edited, pool, problemsIn, smallSite, withBlock } from "./small-site.ts";

async function blocksOf(route: string, overrides: Overrides) {
  return shownBlocks((await siteOf(smallSite(overrides))).pages.get(route)?.blocks ?? [], shippedBlocks);
}

const textsOf = async (route: string, overrides: Overrides = {}) =>
  (await blocksOf(route, overrides)).flatMap(visibleTexts);

const tabsOf = (...pages: string[]) => ({
  type: "tabs",
  tabs: pages.map((page) => ({ label: "Tab", page })),
});

test("one constant reaches the settings, a text, a link and the page that embeds them", async () => {
  const overrides = { ...edited("constants.json", "0100", "0199"), ...withBlock(tabsOf("/contact")) };
  expect((await siteOf(smallSite(overrides))).shared.contact.phone).toBe("+1 555 0199");
  expect(await textsOf("/home", overrides)).toContain("Call +1 555 0199.");
  expect(JSON.stringify(await blocksOf("/home", overrides))).toContain('"href":"tel:+15550199"');
});

test.each([
  ["0.10", "Results take 0.10."],
  ['"{{ company.name }} time"', "Results take Small Lab time."],
  ['"$& $1"', "Results take $& $1."],
])("the constant %s is shown as it was meant", async (value, shown) => {
  expect(await textsOf("/waterchemistry", edited("constants.json", '"3 days"', value))).toContain(shown);
});

test("a constant can give a number", async () => {
  const block = withBlock({ type: "text", markdown: "Words.", maxWidth: "{{water.turnaround}}" });
  const [text] = await blocksOf("/home", { ...block, ...edited("constants.json", '"3 days"', "600") });
  expect(text).toMatchObject({ maxWidth: 600 });
});

test("embeds go to any depth, and leave their stickers behind", async () => {
  const blocks = await blocksOf("/home", withBlock(tabsOf("/pool")));
  expect(blocks.map(({ type }) => type).join(" ")).toBe(
    "tabs text image tabs text accordion text accordion text",
  );
});

test("a shared FAQ is shown by each page that names it", async () => {
  const overrides = edited("faqs/general.json", "on weekdays", "any day");
  for (const route of ["/contact", "/waterchemistry", "/pool"]) {
    expect(await textsOf(route, overrides)).toContain("Yes, any day.");
  }
});

test("a page that is embedded twice repeats no id", async () => {
  const { pages } = await siteOf(smallSite(withBlock(tabsOf("/pool", "/pool", "/contact"))));
  const ids = JSON.stringify(pages.get("/home").blocks).match(/"id":"[^"]+"/g) ?? [];
  expect(ids.length).toBeGreaterThan(30);
  expect(new Set(ids).size).toBe(ids.length);
});

test("a # link in an embedded page leads to that page's own copy of the place", async () => {
  const inner = pageWith([{ type: "text", title: "Prices", markdown: "[Up](#prices)" }]);
  const [, text] = await blocksOf("/home", { ...withBlock(tabsOf("/inner")), "pages/inner.json": inner });
  expect(text).toMatchObject({ id: "tab--prices", markdown: [{ children: [{ href: "#tab--prices" }] }] });
});

test("an id that was typed wins over one made from an earlier title", async () => {
  const page = pageWith([
    { type: "text", title: "Prices", markdown: "A." },
    { type: "text", id: "prices", markdown: "B." },
  ]);
  expect((await blocksOf("/pool", { [pool]: page })).map(({ id }) => id)).toEqual(["prices-2", "prices"]);
});

test("drafts and notes for the owner never reach a page", async () => {
  const cards = [{ title: "Shown" }, { title: "Secret", draft: true, link: "/not-yet" }];
  const blocks = await blocksOf(
    "/home",
    withBlock({ type: "cards", cards, confirm: "Secret", placeholder: "Secret" }),
  );
  expect(JSON.stringify(blocks)).toContain("Shown");
  expect(JSON.stringify(blocks)).not.toContain("Secret");
});

test("pages that only link to each other are both unreachable", async () => {
  const linking = (route: string) => pageWith([{ type: "text", markdown: `[There](${route})` }]);
  const problems = await problemsIn({ "pages/a.json": linking("/b"), "pages/b.json": linking("/a") });
  expect(problems.map(({ file }) => file)).toEqual(["content/pages/a.json", "content/pages/b.json"]);
});

test("a release fails on each placeholder, and warns of each question", async () => {
  const files = smallSite(withBlock({ type: "text", markdown: "Words.", confirm: "Is this still so?" }));
  const { problems } = await load(files, {
    release: true,
    settings: { SITE_URL: "https://www.example.com" },
  });
  expect(problems).toMatchObject([
    {
      severity: "error",
      file: "content/constants.json",
      line: 4,
      message: "Still a placeholder: Give the phone number.",
    },
    {
      severity: "warning",
      file: "content/pages/home.json",
      line: 8,
      message: "To confirm: Is this still so?",
    },
    {
      severity: "error",
      file: "content/site.json",
      message: '"example.com" is only an example of an address.',
    },
  ]);
});
