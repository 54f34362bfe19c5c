// Tests name their sector by its words, so they have to follow when those change.
import { constantsOf } from "../edit/constants.ts";
import { type Files, jsonIn } from "../edit/files.ts";
import { fieldsIn, withEachLink } from "../edit/links.ts";
import { withField } from "../edit/values.ts";
import type { Field } from "../schema/field.ts";
import { listAt, wordsAt } from "../../model/content/json.ts";
import { slug } from "../../model/site/routes.ts";

export const isSectorName = ({ file, path }: Field): boolean =>
  file === "site.json" && path.length === 2 && path[0] === "sectors";

/** The fields that name the sector of an entry in the site's list. */
export function usesOfSector(files: Files, entry: Field): Field[] {
  const read = ({ value }: Field): string => constantsOf(files).expand(wordsAt(value));
  const isUse = (field: Field): boolean =>
    ["sector", "sectorTabs"].includes(field.kind ?? "") && read(field) === read(entry);
  return isSectorName(entry) && entry.value ? fieldsIn(files, entry.definitions).filter(isUse) : [];
}

/** Follows the change of a field to a new name, if that is a sector's. Links to the catalogue's filter follow too. */
export function withNameFollowing(files: Files, earlier: Field, name: string): Files {
  if (!isSectorName(earlier)) return files;
  const [was, now] = [wordsAt(earlier.value), name].map((text) => slug(constantsOf(files).expand(text)));
  const filter = new RegExp(`(?<=^/.*[?&]sector=)${was}(?=$|[&#])`);
  const renamed = usesOfSector(files, earlier).reduce((all, field) => withField(all, field, name), files);
  return withEachLink(renamed, earlier.definitions, (href) =>
    filter.test(href) ? href.replace(filter, now ?? "") : undefined,
  );
}

/** Each sector as a file's text names it: in a field, and in a link to the catalogue's filter. */
export const sectorMentions = (files: Files): string[] =>
  listAt(jsonIn(files, "site.json"), "sectors").flatMap((sector) => [
    JSON.stringify(sector),
    `sector=${slug(constantsOf(files).expand(wordsAt(sector)))}`,
  ]);
