import { allPages, type LoadedSite } from "../site/loaded-site.ts";
import { unembeddedBlocks } from "../site/resolved-fields.ts";
import { palette } from "./palette.ts";

/** The site's own font, or else the engine's. "optional" never swaps it under a reader, which would shift the page. */
export function fontFaces(
  { basePath, font, boldFont }: Pick<LoadedSite["shared"], "basePath" | "font" | "boldFont">,
  engineFont: string,
  display: "optional" | "swap" = "optional",
): string {
  const face = (family: string, address: string, weight: string): string =>
    `@font-face{font-family:${family};${weight}font-display:${display};src:url(${basePath}${address})}`;
  if (!font) return `${face("Inter", engineFont, "font-weight:100 900;")}:root{--font:Inter}`;
  // With no weight stated, a browser uses a variable font's own bold, and thickens any other font.
  const bold = boldFont ? face("Own", boldFont, "font-weight:600 900;") : "";
  return `${face("Own", font, "")}${bold}:root{--font:Own}`;
}

/** How many slides a carousel shows at once. slides.css picks the count for the window's width. */
const slideCounts = ["phone", "tablet", "desktop"].flatMap((screen) =>
  [1, 2, 3, 4, 5, 6].map((count) => `[data-${screen}="${count}"]{--on-${screen}:${count}}`),
);

/** What content decides about the look. Widths are rules, because the security policy forbids style attributes. */
export function themeStyles(site: LoadedSite): string {
  const { colours, layout, timing, notices = [] } = site.shared;
  const blocks = allPages(site).flatMap((page) => unembeddedBlocks(page.blocks, site.definitions));
  const widths = new Set(
    blocks.flatMap((block) => ("maxWidth" in block && block.maxWidth ? [block.maxWidth] : [])),
  );
  return [
    ":root{",
    ...Object.entries(palette(colours)).map(([name, colour]) => `--${name}:${colour};`),
    `--form-width:${layout.formWidthPx}px;--toast-time:${timing.toastMs}ms}`,
    ...[...widths].map((width) => `.block-body[data-max-width="${width}"]{max-width:${width}px}`),
    ...[...site.crops].toSorted().map((crop) => `img[data-crop="${crop}"]{object-position:${crop}}`),
    ...slideCounts,
    ...notices.map((_, index) => `.js[data-notices~="${index}"] [data-notice="${index}"]{display:block}`),
  ].join("");
}
