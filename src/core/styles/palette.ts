import type { SiteData } from "../../model/site/page-data.ts";

const [white, black] = [255, 0];

/** A share of a colour, and the rest white or black. The oldest supported browsers have no color-mix(). */
const mixColour = (colour: string, share: number, rest: number): string =>
  colour.replace(/\w\w/g, (channel) =>
    Math.round(parseInt(channel, 16) * share + rest * (1 - share))
      .toString(16)
      .padStart(2, "0"),
  );

/** The site's three colours and their shades, by the names of their CSS variables. */
export const palette = ({ brand, accent, tint }: SiteData["colours"]): Record<string, string> => ({
  brand,
  "brand-pale": mixColour(brand, 0.15, white),
  "brand-dark": mixColour(brand, 0.88, black),
  "brand-darkest": mixColour(brand, 0.8, black),
  accent,
  "accent-pale": mixColour(accent, 0.14, white),
  "accent-dark": mixColour(accent, 0.88, black),
  "accent-faint": `${accent}38`,
  highlight: mixColour(accent, 0.32, white),
  tint,
  "tint-pale": mixColour(tint, 0.65, white),
});
