import type { Block, Questions, Schedule } from "./content.generated.ts";
import type { OwnForm } from "../inquiry/form.ts";
import type { OwnTest } from "../lab/tests.ts";
import type { RichText } from "./rich-text.ts";

declare const kind: unique symbol;

/** A field as an editor wrote it, tagged with its kind so that `Resolved` knows what it turns into. */
export type Authored<Kind extends keyof FieldValues> = (Kind extends "number" | "price" ? number | string : string) & {
  readonly [kind]: Kind;
};

/** What each kind of field holds once resolved. Notes for the owner never reach a page. */
export interface FieldValues {
  anchor: string;
  confirm: never;
  download: Download;
  embed: PageBody;
  faq: Resolved<Questions>;
  form: OwnForm;
  icon: IconShape;
  markdown: RichText;
  markdownFile: RichText;
  number: number;
  phrase: RichText;
  picture: PictureData;
  placeholder: never;
  price: string;
  video: Video;
  videoSetting: Video | null;
}

/** Authored content after loading: references are followed, and whatever may have an id has one. */
export type Resolved<T> = T extends { readonly [kind]: infer Kind extends keyof FieldValues }
  ? FieldValues[Kind]
  : T extends (infer Item)[]
    ? Resolved<Item>[]
    : T extends object
      ? { [Key in keyof T]: Resolved<T[Key]> } & (T extends { id?: Authored<"anchor"> }
          ? "id" extends keyof T
            ? { id: string }
            : unknown
          : unknown)
      : T;

/** Wording once the engine's defaults have filled its gaps. */
export type Complete<T> = { [Key in keyof T]-?: Complete<T[Key]> };

export type ResolvedBlock = Resolved<Block>;
export type BlockType = Block["type"];
export type BlockOf<Type extends BlockType> = Extract<ResolvedBlock, { type: Type }>;

/** The part of a page that a tab can show. */
export interface PageBody extends OwnTest, Schedule {
  route: string;
  title: string;
  heading: string;
  description: string;
  picture?: PictureData;
  otherNames?: string[];
  blocks: ResolvedBlock[];
}

/** Addresses here and in all page data start at the site's root, without its base path. */
export interface PictureData {
  src: string;
  width: number;
  height: number;
  /** A photograph's sizes in each format, best format first. A drawing has none. */
  sources?: { type: string; sizes: { src: string; width: number }[] }[];
  /** Where a crop lies, as CSS's object-position. A picture that has none is never cropped. */
  crop?: string;
  /** In the editor's preview: the field that names it, as a text's mark would give it. */
  place?: string;
}

export interface Download {
  href: string;
  extension: string;
  bytes?: number;
}

export interface Video {
  url: string;
  /** A file plays in the browser's own player; anything else is another site's player in a frame. */
  player: "file" | "frame";
}

/** The SVG elements of an icon on a 24 by 24 grid. */
export type IconShape = [tag: string, attributes: Record<string, string>][];
