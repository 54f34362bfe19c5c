import { allPages, type LoadedSite } from "../../core/load-site.ts";
import { ownBlocks } from "../../core/walk.ts";
import { palette } from "./palette.ts";

/** Media queries cannot read CSS variables, so the site's two breakpoints are written in here. */
export function withBreakpoints(
  css: string,
  { phoneBelowPx, desktopFromPx }: LoadedSite["shared"]["layout"],
): string {
  // A zoomed window's width can be a fraction.
  const below = (width: number): string => `(max-width:${(width - 0.02).toFixed(2)}px)`;
  return css
    .replaceAll("(--phone)", below(phoneBelowPx))
    .replaceAll("(--wide)", `(min-width:${phoneBelowPx}px)`)
    .replaceAll("(--compact)", below(desktopFromPx))
    .replaceAll("(--desktop)", `(min-width:${desktopFromPx}px)`);
}

/** "optional" never swaps the font under a reader, which would shift the page. */
export const fontFace = (address: string, display: "optional" | "swap" = "optional"): string =>
  `@font-face{font-family:Inter;font-weight:100 900;font-display:${display};src:url(${address}) format("woff2")}`;

/** What content decides about the look. Widths are rules, because the security policy forbids style attributes. */
export function themeStyles(site: LoadedSite): string {
  const { colours, layout, timing } = site.shared;
  const blocks = allPages(site).flatMap((page) => ownBlocks(page.blocks, site.definitions));
  const widths = new Set(
    blocks.flatMap((block) => ("maxWidth" in block && block.maxWidth ? [block.maxWidth] : [])),
  );
  return [
    ":root{",
    ...Object.entries(palette(colours)).map(([name, colour]) => `--${name}:${colour};`),
    `--form-width:${layout.formWidthPx}px;--toast-time:${timing.toastMs}ms}`,
    ...[...widths].map((width) => `.block-body[data-max-width="${width}"]{max-width:${width}px}`),
  ].join("");
}
