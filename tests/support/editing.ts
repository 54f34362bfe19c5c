// The editor's edits as plain functions, on files in memory.
import { shippedBlocks as definitions } from "../../src/blocks/definitions.generated.ts";
import { findField } from "../../src/core/edit/fields.ts";
import { changesBetween, type Files as Bytes } from "../../src/core/edit/files.ts";
import { type Files, frozenText, load } from "./content.ts";

export { definitions };

export const bytesOf = (files: Files): Bytes =>
  new Map(Object.entries(files).map(([path, data]) => [path, new Uint8Array(Buffer.from(data))]));

export const fieldIn = (files: Bytes, file: string, ...path: (string | number)[]) =>
  findField({ file, path }, files, definitions);

export const loadBytes = (files: Bytes) => load(Object.fromEntries(files));

export const changedFiles = (before: Bytes, after: Bytes) =>
  changesBetween(before, after)
    .map(([path]) => path)
    .toSorted();

export const withSettings = (site: string, settings: string) =>
  site.replace('  "sectors":', `  ${settings},\n$&`);

export const inFrenchToo = (site = frozenText("site.json")) =>
  withSettings(site, '"translations": [{ "language": "fr", "name": "Français" }]');

/** The lines of a change, without the numbers that any other change would move. */
export const linesOf = (diff: string) =>
  `${diff
    .replace(/^(index|@@|---|\+\+\+|similarity).*\n/gm, "")
    .replace(/^diff --git .* b\/content\//gm, "\n")
    .trim()}\n`;

/** What the guide's recipes start from, besides the frozen site. */
export const someFrench = (site?: string) => ({
  "site.json": inFrenchToo(site),
  "translations/fr/pages/home.json": {
    texts: [{ source: "Results you can act on", translation: "Des résultats pour décider" }],
  },
});
