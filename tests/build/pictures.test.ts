import { randomBytes } from "node:crypto";
import { truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { JSDOM } from "jsdom";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { memorySource } from "../../src/core/read/file-source.ts";
import { makeAsset } from "../../src/build/make-asset.ts";
import { problemsText } from "../../src/core/problems/problem-text.ts";
import { shortHash } from "../../src/build/short-hash.ts";
import { bakery } from "../support/bakery.ts";
import { build, buildIn, differences, filesIn, type Output, workspaceWith } from "../support/build.ts";
import { contentOnDisk, load, pageWith, siteOf, type Workspace, writeFiles } from "../support/content.ts";
import { runs } from "../support/runs.ts";

const place = "THE-BAKERS-HOME";

const plain = (background: string, width = 400, height = 300) =>
  sharp({ create: { width, height, channels: 3, background } });

/** As a phone that is held upright stores it: on its side, with a note to turn it. The red corner belongs top right. */
async function phonePhotograph() {
  const raw = { width: 4032, height: 3024, channels: 3 } as const;
  const corner = await plain("red", 1000, 1000).png().toBuffer();
  const gps = { GPSLatitudeRef: "N", GPSLatitude: "52/1 22/1 5/1", GPSMapDatum: place };
  return sharp(randomBytes(raw.width * raw.height * raw.channels), { raw })
    .composite([{ input: corner, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: gps })
    .jpeg({ quality: 95, optimiseCoding: false })
    .toBuffer();
}

const showing = (name: string, data: Uint8Array, more: object[] = []) =>
  bakery({
    [`media/${name}`]: data,
    "pages/welcome.json": pageWith([{ type: "image", src: `media/${name}`, alt: "The shop" }, ...more], {
      picture: `media/${name}`,
    }),
  });

describe("a phone photograph", () => {
  let photograph: Buffer;
  let workspace: Workspace;
  let output: Output;
  const pictures = () => [...output.files].filter(([address]) => address.includes("/img-0042-"));

  beforeAll(async () => {
    photograph = await phonePhotograph();
    const download = { type: "downloads", files: [{ label: "The shop", file: "media/IMG_0042.JPG" }] };
    workspace = contentOnDisk(showing("IMG_0042.JPG", photograph, [download]));
    output = await buildIn(workspace.root);
  });
  afterAll(() => workspace.remove());

  test("is shown lazily with its dimensions, as AVIF and WebP of the widths that the page states", async () => {
    expect(photograph.length).toBeGreaterThan(12_000_000);
    const image = JSDOM.fragment(output.text("/welcome.html")).querySelector('img[alt="The shop"]');
    expect(["width", "height", "loading"].map((name) => image?.getAttribute(name))).toEqual([
      "1920",
      "2560",
      "lazy",
    ]);
    const sources = [...(image?.parentElement?.querySelectorAll("source") ?? [])];
    expect(sources.map(({ type }) => type)).toEqual(["image/avif", "image/webp"]);
    for (const { type, srcset } of sources) {
      const sizes = [...srcset.matchAll(/(\S+) (\d+)w/g)];
      expect(sizes.map((size) => Number(size[2]))).toEqual([320, 640, 960, 1280, 1920]);
      for (const [, address = "", stated] of sizes) {
        const { mediaType, width, height } = await sharp(output.bytes(address)).metadata();
        expect([mediaType, width, height]).toEqual([type, Number(stated), Math.round((width * 4) / 3)]);
      }
    }
  });

  test.each(["avif", "webp"])("stands upright as %s", async (format) => {
    const [, bytes] = pictures().find(([address]) => address.endsWith(`-320.${format}`)) ?? [];
    const topRight = await sharp(bytes).extract({ left: 300, top: 20, width: 1, height: 1 }).raw().toBuffer();
    expect([...topRight.subarray(0, 3)].map((level) => Math.round(level / 50))).toEqual([5, 0, 0]);
  });

  test("says nowhere where it was taken, not as a download or a share picture either", async () => {
    expect(photograph.includes(place)).toBe(true);
    expect(
      [...output.files].filter(([, bytes]) => bytes.includes(place)).map(([address]) => address),
    ).toEqual([]);
    expect(pictures()).toHaveLength(11);
    for (const [address, bytes] of pictures()) {
      const { exif, xmp, iptc } = await sharp(bytes).metadata();
      expect({ address, exif, xmp, iptc }).toEqual({ address });
    }
  });

  test("is converted once, and then taken from the cache", async () => {
    const cache = join(workspace.root, ".labsite-cache");
    const entry = `${shortHash("from the cache")}\nfrom the cache`;
    for (const address of filesIn(cache).keys()) writeFileSync(join(cache, address), entry);
    const { text } = await buildIn(workspace.root);
    expect(new Set(pictures().map(([address]) => text(address)))).toEqual(new Set(["from the cache"]));
  });
});

test("a small picture is not enlarged, and its replacement gets a new address", async () => {
  async function addresses(colour: string) {
    const { files } = await build(showing("shop.png", await plain(colour).png().toBuffer()));
    return [...files.keys()].filter((each) => /shop.*webp$/.test(each));
  }
  const before = await addresses("red");
  expect(before.map((address) => address.split("-").at(-1))).toEqual(["320.webp", "400.webp"]);
  const added = (await addresses("blue")).filter((address) => !before.includes(address));
  expect(added.map((address) => address.split("-").at(-1))).toEqual(["320.webp", "400.webp"]);
});

test("a picture that is replaced during a build is not cached under its old name", async () => {
  const files = showing("shop.png", await plain("red").png().toBuffer());
  const replaced = memorySource({ "media/shop.png": await plain("blue").png().toBuffer() });
  const { root } = workspaceWith({});
  const assets = [...(await siteOf(files)).assets].filter(([address]) => address.includes("/shop-"));
  expect(assets).not.toEqual([]);
  for (const [, asset] of assets) {
    await expect(makeAsset(asset, replaced, root)).rejects.toThrow("media/shop.png changed");
  }
  expect(filesIn(root).size).toBe(0);
});

const heic = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1");
const noise = sharp(randomBytes(300 * 300 * 3), { raw: { width: 300, height: 300, channels: 3 } });
const cutOff = (await noise.jpeg().toBuffer()).subarray(0, 9000);

test.each([
  ["IMG_1.HEIC", heic, /HEIC format[^]*Export it as JPEG/],
  ["renamed.jpg", heic, /HEIC format[^]*Export it as JPEG/],
  ["cut-off.jpg", cutOff, /is damaged[^]*upload it again/],
  ["empty.png", Buffer.of(), /is damaged[^]*upload it again/],
])("%s stops the build, with its name and the remedy", async (name, data, advice) => {
  const { site, problems } = await load(showing(name, data));
  const report = problemsText(problems);
  expect(site).toBeUndefined();
  expect(report).toContain(`"media/${name}"`);
  expect(report).toMatch(advice);
  expect(report).toContain("1 error and");
});

async function withOwnCache() {
  const files = showing("shop.png", await plain("red").png().toBuffer());
  const { root: cache } = workspaceWith({});
  const buildAgain = () => build(files, { LABSITE_CACHE: cache });
  return { before: await buildAgain(), cache, buildAgain };
}

test("the cache keeps what is in use, and only 100 MB of the rest", async () => {
  const { cache, buildAgain } = await withOwnCache();
  const inUse = [...filesIn(cache).keys()];
  const spare = ["older", "newer"].map((name) => `/pictures-000000000000/${name}.webp`);
  for (const [age, path] of spare.entries()) {
    writeFiles(cache, { [path]: "" });
    truncateSync(join(cache, path), 60_000_000);
    utimesSync(join(cache, path), 2e9 + age, 2e9 + age);
  }
  await buildAgain();
  expect([...filesIn(cache).keys()]).toEqual([spare[1], ...inUse]);
});

test("a cached picture is the same as a new one, and one that was emptied or cut off is made again", async () => {
  const { before, cache, buildAgain } = await withOwnCache();
  expect(differences(before, await buildAgain())).toEqual([]);
  [...filesIn(cache)].forEach(([path, bytes], at) =>
    writeFileSync(join(cache, path), bytes.subarray(0, (at % 2) * 40)),
  );
  expect(differences(before, await buildAgain())).toEqual([]);
});

test("a picture of 340 by 17,000 and a drawing of 12 MB are published", async () => {
  const inside = (
    await sharp(randomBytes(1750 * 1750 * 3), { raw: { width: 1750, height: 1750, channels: 3 } })
      .png()
      .toBuffer()
  ).toString("base64");
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><image width="90" height="90" href="data:image/png;base64,${inside}"/></svg>`;
  expect(drawing.length).toBeGreaterThan(12_000_000);
  const files = {
    ...showing("poster.png", await plain("red", 340, 17_000).png().toBuffer()),
    "media/loaf.svg": drawing,
  };
  const output = await build(files);
  const image = JSDOM.fragment(output.text("/welcome.html")).querySelector('img[alt="The shop"]');
  const { width, height } = await sharp(output.bytes(image.getAttribute("src"))).metadata();
  expect([width, height]).toEqual([image.width, image.height]);
  expect([width, output.warnings]).toEqual([327, ""]);
});

const frames = await Promise.all(
  ["red", "blue", "green"].map((colour) => plain(colour, 40, 30).png().toBuffer()),
);
const animation = () => sharp(frames, { join: { animated: true } });

test("an animated GIF still moves, and an animation that cannot earns a warning", async () => {
  const output = await build(showing("shop.gif", await animation().gif().toBuffer()));
  const picture = JSDOM.fragment(output.text("/welcome.html")).querySelector(
    'img[alt="The shop"]',
  ).parentElement;
  expect(picture.children).toHaveLength(1);
  expect(await sharp(output.bytes(picture.firstChild.getAttribute("src"))).metadata()).toMatchObject({
    pages: 3,
    width: 40,
  });

  const [still] = frames;
  const control = Buffer.from("\0\0\0\x08acTL\0\0\0\x01\0\0\0\0\xb4\x2d\xe9\xa0", "latin1");
  const { problems } = await load(
    showing("shop.png", Buffer.concat([still.subarray(0, 33), control, still.subarray(33)])),
  );
  expect(problems[0]).toMatchObject({
    severity: "warning",
    message: expect.stringContaining("is an animation"),
  });
});

test("any picture that passes the check can be made in every form that the site asks for", async () => {
  const { root } = workspaceWith({});
  const thin = fc.tuple(
    fc.constantFrom(1, 2, 7, 33),
    fc.constantFrom(1, 321, 16_383, 16_384, 40_000),
    fc.boolean(),
  );
  const pictures = fc.tuple(
    thin,
    fc.constantFrom("png", "jpeg", "gif", "svg"),
    fc.constantFrom(0, 0, 0, 9, 200),
  );
  const outcomes = new Set<boolean>();
  const property = fc.asyncProperty(pictures, async ([[short, long, isTall], format, cutOff]) => {
    const [width, height] = isTall ? [short, long] : [long, short];
    const whole =
      format === "svg"
        ? Buffer.from(
            `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><path d="M0 0h9v9z"/></svg>`,
          )
        : await plain("red", width, height).toFormat(format).toBuffer();
    const files = showing(`shop.${format}`, whole.subarray(0, Math.max(0, whole.length - cutOff)));
    files["site.json"] = String(files["site.json"]).replace("mark.svg", `shop.${format}`);
    const { site } = await load(files);
    outcomes.add(Boolean(site));
    for (const asset of site?.assets.values() ?? []) {
      expect((await makeAsset(asset, memorySource(files), root)).length).toBeGreaterThan(0);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: runs(12, 40), endOnFailure: true });
  expect(outcomes).toEqual(new Set([true, false]));
});
