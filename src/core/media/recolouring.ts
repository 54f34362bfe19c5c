import { type JsonNode, nodeAt, textAt } from "../read/json-node.ts";
import { fileSchemas } from "../schema/schemas.ts";

export const colourPattern = /#[\da-f]{6}\b/gi;

type Hsl = [hue: number, saturation: number, lightness: number];

function hslOf(colour: string): Hsl {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255);
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const [range, lightness] = [most - least, (most + least) / 2];
  if (range === 0) return [0, 0, lightness];
  const sixths =
    most === red
      ? (green - blue) / range
      : most === green
        ? 2 + (blue - red) / range
        : 4 + (red - green) / range;
  return [sixths * 60, range / (1 - Math.abs(2 * lightness - 1)), lightness];
}

function colourOf([hue, saturation, lightness]: Hsl): string {
  const channels = [0, 8, 4].map((shift) => {
    const turn = (shift + hue / 30 + 24) % 12;
    const swing = saturation * Math.min(lightness, 1 - lightness);
    return Math.round(255 * (lightness - swing * Math.max(-1, Math.min(turn - 3, 9 - turn, 1))));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** A shade takes the new colour's hue, and lies as far on the way from it to white as it did from the old one. */
function shadeOf(shade: string, base: string, colour: string): string {
  const [[hue, strength, newLightness], [, saturation, lightness]] = [hslOf(colour), hslOf(shade)];
  const darkness = ((1 - lightness) * (1 - newLightness)) / (1 - hslOf(base)[2] || 1);
  return colourOf([hue, Math.min(saturation, strength), Math.max(0, 1 - darkness)]);
}

/** Maps each colour of the drawings that follows the site's colours to its replacement. */
export function colourReplacements(site: JsonNode | undefined): Map<string, string> {
  const own = nodeAt(site, "colours", "inDrawings");
  const bundled = fileSchemas.site.properties.colours.properties.inDrawings.default;
  const swaps = Object.entries(bundled).flatMap(([name, usual]) => {
    const listed = own ? (nodeAt(own, name)?.items ?? []).flatMap((node) => textAt(node) ?? []) : usual;
    const [base, ...shades] = listed.map((colour) => colour.toLowerCase());
    const colour = textAt(site, "colours", name)?.toLowerCase();
    if (!base || !colour || base === colour) return [];
    return [
      [base, colour] as const,
      ...shades.map((shade) => [shade, shadeOf(shade, base, colour)] as const),
    ];
  });
  return new Map(swaps);
}

/** A drawing's text with the colours of its asset. */
export const recolourDrawing = (drawing: string, colours: Record<string, string> = {}): string =>
  drawing.replace(colourPattern, (colour) => colours[colour.toLowerCase()] ?? colour);
