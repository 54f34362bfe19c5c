import { describe, expect, test } from "vitest";
import { problemText } from "../../src/core/problems/problem-text.ts";
import { build, differences } from "../support/build.ts";
import { load, type Overrides, pageWith, siteOf } from "../support/content.ts";
import { edited, reportOn, smallSite, smallText, withBlock } from "./small-site.ts";

const text = (markdown: string, fields = {}) => ({ type: "text", markdown, ...fields });
const march = { from: "2027-03-01", until: "2027-03-31" };
const on = (day: string, overrides: Overrides) =>
  siteOf(smallSite(overrides), { settings: { BUILD_DATE: day } });
const drawing = smallText("media/pool.svg").replace("</svg>", "<g/></svg>");

function withMenu(...entries: object[]) {
  const navigation = JSON.parse(smallText("navigation.json"));
  return { "navigation.json": { ...navigation, menu: [...navigation.menu, ...entries] } };
}

/** A test page with a picture, a download and a menu entry, all of which say "secret". */
const secret = (schedule: object): Overrides => ({
  "pages/secret.json": pageWith([text("A [secret file](media/secret.pdf).")], {
    title: "Secret",
    picture: "media/secret.svg",
    test: { sector: JSON.parse(smallText("site.json")).sectors[0] },
    ...schedule,
  }),
  "media/secret.svg": drawing,
  "media/secret.pdf": "%PDF-1.7\n%%EOF",
  "redirects.json": { redirects: [{ from: "/old-secret", to: "/secret" }] },
  ...withMenu(
    { label: "Secret", link: "/secret" },
    { label: "Secrets", items: [{ label: "One", link: "/secret" }] },
  ),
});

const holding = (output, word: RegExp) =>
  [...output.files].flatMap(([address, bytes]) =>
    !address.includes("/engine/") && word.test(`${address}${bytes}`) ? address : [],
  );

describe("a draft", () => {
  test("leaves the build exactly as it is without it", async () => {
    const blocks = (...more: object[]) => ({
      "pages/home.json": pageWith([...more, { type: "catalogue" }, text("Words.", { id: "words" })]),
    });
    const draft = text("[Secret](/secret)", {
      draft: true,
      id: "words",
      image: { src: "media/secret.svg", alt: "" },
    });
    const env = { BUILD_DATE: "2027-01-01" };
    const [withDrafts, without] = [
      await build(smallSite({ ...secret({ draft: true }), ...blocks(draft) }), env),
      await build(smallSite(blocks()), env),
    ];
    expect(differences(withDrafts, without)).toEqual([]);
    expect(withDrafts.warnings).not.toContain("secret");
  });

  test("is checked", async () => {
    expect(await reportOn(withBlock(text("[A](/nowhere)", { draft: true })))).toEqual([
      expect.stringContaining('error: There is no page at "/nowhere"'),
    ]);
    expect(
      await reportOn({ "pages/a.json": pageWith([text("[A](/home#nowhere)")], { draft: true }) }),
    ).toEqual([expect.stringContaining('error: The page "/home" has no place')]);
  });

  test("may link to another draft's place, also where a page embeds it or a sector lists it", async () => {
    const sector = JSON.parse(smallText("site.json")).sectors[0];
    const links = "[A](/a#later) [B](/b#a--later) [C](/c#secret) [D](/b#a)";
    expect(
      await reportOn({
        ...secret({ draft: true }),
        "pages/home.json": pageWith([
          { type: "text", file: "text/welcome.md" },
          text("[A](/a) [B](/b) [C](/c)"),
          text(links, { draft: true }),
        ]),
        "pages/a.json": pageWith([text("A"), text("B", { id: "later", draft: true })]),
        "pages/b.json": pageWith([{ type: "tabs", tabs: [{ label: "A", page: "/a" }] }]),
        "pages/c.json": pageWith([text("C"), { type: "tabs", sector, tabs: [{ label: "A", page: "/a" }] }]),
      }),
    ).toEqual([]);
  });

  test.each([
    ["a text", text("[A](/secret)")],
    ["a tab", { type: "tabs", tabs: [{ label: "A", page: "/secret" }] }],
    ["a block that is not yet due", text("[A](/secret)", { from: "2099-01-01" })],
  ])("that %s leads to is one error, which says so", async (_, block) => {
    expect(await reportOn({ ...secret({ draft: true }), ...withBlock(block) })).toEqual([
      expect.stringMatching(/home.json.* error: The page "\/secret" is a draft[^]*pages\/secret.json/),
    ]);
  });

  test("block that a link names is an error too", async () => {
    const page = pageWith([text("[A](#later)"), text("B", { id: "later", draft: true })]);
    expect(await reportOn({ ...withBlock(text("[A](/a)")), "pages/a.json": page })).toEqual([
      expect.stringContaining('error: The place "#later" of the page "/a" is a draft'),
    ]);
  });

  test("entry with a fault still builds, as it did in the first release", async () => {
    const cards = [
      { title: "A", text: "A" },
      { title: "B", text: "[B](/home#nowhere)", link: "/nowhere", draft: true },
    ];
    const { site, problems } = await load(smallSite(withBlock({ type: "cards", cards })));
    expect(site.pages.get("/home").blocks[0].cards).toHaveLength(1);
    expect(problems.map(({ severity }) => severity)).toEqual(["warning", "warning"]);
  });
});

describe("a page with dates", () => {
  const leadingThere = {
    ...secret(march),
    "media/secret-card.svg": drawing,
    "pages/home.json": pageWith([
      text("Read [the offer](/secret)."),
      { type: "tabs", title: "Secret tabs", tabs: [{ label: "A", page: "/secret" }] },
      {
        type: "cards",
        cards: [
          { title: "Kept", text: "A" },
          { title: "Secret", text: "A", link: "/secret", image: { src: "media/secret-card.svg", alt: "" } },
        ],
      },
      { type: "call-to-action", heading: "Secret", actions: [{ label: "Go", link: "#secret-tabs" }] },
      { type: "text", file: "text/welcome.md" },
    ]),
  };

  test.each([
    ["2027-02-28", false],
    ["2027-03-01", true],
    ["2027-03-31", true],
    ["2027-04-01", false],
  ])("on %s is there, with all that leads to it: %s", async (BUILD_DATE, isThere) => {
    const output = await build(smallSite(leadingThere), { BUILD_DATE });
    expect(output.warnings).toBe("");
    expect(holding(output, /secret/i).length > 0).toBe(isThere);
    expect(output.text("/home.html").includes('<a href="/secret">the offer</a>')).toBe(isThere);
    expect(output.text("/home.html")).toMatch(/the offer[^]*Kept/);
  });

  test("gives the same bytes on the same day", async () => {
    const twice = () => build(smallSite(leadingThere), { BUILD_DATE: "2027-02-01" });
    expect(differences(await twice(), await twice())).toEqual([]);
  });

  test("has its faults reported on any day", async () => {
    const files = smallSite(withBlock(text("[A](/nowhere)", march)));
    const reports = await Promise.all(
      ["2020-01-01", "2027-03-15", "2040-01-01"].map(async (BUILD_DATE) =>
        (await load(files, { settings: { BUILD_DATE } })).problems.map(problemText),
      ),
    );
    expect(reports).toEqual(Array(3).fill([expect.stringContaining("/nowhere")]));
  });
});

test("a page whose blocks have all ended stays, and the header's button stays without its block", async () => {
  const site = await on("2028-01-01", {
    "pages/home.json": pageWith([text("A", { id: "ask", ...march })]),
    "navigation.json": {
      ...JSON.parse(smallText("navigation.json")),
      inquiry: { label: "Ask", link: "/home#ask" },
    },
  });
  expect(site.pages.get("/home").blocks).toEqual([]);
  expect(site.shared.navigation.inquiry.label).toBe("Ask");
});

test("a block may take over another's id or place once that has ended", async () => {
  const pair = (from: string) => ({
    "pages/home.json": pageWith([
      text("Old", { id: "prices", until: "2026-12-31" }),
      { type: "sticker", text: "Old", until: "2026-12-31" },
      text("New", { id: "prices", from }),
      { type: "sticker", text: "New", from },
      { type: "text", file: "text/welcome.md" },
    ]),
  });
  expect((await on("2027-01-01", pair("2027-01-01"))).pages.get("/home").blocks[0]).toMatchObject({
    id: "prices",
    from: "2027-01-01",
  });
  expect(await reportOn(pair("2026-12-31"))).toHaveLength(2);
});

test("news waits for its day, unless it has an earlier first day", async () => {
  const item = (title: string, fields = {}) => ({
    title,
    created: "2027-03-08",
    link: "https://example.com",
    ...fields,
  });
  const news = {
    "news.json": {
      items: [item("A"), item("B", { from: "2027-03-01" }), item("C", { until: "2027-03-08" })],
    },
  };
  const titlesOn = async (day: string) => (await on(day, news)).news.map(({ title }) => title).join("");
  expect(
    await Promise.all(["02-28", "03-07", "03-08", "03-09"].map((day) => titlesOn(`2027-${day}`))),
  ).toEqual(["", "B", "ABC", "AB"]);
});

test("the build's day is the site's own, and a wrong BUILD_DATE is named", async () => {
  const dayIn = async (zone: string) =>
    (await siteOf(smallSite({ "site.json": { ...JSON.parse(smallText("site.json")), timeZone: zone } })))
      .shared.day;
  expect((await dayIn("Pacific/Pago_Pago")) < (await dayIn("Pacific/Kiritimati"))).toBe(true);
  await expect(on("2027-02-30", {})).rejects.toThrow('BUILD_DATE cannot be "2027-02-30"');
});

test.each<[string, Overrides, string]>([
  [
    "a last day before the first",
    withBlock(text("A", { from: "2027-03-02", until: "2027-03-01" })),
    "comes before the first",
  ],
  [
    "a day that does not exist",
    withBlock(text("A", { until: "2027-02-30" })),
    "is not a day of the calendar",
  ],
  [
    "a home page with dates",
    edited("pages/home.json", '"title"', '"until": "2099-01-01", "title"'),
    "The home page has to be on the site every day",
  ],
  [
    "an inquiry page with dates",
    edited("pages/contact.json", '"title"', '"until": "2099-01-01", "title"'),
    "header's button leads to has to be",
  ],
  [
    "a notice that ends before it starts",
    edited(
      "site.json",
      '"sectors"',
      '"notices": [{ "text": "A", "from": "2027-01-02", "until": "2027-01-01" }], "sectors"',
    ),
    "comes before the first",
  ],
  [
    "a closure with one year",
    edited(
      "site.json",
      '"holidays": [',
      '"holidays": [{ "name": "A", "date": "2027-01-02", "until": "01-05" },',
    ),
    "has a year, and the other has none",
  ],
])("%s is one error", async (_, overrides, words) => {
  expect(await reportOn(overrides)).toEqual([expect.stringMatching(new RegExp(`error: .*${words}`))]);
});

test("a notice that has ended leaves no trace in any language, and one that is to come stays", async () => {
  const ended = { text: "Closed for the [secret party](media/secret.pdf).", until: "2027-03-31" };
  const later = { text: "One day.", from: "2099-01-01" };
  const withNotices = (...notices: object[]) => ({
    "site.json": {
      ...JSON.parse(smallText("site.json")),
      translations: [{ language: "fr", name: "Français" }],
      notices,
    },
    "media/secret.pdf": "%PDF-1.7\n%%EOF",
  });
  const env = { BUILD_DATE: "2027-04-01" };
  const [after, without] = await Promise.all([
    build(smallSite(withNotices(ended, later)), env),
    build(smallSite(withNotices(later)), env),
  ]);
  expect(holding(after, /secret/)).toEqual([]);
  expect(differences(after, without)).toEqual([]);
  expect(after.text("/fr/home.html")).toContain("One day.");
  expect((await on("2027-03-31", withNotices(ended, later))).shared.notices).toHaveLength(2);
});
