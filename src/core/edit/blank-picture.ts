import { type Files, withChanges } from "./files.ts";

export const blankPicture = "media/labsite-no-picture-yet.svg";
const blankDrawing = new TextEncoder().encode(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 500"><path fill="#dde1e6" d="M0 0h800v500H0z"/></svg>',
);

/** The files, and the grey box that holds the place of a picture. */
export const withBlankPicture = (files: Files): Files => withChanges(files, [[blankPicture, blankDrawing]]);
