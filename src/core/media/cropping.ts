import type { Pictures } from "../../model/content/content.generated.ts";
import type { Resolved } from "../../model/content/fields.ts";
import type { PictureFacts } from "../host.ts";

/** What pictures.json says of one picture. */
export type Framing = Resolved<Pictures>["pictures"][number];

/**
 * A crop at 30% only keeps the point at 30% somewhere in view. Moving further out brings that point near the middle,
 * in frames of any shape. Steps of five keep the styles few.
 */
const towardsEdge = (percent: number): number =>
  Math.round(Math.min(Math.max((percent - 20) / 0.6, 0), 100) / 5) * 5;

/** Where the crop of a photograph lies, or nothing if it is to stay whole. */
export function cropOf(
  picture: Omit<PictureFacts, "format">,
  { focus, whole }: Partial<Framing> = {},
): string | undefined {
  if (whole ?? (!focus && picture.isArtwork)) return undefined;
  // With no head found, an upright photograph still keeps its upper part.
  const point = focus ?? picture.forehead ?? { x: 50, y: picture.height > picture.width ? 30 : 50 };
  return `${towardsEdge(point.x)}% ${towardsEdge(point.y)}%`;
}
