import type { IconShape } from "../model/content/fields.ts";

export interface PictureFacts {
  /** The picture's format, such as svg or jpeg. */
  format: string;
  /** The size as displayed, after the picture has been turned upright. */
  width: number;
  height: number;
  /** The number of frames, which is more than one in an animation. */
  frames?: number;
  /** Whether it has a clear ground or an even margin, as a logo or a diagram has. */
  isArtwork?: boolean;
  /** Where the highest head seems to begin, in percent of its width and height. */
  forehead?: { x: number; y: number };
}

/** What the core cannot do by itself, because Node and a browser do it differently. */
export interface Host {
  /** Rejects a damaged picture. One with too many pixels is only measured. `hash` names the bytes. */
  measurePicture(data: Uint8Array, hash: string): Promise<PictureFacts>;
  /** Every icon, by its name. */
  icons: ReadonlyMap<string, IconShape>;
}
