import { slug } from "../../model/site/routes.ts";

/** Letters that have no accent to take off. */
const spellings: Record<string, string> = {
  œ: "oe",
  æ: "ae",
  ß: "ss",
  ø: "o",
  đ: "d",
  ð: "d",
  ł: "l",
  þ: "th",
  ı: "i",
  µ: "u",
  μ: "u",
  α: "alpha",
  β: "beta",
  γ: "gamma",
};

/** The name that the editor suggests for a title. `slug` itself cannot change, as published addresses come from it. */
export const suggestName = (title: string): string =>
  slug(
    title
      .toLowerCase()
      .replace(/\p{L}/gu, (letter) => spellings[letter] ?? letter)
      // 10⁶ is not 106.
      .replace(/(?<=\d)[⁰¹²³⁴-⁹₀-₉¼-¾]/g, " $&"),
  );

/** A file's name without its folder and its ending. */
export const stemOf = (path: string): string => path.replace(/^.*\/|\.\w+$/g, "");
