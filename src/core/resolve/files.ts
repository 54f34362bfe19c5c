import { quote } from "../problems/phrasing.ts";
import type { SourcePosition } from "../problems/problems.ts";
import { pathTyped } from "../read/inventory.ts";
import { nearest } from "../problems/suggest.ts";
import type { Context } from "./context.ts";
import { stemOf } from "../edit/names.ts";

const nouns = { media: "file", faqs: "FAQ", forms: "form", text: "text file" };

/** A name as it looks. macOS names a screenshot with a no-break space, which nobody can see or type. */
export const normalizeFileName = (name: string): string =>
  name
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .replace(/\p{Pd}/gu, "-")
    .replace(/[‘’]/g, "'");

/** Finds the file that an editor named, or reports why not. */
export function findFile(
  typed: string,
  folder: keyof typeof nouns,
  place: SourcePosition,
  context: Context,
): string | undefined {
  const { files, misnamed } = context.content;
  const written = pathTyped(typed);
  const alike = files.has(written)
    ? []
    : [...files.keys()].filter((known) => normalizeFileName(known) === normalizeFileName(written));
  const path = (alike.length === 1 && alike[0]) || written;
  if (path.startsWith(`${folder}/`) && files.has(path)) {
    context.usedFiles.add(path);
    return context.translator?.file(path) ?? path;
  }
  if (misnamed.has(path)) return undefined;

  if (/^(https?:|[a-z]:[\\/]|file:|data:)/i.test(path)) {
    const hint = `Upload the file to the ${folder} folder, and name it as in "${folder}/name".`;
    return context.problems.error(place, `${quote(path)} is not one of this site's files.`, hint, {
      formHint: "Upload it, and choose it here.",
    });
  }
  const meant = nearest(
    path,
    [...files.keys()].filter((known) => known.startsWith(`${folder}/`)),
  );
  const caseNote =
    meant?.toLowerCase() === path.toLowerCase() ? " Capitals and small letters must match." : "";
  return context.problems.error(
    place,
    `There is no ${nouns[folder]} called ${quote(path)}.`,
    meant
      ? `Did you mean ${quote(meant)}?${caseNote}`
      : `Add it to the ${folder} folder, or correct the name.`,
    {
      formMessage: `There is no ${nouns[folder]} called ${quote(stemOf(path))}.`,
      formHint: "Choose another.",
    },
  );
}
