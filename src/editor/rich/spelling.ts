// One meaning has many spellings in Markdown. An edit keeps the text's own wherever it has changed nothing.
import { diffChars } from "diff";
import type { Node } from "prosemirror-model";
import { lineEndOf } from "../../core/json-text/layout.ts";
import { memoize } from "../../core/helpers/memoize.ts";
import { documentOf } from "./read.ts";
import { type InputFlavour, schemas } from "./schemas.ts";
import { writeEscaped } from "./write.ts";

const flavourOfDocument = ({ type }: Node): InputFlavour =>
  type.schema === schemas.markdown ? "markdown" : type.schema === schemas.phrase ? "phrase" : "plain";

function parsesTo(text: string, document: Node): boolean {
  const flavour = flavourOfDocument(document);
  return writeEscaped(documentOf(text, flavour), flavour) === writeEscaped(document, flavour);
}

/** A document's Markdown as a person would type it, such as R&D with no backslash. */
export const usualSpelling = memoize((document: Node): string => {
  const flavour = flavourOfDocument(document);
  const strict = writeEscaped(document, flavour);
  const plain = strict.replace(flavour === "phrase" ? /\\([&_~[#>+.-])/g : /\\([&_~[#])/g, "$1");
  return plain !== strict && flavour !== "plain" && parsesTo(plain, document) ? plain : strict;
});

/** Makes a change from `was` to `now` in `source`, which is another spelling of `was`. */
function* applyChange(source: string, was: string, now: string): Generator<string> {
  let [start, kept] = [0, 0];
  const shorter = Math.min(was.length, now.length);
  while (start < shorter && was[start] === now[start]) start++;
  while (kept < shorter - start && was.at(-1 - kept) === now.at(-1 - kept)) kept++;
  const steps = diffChars(was, source, { timeout: 500 }) ?? [];
  function inSource(offset: number): number {
    let [inWas, result] = [0, 0];
    for (const { added, removed, value } of steps) {
      if (inWas >= offset) break;
      const length = added ? value.length : Math.min(value.length, offset - inWas);
      if (!added) inWas += length;
      if (!removed) result += length;
    }
    return result;
  }
  const changed = (from: number, rest: number): string =>
    source.slice(0, inSource(from)) +
    now.slice(from, now.length - rest) +
    source.slice(inSource(was.length - rest));
  yield changed(start, kept);
  // The fallback is to replace the whole of each paragraph that the change touches.
  const [head, tail] = [was.slice(0, start), was.slice(was.length - kept)];
  yield changed(/^[^]*\n\r?\n/.exec(head)?.[0].length ?? 0, /\r?\n\r?\n[^]*/.exec(tail)?.[0].length ?? 0);
}

/** The text for a document that was `before` when its text was `source`. */
export function textAfterEdit(source: string, before: Node, after: Node): string {
  const body = source.trimEnd();
  const [was = "", now = ""] = [before, after].map((each) =>
    usualSpelling(each).replaceAll("\n", lineEndOf(source)),
  );
  if (was === now) return source;
  const ending = now && source.slice(body.length);
  if (was !== body && now)
    for (const text of applyChange(body, was, now)) if (parsesTo(text, after)) return text + ending;
  return now + ending;
}
