import sharp from "sharp";
import { type Files, frozenContent, frozenText } from "../../tests/support/content.ts";

/** Blotches under grain: about as hard to compress as what a phone takes, and each one different. */
async function photograph(): Promise<Buffer> {
  const noise = (width: number, height: number, sigma: number): ReturnType<typeof sharp> =>
    sharp({
      create: {
        width,
        height,
        channels: 3,
        background: "grey",
        noise: { type: "gaussian", mean: 128, sigma },
      },
    });
  const grain = await noise(500, 500, 8).png().toBuffer();
  return sharp(await noise(160, 120, 50).png().toBuffer())
    .resize(4000, 3000)
    .composite([{ input: grain, tile: true, blend: "overlay" }])
    .jpeg({ quality: 90 })
    .toBuffer();
}

/** The frozen site, with this many photographs of 12 megapixels on one page. */
export async function siteWithPhotographs(count: number): Promise<Files> {
  const page = JSON.parse(frozenText("pages/about_us.json"));
  const files: Record<string, Buffer> = {};
  for (let number = 1; number <= count; number++) {
    const src = `media/photograph-${number}.jpg`;
    files[src] = await photograph();
    page.blocks.push({ type: "image", src, alt: `Photograph ${number}` });
  }
  return frozenContent({ ...files, "pages/about_us.json": page });
}
