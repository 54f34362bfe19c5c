import type { SiteData } from "../../model/site/page-data.ts";

/** Media queries cannot read CSS variables, so the site's two breakpoints are written in here. */
export function withBreakpoints(css: string, { phoneBelowPx, desktopFromPx }: SiteData["layout"]): string {
  // A zoomed window's width can be a fraction.
  const below = (width: number): string => `(max-width:${(width - 0.02).toFixed(2)}px)`;
  return css
    .replaceAll("(--phone)", below(phoneBelowPx))
    .replaceAll("(--wide)", `(min-width:${phoneBelowPx}px)`)
    .replaceAll("(--compact)", below(desktopFromPx))
    .replaceAll("(--desktop)", `(min-width:${desktopFromPx}px)`);
}
