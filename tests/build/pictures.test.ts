import { randomBytes } from "node:crypto";
import { rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { JSDOM } from "jsdom";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { memorySource } from "../../src/core/file-source.ts";
import { makeAsset } from "../../src/build/make-asset.ts";
import { bakery } from "../support/bakery.ts";
import { buildIn, differences, filesIn, type Output, workspaceWith } from "../support/build.ts";
import { labsite } from "../support/cli.ts";
import { contentOnDisk, pageWith, siteOf, type Workspace, writeFiles } from "../support/content.ts";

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
    expect(differences(output, await buildIn(workspace.root))).toEqual([]);
    const cache = join(workspace.root, ".labsite-cache");
    for (const address of filesIn(cache).keys()) writeFileSync(join(cache, address), "from the cache");
    const { text } = await buildIn(workspace.root);
    expect(new Set(pictures().map(([address]) => text(address)))).toEqual(new Set(["from the cache"]));
  });
});

test("a small picture is not enlarged, and its replacement gets a new address", async () => {
  const { root, content } = workspaceWith(showing("shop.png", await plain("red").png().toBuffer()));
  const addresses = async () =>
    [...(await buildIn(root)).files.keys()].filter((each) => /shop.*webp$/.test(each));
  const before = await addresses();
  expect(before.map((address) => address.split("-").at(-1))).toEqual(["320.webp", "400.webp"]);
  rmSync(join(content, "media/shop.png"));
  await plain("blue").toFile(join(content, "media/shop.png"));
  expect((await addresses()).filter((address) => before.includes(address))).toEqual([]);
});

test("a picture that is replaced during a build is not cached under its old name", async () => {
  const files = showing("shop.png", await plain("red").png().toBuffer());
  const replaced = memorySource({ "media/shop.png": await plain("blue").png().toBuffer() });
  const { root } = workspaceWith({});
  const assets = [...(await siteOf(files)).assets].filter(([address]) => address.includes("/shop-"));
  expect(assets).not.toEqual([]);
  for (const [address, asset] of assets) {
    await expect(makeAsset(address, asset, replaced, root)).rejects.toThrow("media/shop.png changed");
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
  const { status, stderr } = await labsite(["build"], { cwd: workspaceWith(showing(name, data)).root });
  expect(status).toBe(1);
  expect(stderr).toContain(`"media/${name}"`);
  expect(stderr).toMatch(advice);
  expect(stderr).toContain("1 error and");
});

test("the cache keeps what is in use, and only 100 MB of the rest", async () => {
  const { root } = workspaceWith(showing("shop.png", await plain("red").png().toBuffer()));
  const cache = join(root, ".labsite-cache");
  await buildIn(root);
  const inUse = [...filesIn(cache).keys()];
  const spare = ["older", "newer"].map((name) => `/pictures-000000000000/${name}.webp`);
  for (const [age, path] of spare.entries()) {
    writeFiles(cache, { [path]: Buffer.alloc(60_000_000) });
    utimesSync(join(cache, path), 2e9 + age, 2e9 + age);
  }
  await buildIn(root);
  expect([...filesIn(cache).keys()]).toEqual([spare[1], ...inUse]);
});
