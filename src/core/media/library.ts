import type { Download, PictureData } from "../../model/content/fields.ts";
import { paths, slug, withoutHash } from "../../model/site/routes.ts";
import { quote } from "../problems/phrasing.ts";
import type { SourcePosition, Problems } from "../problems/problems.ts";
import { type JsonNode, textAt } from "../read/json-node.ts";
import { cropOf, type Framing } from "./cropping.ts";
import { extensionOf, type MediaFile, type MediaFolder } from "./inspect.ts";
import { type Asset, longestSide, type Recipe } from "./recipes.ts";
import { colourReplacements } from "./recolouring.ts";

const photographWidths = [320, 640, 960, 1280, 1920];
const widestAnimation = 960;

const mediaSlug = (path: string): string => slug(path.replace(/^.*\/|\.\w+$/g, "")) || "file";

interface OpenedMedia {
  source: string;
  stem: string;
  file: Exclude<MediaFile, { kind: "faulty" }>;
}

/** Knows every file of the media folder, and collects the published files that pages ask for. */
export class MediaLibrary {
  /** The files to publish, keyed by their address. */
  readonly assets = new Map<string, Asset>();
  /** Maps the hashed address that the first release linked to, without its hash, to the download's permanent address. */
  readonly downloads: Record<string, string> = {};
  /** The crops of the pictures in use. */
  readonly crops = new Set<string>();
  readonly framing = new Map<string, Framing>();
  readonly #files: MediaFolder;
  readonly #recolouring: Map<string, string>;
  readonly #logos: (string | undefined)[];

  constructor(files: MediaFolder, site: JsonNode | undefined) {
    this.#files = files;
    this.#recolouring = colourReplacements(site);
    this.#logos = [textAt(site, "logo", "src"), textAt(site, "logo", "onDark"), textAt(site, "icon")];
  }

  setFraming(pictures: Framing[]): void {
    for (const picture of pictures) this.framing.set(picture.file, picture);
  }

  #open(path: string, place: SourcePosition, problems: Problems): OpenedMedia | undefined {
    const { source = "", file } = this.#files.get(path) ?? {};
    if (!file) return undefined;
    if (file.kind === "faulty") {
      // One message for the file, however many pages show it.
      this.#files.delete(path);
      return problems.error(place, `The file ${quote(path)} ${file.message}.`, file.hint);
    }
    return { source, file, stem: `${paths.media}${mediaSlug(path)}-${file.hash}` };
  }

  #publish(address: string, { source, file }: OpenedMedia, recipe: Recipe): string {
    this.assets.set(address, { source, hash: file.hash, recipe });
    return address;
  }

  picture(path: string, place: SourcePosition, problems: Problems): PictureData | undefined {
    const opened = this.#open(path, place, problems);
    if (!opened) return undefined;
    const { stem, file } = opened;
    if (!("width" in file))
      return problems.error(place, `${quote(path)} is not a picture.`, "Name a JPEG, PNG or SVG file here.");
    const sized = (src: string, width: number): PictureData => ({
      src,
      width,
      height: Math.min(Math.max(1, Math.round((file.height * width) / file.width)), longestSide),
    });
    if (file.kind === "drawing") {
      const swaps = [...this.#recolouring].filter(([colour]) => file.colours?.includes(colour));
      // The name has to change with the colours, as browsers keep the file for good.
      const src = `${[stem, ...swaps.map(([, colour]) => colour.slice(1))].join("-")}.svg`;
      const colours = swaps.length > 0 ? Object.fromEntries(swaps) : undefined;
      this.assets.set(src, { source: opened.source, hash: file.hash, recipe: { make: "copy" }, colours });
      return { src, width: file.width, height: file.height };
    }
    const widest = Math.min(file.width, Math.max(1, Math.floor((longestSide * file.width) / file.height)));
    if (file.motion === "kept") {
      const width = Math.min(widest, widestAnimation);
      return sized(this.#publish(`${stem}-moving.webp`, opened, { make: "animation", width }), width);
    }
    if (file.motion === "lost") {
      const message = `${quote(path)} is an animation, but only its first picture would be shown.`;
      problems.warn(place, message, "Save it as a short, small GIF, or use a video block.");
    }
    const widths = [...new Set(photographWidths.map((width) => Math.min(width, widest)))];
    const sources = (["avif", "webp"] as const).map((make) => ({
      type: `image/${make}`,
      sizes: widths.map((width) => ({
        src: this.#publish(`${stem}-${width}.${make}`, opened, { make, width }),
        width,
      })),
    }));
    const width = Math.max(...widths);
    const isLogo = this.#logos.some((logo) => logo?.trim().endsWith(path));
    const crop = isLogo ? undefined : cropOf(file, this.framing.get(path));
    if (crop) this.crops.add(crop);
    return { ...sized(`${stem}-${width}.webp`, width), sources, crop };
  }

  font(path: string, place: SourcePosition, problems: Problems): string | undefined {
    const opened = this.#open(path, place, problems);
    if (opened?.file.kind === "font")
      return this.#publish(`${opened.stem}.${extensionOf(path)}`, opened, { make: "copy" });
    return (
      opened &&
      problems.error(place, `${quote(path)} is not a font.`, "Name a WOFF2, WOFF, TTF or OTF file here.")
    );
  }

  /** Publishes a download under its own name, so that a link in an old e-mail leads to the present version. */
  download(path: string, place: SourcePosition, problems: Problems): Download | undefined {
    const opened = this.#open(path, place, problems);
    if (!opened) return undefined;
    const { stem, file } = opened;
    // The original of a photograph may say where it was taken, so it is never published.
    const isConverted = file.kind === "photograph";
    const hashed = isConverted
      ? this.picture(path, place, problems)?.src
      : this.#publish(`${stem}.${extensionOf(path)}`, opened, { make: "copy" });
    const name = path.slice("media/".length) + (isConverted ? ".webp" : "");
    this.#publish(paths.files + name, opened, this.assets.get(hashed ?? "")?.recipe ?? { make: "copy" });
    const href = paths.files + name.split("/").map(encodeURIComponent).join("/");
    if (hashed) this.downloads[withoutHash(hashed)] = href;
    return { href, extension: extensionOf(name), bytes: isConverted ? undefined : file.bytes };
  }

  /** Publishes a download under an earlier name too, which works on any host. It must be called after all pages are resolved. */
  keepEarlierName(from: string, to: string): void {
    const [earlier, present] = [from, to].map((path) => paths.files + path.slice("media/".length));
    // The ending may decide how a browser opens it, so it cannot differ.
    if (this.#files.has(from) || extensionOf(from) !== extensionOf(to)) return;
    for (const ending of ["", ".webp"]) {
      const asset = this.assets.get(present + ending);
      if (!asset) continue;
      this.assets.set(earlier + ending, asset);
      this.downloads[`${paths.media}${mediaSlug(from)}.${extensionOf(from)}`] ??= encodeURI(earlier + ending);
    }
  }

  /** Publishes another form of a picture that a page already shows. */
  variant(picture: PictureData, ending: string, recipe: Recipe): string {
    const [href, original] = [picture.src.replace(/\.\w+$/, `-${ending}`), this.assets.get(picture.src)];
    if (original) this.assets.set(href, { ...original, recipe });
    return href;
  }
}
