import { isEmailAddress } from "../../model/inquiry/protocol.ts";
import { telephoneHref } from "../../model/content/wording.ts";
import { routesIn } from "../../core/edit/pages.ts";
import { fileLabel } from "../wording/labels.ts";
import { expandConstants } from "../../core/edit/constants.ts";
import { type Files, pathsIn } from "../../core/edit/files.ts";
import { findingsAtom } from "../state/checking.ts";
import { filesAtom, store } from "../state/work.ts";
import type { PageOutline } from "../worker/findings.ts";
import { type Choice, pick } from "./picker.tsx";
import { fileOfRoute } from "../../core/read/inventory.ts";
import { splitSiteLink } from "../../core/resolve/links.ts";

export const pageChoices = (files: Files): Choice[] =>
  routesIn(files)
    .map((route) => ({ value: route, label: fileLabel(fileOfRoute(route), files), detail: route }))
    .toSorted((a, b) => a.label.localeCompare(b.label));

function placeChoices(files: Files, pages: PageOutline[]): Choice[] {
  const stories = pages.filter(({ route }) => !files.has(fileOfRoute(route)));
  return [
    ...pageChoices(files),
    ...stories.map(({ route, title }) => ({ value: route, label: title, detail: "News" })),
    ...pages.flatMap(({ route, title, parts }) =>
      parts.map(({ id, label }) => ({ value: `${route}#${id}`, label, detail: title, isMinor: true })),
    ),
    ...pathsIn(files, "media").map((value) => ({
      value,
      label: fileLabel(value, files),
      detail: "File",
      isMinor: true,
    })),
  ];
}

function typedLink(typed: string): Choice | undefined {
  if (isEmailAddress(typed))
    return { value: `mailto:${typed}`, label: typed, detail: "Write an e-mail to this address" };
  if (/^\+?[\d ()-]{6,}$/.test(typed))
    return { value: telephoneHref(typed), label: typed, detail: "Call this number" };
  if (/^(\/|#|[a-z]+:)\S/.test(typed)) return { value: typed, label: typed, detail: "Use this address" };
  return /^[\w-]+(\.[\w-]+)+(\/\S*)?$/.test(typed) && !/\.(pdf|jpg|png|svg)$/.test(typed)
    ? { value: `https://${typed}`, label: typed, detail: "Another site" }
    : undefined;
}

/** What a link leads to, in words. */
export function linkText(link: string, files: Files, pages: PageOutline[]): string {
  const { route, hash } = splitSiteLink(link);
  const anchor = hash.slice(1);
  if (!files.has(fileOfRoute(route)))
    return expandConstants(link, files).replace(/^(mailto:|tel:|media\/)/, "");
  const part =
    pages.find((page) => page.route === route)?.parts.find(({ id }) => id === anchor)?.label ?? anchor;
  return [fileLabel(fileOfRoute(route), files), part].filter(Boolean).join(" › ");
}

type LinkOptions = { current?: string; mayBeNone?: boolean };

/** With `mayBeNone`, the choice of no link has an empty value. */
export function pickLink({ current, mayBeNone }: LinkOptions): Promise<Choice | undefined> {
  const choices = placeChoices(store.get(filesAtom), store.get(findingsAtom).pages);
  const present = current && !choices.some(({ value }) => value === current) ? typedLink(current) : undefined;
  const none = mayBeNone ? [{ value: "", label: "No link" }] : [];
  return pick({
    title: "Link to",
    search: "Find a page, tab or file, or paste an address",
    choices: [present ?? [], none, choices].flat(),
    current,
    fromTyped: typedLink,
  });
}

export const pickPage = (current?: string): Promise<Choice | undefined> =>
  pick({
    title: "Choose a page",
    search: "Find a page",
    choices: pageChoices(store.get(filesAtom)),
    current,
  });
