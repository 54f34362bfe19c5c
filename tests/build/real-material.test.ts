import { readFileSync } from "node:fs";
import { JSDOM } from "jsdom";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { fontFile } from "../../src/build/engine.ts";
import { edited, reportOn, smallSite, smallText, withBlock } from "../core/small-site.ts";
import { build } from "../support/build.ts";
import { frozenContent, frozenText, load, type Overrides, pageWith, siteOf } from "../support/content.ts";
import { colours, logo, portrait, siteJson, skin } from "../support/rebranded.ts";

const site = (changes: object) => ({ "site.json": { ...JSON.parse(smallText("site.json")), ...changes } });
const pageOf = (output, route: string) => JSDOM.fragment(output.text(`${route}.html`));
const shared = (output, route: string) =>
  new URL(pageOf(output, route).querySelector('[property="og:image"]').getAttribute("content")).pathname;
const firstBlock = async (overrides: Overrides) =>
  (await siteOf(smallSite(overrides))).pages.get("/home").blocks[0];

test("drawings follow the site's colours, under new addresses, and stay as they are with the shipped ones", async () => {
  const [purple, teal] = [
    await build(frozenContent({ "site.json": siteJson({ colours }) })),
    await siteOf(frozenContent()),
  ];
  const drawings = [...purple.files.keys()].filter((address) => address.endsWith(".svg"));
  expect(drawings.length).toBeGreaterThan(60);
  expect(
    drawings.filter(
      (address) =>
        /#(0b3a53|06756f|35c2b4|cfe3ee|d5eeec)/.test(purple.text(address)) || teal.assets.has(address),
    ),
  ).toEqual([]);
  expect([...teal.assets.values()].filter((asset) => asset.colours)).toEqual([]);
  const { dominant } = await sharp(
    purple.bytes([...purple.files.keys()].find((address) => address.endsWith("icon-180.png"))),
  ).stats();
  expect(dominant.r).toBeGreaterThan(dominant.g * 2);
  const kept = await siteOf(
    frozenContent({ "site.json": siteJson({ colours: { ...colours, inDrawings: {} } }) }),
  );
  expect([...kept.assets.values()].filter((asset) => asset.colours)).toEqual([]);
});

describe("a picture is cropped", () => {
  const onWhite = async (format: "png" | "jpeg") =>
    sharp(await logo(800, 400))
      .extend({ top: 40, bottom: 40, left: 40, right: 40, background: "#fff" })
      .flatten({ background: "#fff" })
      .toFormat(format)
      .toBuffer();
  test.each([
    ["from a head at the top", () => portrait(450, 800, 50, 10), undefined, "50% 0%"],
    ["around a head further down", () => portrait(450, 800, 80, 56), undefined, "100% 50%"],
    ["around the editor's point", () => portrait(450, 800, 50, 10), { focus: { x: 0, y: 100 } }, "0% 100%"],
    ["not if the editor says so", () => portrait(450, 800, 50, 10), { whole: true }, undefined],
    ["not if its ground is clear", () => logo(800, 400), undefined, undefined],
    ["not if it has a white margin", () => onWhite("jpeg"), undefined, undefined],
    ["after all if the editor says so", () => onWhite("png"), { whole: false }, "50% 50%"],
  ])("%s", async (_, make, framing, crop) => {
    const pictures = framing ? [{ file: "media/a.jpg", ...framing }] : [];
    const block = await firstBlock({
      ...withBlock({ type: "image", src: "media/a.jpg", alt: "" }),
      "media/a.jpg": await make(),
      "pictures.json": { pictures },
    });
    expect(block.src.crop).toBe(crop);
  });
});

test("the share picture is the page's own, its photograph with the head in it, or the site's; the icon is its own", async () => {
  const output = await build(
    smallSite({
      ...site({ sharePicture: "media/everywhere.png", icon: "media/square.png" }),
      "pages/a.json": pageWith([{ type: "news" }], { picture: "media/anna.jpg" }),
      "pages/b.json": pageWith([{ type: "news" }], {
        picture: "media/anna.jpg",
        sharePicture: "media/pool.svg",
      }),
      "media/anna.jpg": await portrait(450, 800, 50, 15),
      "media/everywhere.png": await logo(1200, 630),
      "media/square.png": await logo(64, 64),
    }),
  );
  expect(["/a", "/b", "/home"].map((route) => /\/(\w+)-[^/]*$/.exec(shared(output, route))[1])).toEqual([
    "anna",
    "pool",
    "everywhere",
  ]);
  const pixel = async (left: number, top: number) => [
    ...(await sharp(output.bytes(shared(output, "/a")))
      .extract({ left, top, width: 1, height: 1 })
      .raw()
      .toBuffer()),
  ];
  for (const top of [215, 425]) expect((await pixel(600, top))[0]).toBeCloseTo(skin[0], -1);
  expect((await pixel(2, 300))[0]).toBeLessThan(170);
  expect(pageOf(output, "/home").querySelector('[rel="icon"]').getAttribute("href")).toContain("/square-");
});

test("a video is given by its address or as a file, and the policy allows its host", async () => {
  const blocks = [
    { type: "video", url: "https://youtu.be/abc" },
    { type: "video", url: "media/film.mp4" },
  ];
  const output = await build(smallSite({ "pages/home.json": pageWith(blocks), "media/film.mp4": "film" }), {
    BASE_PATH: "/lab",
  });
  expect(
    [...pageOf(output, "/home").querySelectorAll(".on-request a")].map((link) => link.getAttribute("href")),
  ).toEqual(["https://www.youtube-nocookie.com/embed/abc", "/lab/assets/files/film.mp4"]);
  expect(JSON.parse(output.text("/labsite.json")).contentSecurityPolicy).toMatch(
    /frame-src [^;]*youtube-nocookie/,
  );
});

test("the files of the root folder are published byte for byte", async () => {
  const files = {
    "root/google1.html": Buffer.from("\ufeffcafé\r\n"),
    "root/.well-known/security.txt": "A",
    "root/CNAME": "B",
  };
  const output = await build(smallSite(files));
  for (const [path, bytes] of Object.entries(files))
    expect(output.bytes(path.slice(4))).toEqual(Buffer.from(bytes));
  expect(output.warnings).toBe("");
});

test("a note above the banner leaves the opening as it was, also in a tab", async () => {
  const home = JSON.parse(frozenText("pages/home.json"));
  home.blocks.unshift({ type: "note", text: "We have moved." });
  const output = await build(
    frozenContent({
      "pages/home.json": home,
      "pages/a.json": pageWith([{ type: "tabs", tabs: [{ label: "A", page: "/home" }] }]),
    }),
  );
  const page = pageOf(output, "/home");
  expect([...page.querySelectorAll("h1")].map(({ textContent }) => textContent)).toEqual([
    home.blocks[1].heading,
  ]);
  expect(page.querySelector("main > :first-child").textContent).toBe("We have moved.");
  expect(pageOf(output, "/a").querySelector(".banner")).toBeNull();
});

describe("a test", () => {
  const [sector] = JSON.parse(smallText("site.json")).sectors;
  const testPage = (title: string, facts = {}, fields = {}) =>
    pageWith([{ type: "news" }], { title, test: { sector, ...facts }, ...fields });

  test("shows its facts on its page and in the catalogue, and is found by its code", async () => {
    const sampleNeeds = { amount: "1 litre", container: "Glass", transport: "Cool", timeLimit: "6 hours" };
    const facts = {
      price: "Rs 900",
      code: "QX77",
      accredited: true,
      sampleNeeds,
      documents: [{ label: "Form", file: "media/form.pdf" }],
    };
    const output = await build(
      smallSite({
        ...withBlock({ type: "catalogue" }),
        "pages/a.json": testPage("A", facts),
        "media/form.pdf": "%PDF-1.7\n%%EOF",
      }),
    );
    for (const route of ["/a", "/home"]) {
      const main = pageOf(output, route).querySelector("main");
      for (const words of ["Rs 900", "QX77", "Accredited", ...Object.values(sampleNeeds)])
        expect(main.textContent).toContain(words);
      expect(main.querySelector('[href="/assets/files/form.pdf"]').textContent).toBe("Form (PDF)");
    }
    expect(output.text("/assets/data/search.json")).toContain("QX77");
  });

  test("gets a tab in its sector's block, once, and only while it is published", async () => {
    const pages = {
      "pages/a.json": testPage("A"),
      "pages/b.json": testPage("B"),
      "pages/c.json": testPage("C", {}, { draft: true }),
      "pages/d.json": testPage("D", {}, { from: "2099-01-01" }),
    };
    const labels = async (fields: object) =>
      (await firstBlock({ ...pages, ...withBlock({ type: "tabs", sector, ...fields }) })).tabs
        .map(({ label }) => label)
        .filter((label) => label.length < 5);
    expect(await labels({})).toEqual(["A", "B"]);
    expect(await labels({ tabs: [{ label: "Mine", page: "/b" }] })).toEqual(["Mine", "A"]);
  });
});

const font = readFileSync(fontFile());

test.each<[string, Overrides, RegExp]>([
  ["tabs with neither list nor sector", withBlock({ type: "tabs" }), /error: This tabs block needs "tabs"/],
  [
    "an unknown sector",
    withBlock({ type: "tabs", sector: "Wine" }),
    /error: There is no sector called "Wine"/,
  ],
  [
    "a video with no address",
    withBlock({ type: "video" }),
    /error: This video block needs "url" or "setting"/,
  ],
  ["a page as a video", withBlock({ type: "video", url: "/contact" }), /error: "\/contact" is not a video/],
  ["a picture as a font", site({ font: "media/pool.svg" }), /error: .* is not a font/],
  [
    "a font that was cut off",
    { ...site({ font: "media/a.woff2" }), "media/a.woff2": font.subarray(0, 900) },
    /error: .* is damaged/,
  ],
  [
    "a focus on no file",
    { "pictures.json": { pictures: [{ file: "media/pol.svg", whole: true }] } },
    /error: There is no file[^]*pool.svg/,
  ],
  [
    "a focus outside its picture",
    { "pictures.json": { pictures: [{ file: "media/pool.svg", focus: { x: 400, y: 2 } }] } },
    /error: "x" cannot be 400/,
  ],
  ["a root file in a page's place", { "root/Home.html": "" }, /error: The site uses the address/],
  ["a root file in the sitemap's place", { "root/sitemap.xml": "" }, /error: The site uses the address/],
  ["a script at the root", { "root/a.js": "" }, /error: This kind of file/],
  ["a verification file beside site.json", { "google1.html": "" }, /Rename it to "root\/google1.html"/],
  [
    "a text above the banner",
    edited(
      "pages/home.json",
      '"blocks": [',
      '"blocks": [{ "type": "text", "markdown": "A" }, { "type": "banner", "heading": "B" },',
    ),
    /warning: With this block above it, the banner does not open[^]*make it a note/,
  ],
])("%s is one problem", async (_, overrides, message) => {
  expect(await reportOn(overrides)).toEqual([expect.stringMatching(message)]);
});

test("a release knows the stand-ins when their notes are gone, also under another name", async () => {
  const files = frozenContent();
  for (const path of Object.keys(files).filter((each) => each.endsWith(".json")))
    files[path] = JSON.stringify(
      JSON.parse(frozenText(path), (name, value) => (name === "placeholder" ? undefined : value)),
      null,
      2,
    ).replace("team-1.svg", "anna.svg");
  const { problems } = await load(
    { ...files, "media/anna.svg": files["media/team-1.svg"] },
    { release: true },
  );
  const found = problems
    .filter(({ severity }) => severity === "error")
    .map(({ file, group, message }) => `${group}: ${file.slice(8)} ${message.split('"')[1]}`);
  expect(found).toEqual(
    expect.arrayContaining([
      "Name, logo and contact details: constants.json Example Labs",
      "Name, logo and contact details: constants.json example.com",
      "Name, logo and contact details: site.json media/logo.svg",
      "Pictures and documents: pages/about_us.json media/anna.svg",
      "Pictures and documents: pages/quality-system.json media/certificate-testing.pdf",
      "Texts and links: news.json Sample news item",
      "Texts and links: pages/about_us.json Sample review",
    ]),
  );
  expect(found.filter((each) => /inquiry.json|media\/water/.test(each))).toEqual([]);
});
