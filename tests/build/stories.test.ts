import { JSDOM } from "jsdom";
import { beforeAll, expect, test } from "vitest";
import { reportOn, smallSite, withBlock } from "../core/small-site.ts";
import { build, type Output } from "../support/build.ts";
import { pageWith } from "../support/content.ts";

const story = {
  title: "R&D <opens> à Réduit",
  created: "2025-03-05",
  summary: "In brief.",
  body: "A **quokka** came. See [us](/contact).",
  image: "media/pool.svg",
};
const outside = { title: "Elsewhere", created: "2025-04-01", link: "https://example.com/a?b=1&c=2" };
const route = "/news/r-d-opens-a-reduit";
const withNews = (...items: object[]) => ({
  "news.json": { items },
  ...withBlock({ type: "news" }),
  "pages/news.json": pageWith([{ type: "news" }], { title: "News" }),
});

let output: Output;
beforeAll(async () => {
  const older = Array.from({ length: 14 }, (_, index) => ({
    title: `Story ${index}`,
    created: "2024-01-01",
    body: "Words. ".repeat(50),
  }));
  output = await build(smallSite(withNews(story, outside, ...older)), {
    SITE_URL: "https://lab.example",
    BASE_PATH: "/lab",
  });
});

test("a story has a page, share tags, and a place in the sitemap and the search", () => {
  const page = JSDOM.fragment(output.text(`${route}.html`));
  const tag = (name: string) => page.querySelector(`[property="${name}"]`).getAttribute("content");
  expect(page.querySelector("h1").textContent).toBe(story.title);
  expect(page.querySelector("main").textContent).toMatch(/News.*In brief.*A quokka came/);
  expect(["og:type", "og:description", "og:url"].map(tag)).toEqual([
    "article",
    "In brief.",
    `https://lab.example/lab${route}`,
  ]);
  expect(tag("og:image")).toContain("/pool-");
  expect(output.text("/sitemap.xml")).toContain(route);
  expect(output.text("/assets/data/search.json")).toContain("quokka");
  expect(output.warnings).toBe("");
});

test("the list has every item, and only an outside link opens a new tab", () => {
  const links = [...JSDOM.fragment(output.text("/news.html")).querySelectorAll(".news-card a")];
  expect(links).toHaveLength(16);
  expect(links.slice(0, 2).map((link) => [link.getAttribute("href"), link.getAttribute("target")])).toEqual([
    [outside.link, "_blank"],
    [`/lab${route}`, null],
  ]);
});

test("the protocol has its four fields, with a story's full address", () => {
  expect(JSON.parse(output.text("/assets/data/blogs.json")).blogs.slice(0, 2)).toEqual([
    outside,
    {
      title: story.title,
      created: story.created,
      link: `https://lab.example/lab${route}`,
      reference: expect.stringMatching(/^pool-/),
    },
  ]);
});

test("the feed is Atom, and pages name it", () => {
  const feed = new JSDOM(output.text("/feed.xml"), { contentType: "application/xml" }).window.document
    .documentElement;
  const texts = (selector: string) =>
    [...feed.querySelectorAll(selector)].map(({ textContent }) => textContent);
  expect(feed.namespaceURI).toBe("http://www.w3.org/2005/Atom");
  expect(texts("entry > title").slice(0, 2)).toEqual([outside.title, story.title]);
  expect(new Set(texts("entry > id")).size).toBe(16);
  expect(texts("updated").filter((moment) => !/^\d{4}-\d\d-\d\dT[\d:]{8}Z$/.test(moment))).toEqual([]);
  expect(texts("entry > summary").at(-1)).toMatch(/^(Words\. ){10,}Words\.…$/);
  expect(output.text("/home.html")).toMatch(/type="application\/atom\+xml"[^>]*href="\/lab\/feed.xml"/);
});

test.each([
  [
    "two stories with one headline",
    withNews(story, story),
    /error: The address .* already belongs[^]*"address": "2025-03-05-r-d/,
  ],
  ["a link and a body", withNews({ ...story, link: outside.link }), /error: .* has both "link" and "body"/],
  ["neither", withNews({ title: "A", created: "2025-01-01" }), /error: .* needs "link", "body" or "file"/],
  [
    "blocks under a link",
    withNews({ ...outside, blocks: [{ type: "news" }] }),
    /error: This item only links/,
  ],
  [
    "a dead link in a story",
    withNews({ ...story, body: "[A](/nowhere)" }),
    /news.json.* error: There is no page/,
  ],
  ["no list", { "news.json": { items: [story] } }, /warning: No page at "\/news" lists the news/],
])("%s is one problem", async (_, overrides, message) => {
  expect(await reportOn(overrides)).toEqual([expect.stringMatching(message)]);
});
