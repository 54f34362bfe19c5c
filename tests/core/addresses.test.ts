import { expect, test } from "vitest";
import { nodeHost } from "../../src/build/node-host.ts";
import { quote } from "../../src/core/problems/phrasing.ts";
import { interfaceIcons } from "../../src/model/site/page-data.ts";
import { load, type Overrides, pageWith, siteOf } from "../support/content.ts";
import { edited, pool, problemsIn, smallSite, smallText, withBlock } from "./small-site.ts";

const homeOf = async (overrides: Overrides, settings = {}) =>
  (await siteOf(smallSite(overrides), { settings })).pages.get("/home");
const map = (embed: string) => withBlock({ type: "map", embed, showLabel: "Map" });
const youTube = "https://www.youtube-nocookie.com/embed";

test.each([
  "https://maps.app.goo.gl/AbC123",
  "https://www.google.com/maps/place/R%C3%A9duit/@-20.2,57.4,15z",
  "https://www.google.mu/maps?q=Reduit",
  "https://www.openstreetmap.org/#map=15/-20.231/57.495",
])("the map %s, which cannot be framed, earns a warning", async (embed) => {
  expect(await problemsIn(map(embed))).toMatchObject([
    { severity: "warning", hint: expect.stringContaining("Embed a map") },
  ]);
});

test.each([
  "https://www.google.com/maps/embed?pb=!1m2",
  "https://maps.google.com/maps?q=Reduit&output=embed",
  "https://www.openstreetmap.org/export/embed.html?bbox=1%2C2&layer=mapnik",
])("the map %s earns none, also with &amp; for &", async (embed) => {
  const copied = map(embed.replaceAll("&", "&amp;"));
  expect([await problemsIn(copied), (await homeOf(copied)).blocks[0].embed]).toEqual([[], embed]);
});

test.each([
  ["https://www.youtube.com/watch?v=abc&amp;t=90s", `${youTube}/abc?start=90`],
  ["https://youtu.be/abc?si=x&t=1h1m30s", `${youTube}/abc?start=3690`],
  ["https://youtube.com/shorts/abc?feature=share", `${youTube}/abc`],
  ["https://m.youtube.com/live/abc#t=5", `${youTube}/abc?start=5`],
  ["https://www.youtube.com/playlist?list=PL1", `${youTube}/videoseries?list=PL1`],
  ["https://www.youtube.com/watch?v=abc&list=PL1", `${youTube}/abc?list=PL1`],
  ["https://www.youtube.com/embed/abc?rel=0", "https://www.youtube.com/embed/abc?rel=0"],
  ["https://vimeo.com/123", "https://player.vimeo.com/video/123"],
  ["https://vimeo.com/123/0a1b2c?share=copy#t=1m", "https://player.vimeo.com/video/123?h=0a1b2c#t=60s"],
  ["https://vimeo.com/123/456789", "https://player.vimeo.com/video/123?h=456789"],
  ["https://vimeo.com/channels/staff/123", "https://player.vimeo.com/video/123"],
])("the video %s plays from %s", async (VIDEO_URL, url) => {
  const block = { type: "video", setting: "VIDEO_URL", playLabel: "Play", steps: [{ title: "Watch" }] };
  expect((await homeOf(withBlock(block), { VIDEO_URL })).blocks[0].setting.url).toBe(url);
});

test.each([
  ["https://www.lab.example/site/contcat", 'Did you mean "/contact"?'],
  ["http://lab.example/site/contact/#faqs", 'Did you mean "#faq"?'],
  ["https://www.lab.example/site/contact.html#faq", undefined],
  ["https://www.lab.example/site/", undefined],
  ["https://www.lab.example/site/reports/2024.pdf", undefined],
  ["https://www.lab.example/shop", undefined],
  ["https://other.example/site/contcat", undefined],
])("a link to %s is checked if it is the site's own", async (link, hint) => {
  const settings = { SITE_URL: "https://www.lab.example", BASE_PATH: "/site" };
  const { problems } = await load(smallSite(withBlock({ type: "text", markdown: `[A](${link})` })), {
    settings,
  });
  expect(problems).toMatchObject(hint ? [{ severity: "warning", hint }] : []);
});

test.each([
  [["Œufs et cœur"], { "oeufs-et-coeur": ["ufs-et-c-ur"] }],
  [["Цены", "Сроки и бой"], { цены: ["section"], "сроки-и-бой": ["section-2"] }],
  [["Größe in µm", "हिन्दी"], { "grosse-in-um": ["gro-e-in-m"], हिन्दी: ["section"] }],
  [["Réduit’s 2nd ½", "10 days"], undefined],
])("the headings %j get anchors that can be read, and keep their old ones", async (headings, aliases) => {
  const names = Object.entries(aliases ?? {}).flat(2);
  const markdown = [...headings.map((words) => `## ${words}`), ...names.map((name) => `[A](#${name})`)].join(
    "\n\n",
  );
  const overrides = withBlock({ type: "text", markdown });
  expect([await problemsIn(overrides), (await homeOf(overrides)).aliases]).toEqual([[], aliases]);
});

test("an embedded page's places keep their old anchors too, and an id may be in any alphabet", async () => {
  const overrides = {
    "pages/inner.json": pageWith([{ type: "text", id: "цены", markdown: "## Prix" }]),
    ...withBlock({ type: "tabs", tabs: [{ label: "Œufs", page: "/inner" }] }),
  };
  expect((await homeOf(overrides)).aliases).toEqual({
    oeufs: ["ufs"],
    "oeufs--цены": ["ufs--цены"],
    "oeufs--prix": ["ufs--prix"],
  });
});

test("a file's name is found however its spaces and dashes were typed, and a message shows what cannot be seen", async () => {
  const screenshot = {
    "media/pool.svg": null,
    "media/Shot at 9.41\u202fAM – 2.svg": smallText("media/pool.svg"),
  };
  expect(await problemsIn({ ...screenshot, ...edited(pool, "pool.svg", "Shot at 9.41 AM - 2.svg") })).toEqual(
    [],
  );
  expect(quote("a\u00a0b\u200bc d")).toBe(String.raw`"a\u00a0b\u200bc d"`);
});

test.each([
  [
    "labels.fr.json",
    'The site reads "labels.json", which is there already. Move it out of the content folder.',
  ],
  [
    "pages/pool.json.txt",
    'The site reads "pages/pool.json", which is there already. Move it out of the content folder.',
  ],
  [
    "drafts/food.json",
    'Move it out of the content folder. Only if visitors should see it, rename it to "pages/food.json".',
  ],
])("the hint for %s neither replaces a file nor publishes a draft", async (path, hint) => {
  expect(await problemsIn({ [path]: "{}" })).toMatchObject([{ hint }]);
});

test("every icon that the engine names has a shape, and so has one that Lucide has renamed", () => {
  expect(
    [...interfaceIcons, "home", "circle-alert"].filter((name) => !nodeHost.icons.get(name)?.length),
  ).toEqual([]);
});
