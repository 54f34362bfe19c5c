import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { Site } from "../../model/content/content.generated.ts";
import type { Resolved } from "../../model/content/fields.ts";
import type { PageData } from "../../model/site/page-data.ts";
import { slug } from "../../model/site/routes.ts";
import { valuesIn } from "../site/resolved-fields.ts";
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
  { logo, colours, ...site }: Resolved<Site>,
  pages: PageData[],
  media: MediaLibrary,
  definitions: BlockDefinitions,
): DerivedPictures {
  const icon = (width: number): string =>
    media.variant(site.icon ?? logo.src, `icon-${width}.png`, { make: "icon", width });

  function sharePicture({ openingAt = -1, blocks, picture, sharePicture: own }: PageData): string {
    const opening = blocks[openingAt];
    const [ofOpening] = opening ? valuesIn(opening, definitions, "picture") : [];
    const shown = ofOpening ?? picture;
    const chosen = own ?? (shown?.crop ? shown : site.sharePicture) ?? shown ?? logo.src;
    const [background, { crop }] = [chosen === ofOpening ? colours.brand : colours.tint, chosen];
    const ending = `share-${slug(`${background} ${crop ?? ""}`)}.jpg`;
    return media.variant(chosen, ending, { make: "share", background, crop });
  }

  return {
    favicons: { small: icon(iconSizes.small), touch: icon(iconSizes.touch) },
    sharePictures: new Map(pages.map((page) => [page.route, sharePicture(page)])),
  };
}
