import { shippedBlocks } from "../../../src/blocks/definitions.generated.ts";
import { memorySource } from "../../../src/core/read/file-source.ts";
import { loadSite } from "../../../src/core/load-site.ts";
import { looksOf, thumbnailSide } from "../../../src/core/media/looks.ts";

/** A worker can decode a photograph, but not a drawing, whose size stands in its opening tag. */
async function measurePicture(data: Uint8Array) {
  const tag = /^<svg[^>]*/.exec(new TextDecoder().decode(data))?.[0];
  if (!tag) {
    const picture = await createImageBitmap(new Blob([data]));
    const canvas = new OffscreenCanvas(thumbnailSide, thumbnailSide).getContext("2d");
    canvas.drawImage(picture, 0, 0, thumbnailSide, thumbnailSide);
    const pixels = new Uint8Array(canvas.getImageData(0, 0, thumbnailSide, thumbnailSide).data);
    return { format: "png", width: picture.width, height: picture.height, ...looksOf(pixels, "png") };
  }
  const [width, height] = ["width", "height"].map((name) => Number(tag.match(` ${name}="(\\d+)`)?.[1]));
  return { format: "svg", width, height };
}

addEventListener("message", async ({ data: { files, icons } }) => {
  const host = { measurePicture, icons: new Map(Object.entries(icons)) };
  const { problems, site } = await loadSite(memorySource(files), { definitions: shippedBlocks, host });
  postMessage(JSON.stringify({ problems, pages: site && Object.fromEntries(site.pages) }));
});
