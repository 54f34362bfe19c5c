import { quote } from "../problems/phrasing.ts";
import { wholeFile } from "../problems/problems.ts";
import { takenRoutes } from "../read/content.ts";
import { nodeAt, textAt } from "../read/json-node.ts";
import type { Context } from "../resolve/context.ts";
import { Dictionary } from "./dictionary.ts";
import { mainLanguageOf } from "./sources.ts";

export function isLanguage(code: string): boolean {
  try {
    return Intl.getCanonicalLocales(code).length > 0;
  } catch {
    return false;
  }
}

/** A dictionary for each language that site.json lists and that the site can have. */
export function dictionariesOf({ content, problems }: Context): Dictionary[] {
  const main = mainLanguageOf(content);
  const routes = takenRoutes(content);
  const taken = new Set([main.toLowerCase()]);
  const listed = nodeAt(content.documents.get("site.json"), "translations")?.items ?? [];
  const dictionaries = listed.flatMap((node) => {
    const [place = node, language] = [nodeAt(node, "language"), textAt(node, "language")];
    if (!language || !isLanguage(language) || !isLanguage(main)) return [];
    const clash = routes.find((route) => route.split("/")[1]?.toLowerCase() === language.toLowerCase());
    if (taken.has(language.toLowerCase()))
      problems.error(place, `The site has the language ${quote(language)} already.`, "Delete this entry.");
    else if (clash || language === "api")
      problems.error(
        place,
        `This language's pages would stand under /${language}, where the site has ${quote(clash ?? "/api")}.`,
        "Rename that page, or delete that old address from redirects.json.",
        { formHint: "Rename that page, or delete that old address." },
      );
    taken.add(language.toLowerCase());
    return new Dictionary(language, main, content.translations());
  });
  const stray = [...content.translations().keys()].find(
    (path) => !dictionaries.some(({ folder }) => path.startsWith(folder)),
  );
  if (stray && !problems.hasErrors) {
    const hint =
      'Put it in the folder of its language, such as translations/fr, and list that under "translations" in site.json.';
    const message = "This file is unused: it belongs to none of the site's languages.";
    problems.warn(wholeFile(stray), message, hint, {
      topic: "unused",
      formHint: "Add its language to the site, or delete it.",
    });
  }
  return dictionaries;
}
