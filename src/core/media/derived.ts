import type { BlockDefinitions } from "../../model/block-definition.ts";
import type { Site } from "../../model/content.generated.ts";
import type { Resolved } from "../../model/fields.ts";
import type { PageData } from "../../model/page-data.ts";
import { valuesIn } from "../walk.ts";
import type { MediaLibrary } from "./library.ts";

export const iconSizes = { small: 48, touch: 180 };

/** The addresses of the pictures that no page shows. */
export interface DerivedPictures {
  /** The browser's icons for the site. */
  favicons: Record<keyof typeof iconSizes, string>;
  /** What a social site shows for each route. */
  sharePictures: Map<string, string>;
}

export function derivePictures(
  { logo, colours }: Resolved<Site>,
  pages: PageData[],
  media: MediaLibrary,
  definitions: BlockDefinitions,
): DerivedPictures {
  const icon = (width: number): string =>
    media.variant(logo.src, `icon-${width}.png`, { make: "icon", width });

  function sharePicture({ hasOpening, blocks: [first], picture }: PageData): string {
    const [ofOpening] = hasOpening && first ? valuesIn(first, definitions, "picture") : [];
    const background = ofOpening ? colours.brand : colours.tint;
    const ending = `share-${background.slice(1)}.jpg`;
    return media.variant(ofOpening ?? picture ?? logo.src, ending, { make: "share", background });
  }

  return {
    favicons: { small: icon(iconSizes.small), touch: icon(iconSizes.touch) },
    sharePictures: new Map(pages.map((page) => [page.route, sharePicture(page)])),
  };
}
