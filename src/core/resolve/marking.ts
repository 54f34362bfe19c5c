import type { Context } from "./context.ts";
import { withMarks } from "../../model/content/marks.ts";
import type { Place, TextPoint } from "../../model/content/place.ts";

/** The place as the editor's preview reads it from an element. */
export const placeMark = ({ file, path }: Place, point?: TextPoint): string =>
  JSON.stringify({ file, path, ...point });

/** In the editor's preview, has a text carry its place. */
export const markPlace = (text: string, place: Place, { isPreview }: Context, point?: TextPoint): string =>
  isPreview ? withMarks(text, { "data-place": placeMark(place, point) }) : text;
