// Loaded only by a translated page that has a text in the main language. Blocks then need know nothing of languages.
import type { PageData, SiteData } from "../model/site/page-data.ts";
import { spokenAttributes, untranslatedTest } from "../model/site/untranslated.ts";

let observer: MutationObserver | undefined;

/** Keeps such texts marked with their language, as the build has marked them in the first page. */
export function markUntranslated(page: PageData, site: SiteData): void {
  const isUntranslated = untranslatedTest(page, site);
  function mark(): void {
    for (const element of document.body.querySelectorAll<HTMLElement>(
      ":not(script, [lang]), [data-untranslated]",
    )) {
      const own = [...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : []));
      const texts = [...own, ...spokenAttributes.map((name) => element.getAttribute(name) ?? "")];
      const wasMarked = element.hasAttribute("data-untranslated");
      if (element.toggleAttribute("data-untranslated", texts.some(isUntranslated)))
        element.lang = site.languages?.[0]?.language ?? "";
      else if (wasMarked) element.removeAttribute("lang");
    }
  }
  observer?.disconnect();
  observer = new MutationObserver(mark);
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  mark();
}
