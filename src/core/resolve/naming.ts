import { slug } from "../../model/site/routes.ts";

/** Latin letters that have no accent to take off. */
export const letterSpellings = new Map(
  Object.entries({ œ: "oe", æ: "ae", ß: "ss", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i" }),
);

/** A title's words. Latin ones lose their accents, and those of other alphabets stay as they are. */
export function anchorWords(title: string): string {
  if (/^[ -~]*$/.test(title)) return slug(title);
  const plain = title
    .toLowerCase()
    .replace(/[µμ](?=[a-z])/g, "u")
    .replace(/['’]/g, "")
    .normalize("NFKD")
    .replace(/(?<![^\P{L}\p{Script=Latin}]\p{M}{0,4})\p{M}/gu, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^ -~]/g, (letter) => letterSpellings.get(letter) ?? letter);
  return (
    plain
      .match(/[\p{L}\d][\p{L}\p{M}\d]*/gu)
      ?.slice(0, 10)
      .join("-") ?? ""
  );
}

/** One way of naming the places of a page, with the names that it has given. */
export class Naming {
  readonly given = new Set<string>();
  readonly #repeats = new Map<string, number>();
  readonly #spell: (title: string) => string;

  constructor(spell: (title: string) => string) {
    this.#spell = spell;
  }

  /** Gives a free name, without its prefix. `noun` stands in where the title has no letter to start with. */
  derive(prefix: string, title: string, noun: string, typed: Set<unknown>): string {
    const words = this.#spell(title);
    const base = /^\p{L}/u.test(words) ? words : this.#spell(`${noun} ${words}`);
    let id = base;
    while (this.given.has(prefix + id) || typed.has(id)) {
      const repeat = (this.#repeats.get(prefix + base) ?? 1) + 1;
      this.#repeats.set(prefix + base, repeat);
      id = `${base}-${repeat}`;
    }
    this.given.add(prefix + id);
    return id;
  }
}
