import { LRUCache } from "lru-cache";

const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

const codesByName = new LRUCache<string, Map<string | undefined, string>>({
  max: 20,
  memoMethod(language) {
    const names = new Intl.DisplayNames(language, { type: "region", fallback: "none" });
    const codes = letters.flatMap((first) => letters.map((second) => first + second));
    // A code that was withdrawn has the name of its successor.
    const current = codes.filter((code) => names.of(code) && new Intl.Locale(`und-${code}`).region === code);
    return new Map(current.map((code) => [names.of(code)?.toLowerCase(), code]));
  },
});

/** A country's two letters, which search engines ask for. A name that is no country's stays as it is. */
export const countryCode = (name: string, language: string): string =>
  codesByName.memo(language).get(name.toLowerCase()) ?? name;
