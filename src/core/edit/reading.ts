// A field as people read it, with the way back from each character to what was typed.
import { type Flavour, linksIn } from "../markdown/parse.ts";
import { constantReference, type Constants } from "../read/constants.ts";
import { gap } from "../validate/text-rules.ts";

export interface TextAsRead {
  text: string;
  /** For each character: where it was typed, or why it cannot be replaced. */
  origins: ([start: number, end: number] | "constant" | "address")[];
}

const address = /(?:\b[a-z]+:\/\/|\bwww\.|\b(?:mailto|tel):|^\/(?=\w)|^media\/)\S+|[^\s@]+@[^\s@]+\.\w+/gi;

const emphasis = /\*+(?=\S)|(?<=\S)\*+|~~|(?<![\p{L}\p{N}])_+(?=\S)|(?<=\S)_+(?![\p{L}\p{N}])/gu;

export function readingOf(typed: string, flavour: Flavour | undefined, constants: Constants): TextAsRead {
  const roles = Array<"plain" | "hidden" | "address" | "escape">(typed.length).fill("plain");
  const mark = (pattern: RegExp, role: (typeof roles)[number]): void => {
    for (const { 0: found, index } of typed.matchAll(pattern)) roles.fill(role, index, index + found.length);
  };
  mark(address, "address");
  mark(gap, "address");
  if (flavour) {
    mark(emphasis, "hidden");
    for (const { index } of typed.matchAll(/\\[!-/:-@[-`{-~]/g)) roles.splice(index, 2, "escape", "plain");
    for (const { whole, words } of linksIn(typed)) {
      if (!whole) continue;
      roles.fill("hidden", whole[0], words?.[0] ?? whole[1]).fill("hidden", words?.[1] ?? whole[1], whole[1]);
    }
  }
  const references = new Map(
    [...typed.matchAll(constantReference)].map(({ 0: found, index }) => [index, found]),
  );
  const reading: TextAsRead = { text: "", origins: [] };
  for (let at = 0; at < typed.length; at++) {
    const [role, reference] = [roles[at], references.get(at)];
    const shown =
      role === "hidden" || role === "escape"
        ? ""
        : reference
          ? constants.expand(reference)
          : typed.charAt(at);
    const start = roles[at - 1] === "escape" ? at - 1 : at;
    reading.text += shown;
    for (let count = 0; count < shown.length; count++)
      reading.origins.push(reference ? "constant" : role === "address" ? role : [start, at + 1]);
    at += (reference?.length ?? 1) - 1;
  }
  return reading;
}

/** Plain text, written so that Markdown takes none of it for formatting. */
export const escapeMarks = (text: string): string => text.replace(/[\\`*_[\]~]|&(?=#?\w+;)/g, "\\$&");
