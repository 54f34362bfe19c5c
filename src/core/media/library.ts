import type { Download, Picture } from "../../model/fields.ts";
import { paths, slug, withoutHash } from "../../model/routes.ts";
import { inParallel } from "../in-parallel.ts";
import type { FileEntry, FileSource } from "../file-source.ts";
import type { Host } from "../host.ts";
import { limits } from "../limits.ts";
import { quote } from "../phrasing.ts";
import type { Place, Problems } from "../problems.ts";
import { extensionOf, inspectMedia, type MediaFile, tooLarge } from "./inspect.ts";

/** How a published file is made from its source. */
export type Recipe =
  | { make: "copy" }
  | { make: "avif" | "webp" | "animation"; width: number }
  | { make: "share"; background: string }
  | { make: "icon"; width: number };

export interface Asset {
  /** The source file, as the file source names it. */
  source: string;
  /** Of the source's bytes. */
  hash: string;
  recipe: Recipe;
}

const photographWidths = [320, 640, 960, 1280, 1920];
const widestAnimation = 960;

/** Neither AVIF nor WebP holds a longer side. */
export const longestSide = 16_383;

interface Opened {
  source: string;
  stem: string;
  file: Exclude<MediaFile, { kind: "faulty" }>;
}

/** Knows every file of the media folder, and collects the published files that pages ask for. */
export class MediaLibrary {
  /** By address, as a file is named. */
  readonly assets = new Map<string, Asset>();
  /** From the hashed address that the first release linked to, less its hash, to the one that lasts. */
  readonly downloads: Record<string, string> = {};
  readonly #files = new Map<string, { source: string; file: MediaFile }>();
  readonly #problems: Problems;

  private constructor(problems: Problems) {
    this.#problems = problems;
  }

  static async open(
    source: FileSource,
    files: Map<string, FileEntry>,
    host: Host,
    problems: Problems,
  ): Promise<MediaLibrary> {
    const library = new MediaLibrary(problems);
    await inParallel(
      [...files].filter(([path]) => path.startsWith("media/")),
      async ([path, entry]) => {
        const isTooLarge = entry.bytes > limits.mediaFileBytes;
        const file = isTooLarge
          ? tooLarge(entry.bytes)
          : await inspectMedia(path, source.read(entry.path), host);
        library.#files.set(path, { source: entry.path, file });
      },
    );
    return library;
  }

  #open(path: string, place: Place): Opened | undefined {
    const { source = "", file } = this.#files.get(path) ?? {};
    if (!file) return undefined;
    if (file.kind === "faulty") {
      // One message for the file, however many pages show it.
      this.#files.delete(path);
      return this.#problems.error(place, `The file ${quote(path)} ${file.message}.`, file.hint);
    }
    const name = slug(path.replace(/^.*\/|\.\w+$/g, "")) || "file";
    return { source, file, stem: `${paths.media}${name}-${file.hash}` };
  }

  #publish(address: string, { source, file }: Opened, recipe: Recipe): string {
    this.assets.set(address, { source, hash: file.hash, recipe });
    return address;
  }

  picture(path: string, place: Place): Picture | undefined {
    const opened = this.#open(path, place);
    if (!opened) return undefined;
    const { stem, file } = opened;
    if (file.kind === "document") {
      return this.#problems.error(
        place,
        `${quote(path)} is not a picture.`,
        "Name a JPEG, PNG or SVG file here.",
      );
    }
    const sized = (src: string, width: number): Picture => ({
      src,
      width,
      height: Math.min(Math.max(1, Math.round((file.height * width) / file.width)), longestSide),
    });
    if (file.kind === "drawing") {
      return {
        src: this.#publish(`${stem}.svg`, opened, { make: "copy" }),
        width: file.width,
        height: file.height,
      };
    }
    const widest = Math.min(file.width, Math.max(1, Math.floor((longestSide * file.width) / file.height)));
    if (file.motion === "kept") {
      const width = Math.min(widest, widestAnimation);
      return sized(this.#publish(`${stem}-moving.webp`, opened, { make: "animation", width }), width);
    }
    if (file.motion === "lost") {
      const message = `${quote(path)} is an animation, but only its first picture would be shown.`;
      this.#problems.warn(place, message, "Save it as a short, small GIF, or use a video block.");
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
    return { ...sized(`${stem}-${width}.webp`, width), sources };
  }

  /** Its address is its name, so that a link in a customer's e-mail leads to the present version. */
  download(path: string, place: Place): Download | undefined {
    const opened = this.#open(path, place);
    if (!opened) return undefined;
    const { stem, file } = opened;
    // The original of a photograph may say where it was taken, so it is never published.
    const isConverted = file.kind === "photograph";
    const hashed = isConverted
      ? this.picture(path, place)?.src
      : this.#publish(`${stem}.${extensionOf(path)}`, opened, { make: "copy" });
    const name = path.slice("media/".length) + (isConverted ? ".webp" : "");
    this.#publish(paths.files + name, opened, this.assets.get(hashed ?? "")?.recipe ?? { make: "copy" });
    const href = paths.files + name.split("/").map(encodeURIComponent).join("/");
    if (hashed) this.downloads[withoutHash(hashed)] = href;
    return { href, extension: extensionOf(name), bytes: isConverted ? undefined : file.bytes };
  }

  /** Publishes another form of a picture that a page already shows. */
  variant(picture: Picture, ending: string, recipe: Recipe): string {
    const [href, original] = [picture.src.replace(/\.\w+$/, `-${ending}`), this.assets.get(picture.src)];
    if (original) this.assets.set(href, { ...original, recipe });
    return href;
  }
}
