import { Parser } from "htmlparser2";
import type { InitialData } from "../../model/site/page-data.ts";
import { spokenAttributes, untranslatedTest } from "../../model/site/untranslated.ts";

/** Gives each element whose text stands in for a translation the language of that text. */
export function withUntranslatedMarked(html: string, { site, page }: InitialData): string {
  if (!page.untranslated && !site.untranslated) return html;
  const isUntranslated = untranslatedTest(page, site);
  /** For each open element, where its name ends. One that has a language already has no such place. */
  const open: (number | undefined)[] = [];
  const places = new Set<number | undefined>();
  let text = "";
  function endText(): void {
    if (isUntranslated(text)) places.add(open.at(-1));
    text = "";
  }
  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      endText();
      open.push(attributes.lang ? undefined : parser.startIndex + name.length + 1);
      if (spokenAttributes.some((spoken) => isUntranslated(attributes[spoken] ?? "")))
        places.add(open.at(-1));
    },
    ontext: (piece) => void (text += piece),
    oncomment: endText,
    onclosetag() {
      endText();
      open.pop();
    },
  });
  parser.end(html);
  const cuts = [...places].filter((place) => place !== undefined).toSorted((a, b) => a - b);
  const pieces = [0, ...cuts].map((start, index) => html.slice(start, cuts[index]));
  return pieces.join(` lang="${site.languages?.[0]?.language}" data-untranslated=""`);
}
