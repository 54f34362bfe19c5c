import type { Download, Picture } from "../../model/fields.ts";
import { paths, slug } from "../../model/routes.ts";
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
  | { make: "avif" | "webp"; width: number }
  | { make: "share"; background: string }
  | { make: "icon"; width: number };

export interface Asset {
  /** The source file, as the file source names it. */
  source: string;
  recipe: Recipe;
}

const photographWidths = [320, 640, 960, 1280, 1920];

/** Knows every file of the media folder, and collects the published files that pages ask for. */
export class MediaLibrary {
  /** By address. Each has its source's hash in its name. */
  readonly assets = new Map<string, Asset>();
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

  #open(
    path: string,
    place: Place,
  ): { source: string; stem: string; file: Exclude<MediaFile, { kind: "faulty" }> } | undefined {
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

  #publish(href: string, source: string, recipe: Recipe): string {
    this.assets.set(href, { source, recipe });
    return href;
  }

  picture(path: string, place: Place): Picture | undefined {
    const { source = "", stem, file } = this.#open(path, place) ?? {};
    if (!file) return undefined;
    if (file.kind === "document") {
      return this.#problems.error(
        place,
        `${quote(path)} is not a picture.`,
        "Name a JPEG, PNG or SVG file here.",
      );
    }
    if (file.kind === "drawing") {
      return {
        src: this.#publish(`${stem}.svg`, source, { make: "copy" }),
        width: file.width,
        height: file.height,
      };
    }
    const widths = [...new Set(photographWidths.map((width) => Math.min(width, file.width)))];
    const sources = (["avif", "webp"] as const).map((make) => ({
      type: `image/${make}`,
      sizes: widths.map((width) => ({
        src: this.#publish(`${stem}-${width}.${make}`, source, { make, width }),
        width,
      })),
    }));
    const width = Math.max(...widths);
    return {
      src: `${stem}-${width}.webp`,
      width,
      height: Math.max(1, Math.round((file.height * width) / file.width)),
      sources,
    };
  }

  download(path: string, place: Place): Download | undefined {
    const { source = "", stem, file } = this.#open(path, place) ?? {};
    if (!file) return undefined;
    // The original of a photograph may say where it was taken, so it is never published.
    const href =
      file.kind === "photograph"
        ? (this.picture(path, place)?.src ?? "")
        : this.#publish(`${stem}.${extensionOf(path)}`, source, { make: "copy" });
    return { href, extension: extensionOf(href), bytes: file.kind === "photograph" ? undefined : file.bytes };
  }

  /** Publishes another form of a picture that a page already shows. */
  variant(picture: Picture, ending: string, recipe: Recipe): string {
    const href = picture.src.replace(/\.\w+$/, `-${ending}`);
    return this.#publish(href, this.assets.get(picture.src)?.source ?? "", recipe);
  }
}
