import { slug } from "../../model/site/routes.ts";
import { letterSpellings } from "../resolve/naming.ts";

const greekSpellings: Record<string, string> = { µ: "u", μ: "u", α: "alpha", β: "beta", γ: "gamma" };

/** The name that the editor suggests for a title. `slug` itself cannot change, as published addresses come from it. */
export const suggestName = (title: string): string =>
  slug(
    title
      .toLowerCase()
      .replace(/\p{L}/gu, (letter) => letterSpellings.get(letter) ?? greekSpellings[letter] ?? letter)
      // 10⁶ is not 106.
      .replace(/(?<=\d)[⁰¹²³⁴-⁹₀-₉¼-¾]/g, " $&"),
  );

/** A file's name without its folder and its ending. */
export const stemOf = (path: string): string => path.replace(/^.*\/|\.\w+$/g, "");
