import type { Context } from "./context.ts";
import { withMarks } from "../../model/content/marks.ts";
import type { Place, TextPoint } from "../../model/content/place.ts";

/** The place as the editor's preview reads it from an element. */
export const placeMark = ({ file, path }: Place, point?: TextPoint): string =>
  JSON.stringify({ file, path, ...point });

/** Marks a text with its place, in the editor's preview only. */
export const markPlace = (text: string, place: Place, { isPreview }: Context, point?: TextPoint): string =>
  isPreview ? withMarks(text, { "data-place": placeMark(place, point) }) : text;
