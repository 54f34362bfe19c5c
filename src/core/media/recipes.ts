/** How a published file is made from its source. */
export type Recipe =
  | { make: "copy" }
  | { make: "avif" | "webp" | "animation"; width: number }
  /** With no crop, the whole picture stands on the background. */
  | { make: "share"; background: string; crop?: string }
  | { make: "icon"; width: number };

export interface Asset {
  /** The source file, as the file source names it. */
  source: string;
  /** The hash of the source file's bytes. */
  hash: string;
  recipe: Recipe;
  /** The colours of a drawing that are replaced first. */
  colours?: Record<string, string>;
}

/** Neither AVIF nor WebP holds a longer side. */
export const longestSide = 16_383;
