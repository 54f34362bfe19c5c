import { inquiryName } from "../../model/inquiry/form.ts";
import { reservedSegments, slug } from "../../model/site/routes.ts";
import type { FileEntry, FileSource } from "./file-source.ts";
import { limits } from "../limits.ts";
import { quoteList, quote } from "../problems/phrasing.ts";
import { type Advice, type Problems, wholeFile } from "../problems/problems.ts";
import { nearest } from "../problems/suggest.ts";

const requiredFiles = ["site.json", "navigation.json", "not-found.json"];
export const topFiles = [
  ...requiredFiles,
  "labels.json",
  "inquiry.json",
  "constants.json",
  "news.json",
  "pictures.json",
  "redirects.json",
];
/** It can be long and few pages show it, so it is not among the files that every preview reads. */
export const cataloguePath = "catalogue.json";
const namedFiles = [...topFiles, cataloguePath];
const extensionByFolder = new Map([
  ["pages", ".json"],
  ["faqs", ".json"],
  ["forms", ".json"],
  ["text", ".md"],
  ["translations", ".json"],
  ["media", ""],
  ["root", ""],
]);

/** Whether a file is read as text, rather than published as it is or converted. */
export const isText = (path: string): boolean => !/^(media|root)\//.test(path);

export const isTranslationFile = (path: string): boolean => path.startsWith("translations/");

// What operating systems and editors leave behind.
const litter =
  /(^|\/)(\.[^/]*|__MACOSX\/.*|Thumbs\.db|desktop\.ini|~\$[^/]*|README\.md|[^/]*(~|\.bak|\.orig))$/i;

/** The content's files, by their path in the Unicode form that texts are compared in. */
export interface Inventory {
  files: Map<string, FileEntry>;
  /** What misnamed files were probably meant to be called. A reference to one is not reported as a second mistake. */
  misnamed: Set<string>;
}

/** A file's path as an editor may write it: with spaces around it, or a slash before it. */
export const pathTyped = (typed: string): string => typed.trim().replace(/^\.?\//, "");

export const routeOfFile = (path: string): string => path.slice("pages".length, -".json".length);

export const fileOfRoute = (route: string): string => `pages${route}.json`;

/** Why a page or a redirect cannot have an address. */
export function routeFault(route: string): Advice | undefined {
  const segments = route.slice(1).split("/");
  if (!segments.every((segment) => /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u.test(segment))) {
    return {
      message: `${quote(route)} cannot be an address, which takes letters, digits, - and _ only.`,
      hint: `Rename it, for example to ${quote(slug(segments.at(-1) ?? "") || "new-page")}.`,
    };
  }
  if (route.length > limits.addressCharacters) {
    const message = `This address is longer than the limit of ${limits.addressCharacters} characters.`;
    return { message, hint: "Choose a shorter name." };
  }
  const lowered = segments.map((segment) => segment.toLowerCase());
  if (!reservedSegments.includes(lowered[0] ?? "") && lowered.at(-1) !== "index") return undefined;
  return {
    message: `The address ${quote(route)} clashes with one that the site uses itself.`,
    hint: `Rename it. No address can start with ${quoteList(reservedSegments, "or")}, or end in "index".`,
  };
}

type NamingFault = Advice & { meant?: string };

const isLink: NamingFault = {
  message: "This is a link to a file elsewhere.",
  hint: "Put a copy of the file here.",
};

const moveAway = "Move it out of the content folder.";

function unreadFileFault(meant: string, hint = `Rename it to ${quote(meant)}.`): NamingFault {
  return { message: "The site does not read this file, so nothing in it would be shown.", hint, meant };
}

function folderFor(name: string): string {
  if (/\.json(\.\w+)?$/i.test(name)) return "pages";
  if (/\.(html?|xml)$/i.test(name)) return "root";
  return /\.(md|txt)$/i.test(name) ? "text" : "media";
}

export const formNameOf = (path: string): string => path.slice("forms/".length, -".json".length);

/** A form's name is part of its address on the server. */
function formNameFault(path: string): NamingFault | undefined {
  const name = formNameOf(path);
  if (name.toLowerCase() === inquiryName) {
    const hint = "Rename it. The inquiry form is changed in inquiry.json, beside site.json.";
    return {
      message: `The name ${quote(name)} belongs to the inquiry form.`,
      hint,
      formHint: "Choose another name.",
    };
  }
  const hint = `Rename it, for example to ${quote(`forms/${slug(name) || "request"}.json`)}.`;
  const message = "A form's name takes plain letters, digits, - and _ only.";
  return /^[\w-]+$/.test(name) ? undefined : { message, hint, formHint: "Choose another name." };
}

function namingFault(path: string): NamingFault | undefined {
  const [folder = "", ...rest] = path.split("/");
  const name = rest.at(-1) ?? folder;
  const extension = rest.length > 0 ? extensionByFolder.get(folder) : undefined;
  if (namedFiles.includes(path)) return undefined;
  if (extension === undefined) {
    const base = name.replace(/\..*/, "");
    const top =
      rest.length === 0 &&
      nearest(
        base,
        namedFiles.filter((each) => each.length + 1 >= `${base}.json`.length),
      );
    const meantFolder = rest.length > 0 && nearest(folder, extensionByFolder.keys());
    const meant = top || (meantFolder ? [meantFolder, ...rest].join("/") : `${folderFor(name)}/${name}`);
    // A folder such as drafts was made to keep things off the site.
    const isSetApart = rest.length > 0 && !meantFolder;
    return unreadFileFault(
      meant,
      isSetApart ? `${moveAway} Only if visitors should see it, rename it to ${quote(meant)}.` : undefined,
    );
  }
  if (!path.endsWith(extension) || (extension && path.endsWith(extension + extension))) {
    if (/\.(svg|png|jpe?g|webp|avif|gif|pdf)$/i.test(name)) return unreadFileFault(`media/${name}`);
    const meant = path.replace(/(\.\w+){0,3}$/, extension);
    return unreadFileFault(meant, `Save it as plain text under the name ${quote(meant)}.`);
  }
  if (folder === "forms") return formNameFault(path);
  return folder === "pages" ? routeFault(routeOfFile(path)) : undefined;
}

/** Notes how a path and its folders are spelt, and gives an earlier spelling that only looks the same. */
function twinOf(path: string, spellings: Map<string, string>): string | undefined {
  const steps = path.split("/");
  for (const depth of steps.keys()) {
    const part = steps.slice(0, depth + 1).join("/");
    const earlier = spellings.get(part.toLowerCase());
    if (earlier && (earlier !== part || part === path)) return earlier;
    spellings.set(part.toLowerCase(), part);
  }
  return undefined;
}

export function takeInventory(source: FileSource, problems: Problems): Inventory {
  const inventory: Inventory = { files: new Map(), misnamed: new Set() };
  const spellings = new Map<string, string>();
  const entries = source.list().toSorted((a, b) => (a.path < b.path ? 1 : -1));
  const taken = new Set(entries.map(({ path }) => path.normalize("NFC")));
  for (const entry of entries.filter(({ path }) => !litter.test(path))) {
    const path = entry.path.normalize("NFC");
    let fault = entry.isLink ? isLink : namingFault(path);
    if (fault?.meant && taken.has(fault.meant))
      fault = { ...fault, hint: `The site reads ${quote(fault.meant)}, which is there already. ${moveAway}` };
    const twin = !fault && twinOf(path, spellings);
    if (twin) {
      const message = `This name differs from ${quote(twin)} only in capitals or in how an accent is stored.`;
      fault = { message, hint: "Windows and macOS take the two for one. Delete or rename one." };
    }
    if (fault) {
      problems.add("error", wholeFile(entry.path), fault);
      inventory.misnamed.add(fault.meant ?? path);
    } else inventory.files.set(path, entry);
  }
  for (const path of requiredFiles.filter(
    (name) => !inventory.files.has(name) && !inventory.misnamed.has(name),
  )) {
    const message = "This file is missing, and every site needs it.";
    problems.error(wholeFile(path), message, "Restore it from the history.");
  }
  // Listed backwards above, so that of two spellings the one in small letters is kept.
  return { ...inventory, files: new Map([...inventory.files].toReversed()) };
}
