// Keeps what the editor is looking at for as long as its tab is open, so that a reload returns there.
import { atom, type ExtractAtomValue } from "jotai";
import { jsonIn } from "../../core/edit/files.ts";
import { otherLanguagesIn } from "../../core/edit/languages.ts";
import { fileOfRoute } from "../../core/read/inventory.ts";
import { wordsAt } from "../../model/content/json.ts";
import { paths } from "../../model/site/routes.ts";
import { goTo, languageAtom, newsItemRoute, openedAtom, routeAtom, sectionAtom } from "./view.ts";
import { filesAtom, store } from "./work.ts";

const whereaboutsAtom = atom((get) => ({
  section: get(sectionAtom),
  place: get(openedAtom)?.place,
  route: get(routeAtom),
  language: get(languageAtom),
}));

type Whereabouts = ExtractAtomValue<typeof whereaboutsAtom>;

/** Leaves a page or a language that the site does not have. */
export function keepOnSite(): void {
  const [files, { route, language }] = [store.get(filesAtom), store.get(whereaboutsAtom)];
  const isThere =
    files.has(fileOfRoute(route)) || route === paths.notFound || route.startsWith(newsItemRoute());
  if (!isThere) store.set(routeAtom, wordsAt(jsonIn(files, "site.json"), "home"));
  if (!otherLanguagesIn(files).some(({ code }) => code === language)) store.set(languageAtom, undefined);
}

/** Returns to where this tab was, and follows it from then on. */
export function keepWhereabouts(backendKey: string): void {
  const key = `labsite editor at ${backendKey}`;
  try {
    const kept: Partial<Whereabouts> = JSON.parse(sessionStorage.getItem(key) ?? "{}");
    store.set(sectionAtom, kept.section ?? "pages");
    store.set(routeAtom, kept.route ?? "");
    store.set(languageAtom, kept.language);
    goTo(kept.place);
  } catch {
    // With no storage, the editor opens at the home page.
  }
  store.sub(whereaboutsAtom, () => {
    try {
      sessionStorage.setItem(key, JSON.stringify(store.get(whereaboutsAtom)));
    } catch {
      // Only the place is lost. The work has a warning of its own.
    }
  });
}
