// Keeps the frame showing the page that is being edited.
import { atom } from "jotai";
import { fileOfRoute, isText, routeOfFile } from "../../core/read/inventory.ts";
import { paths } from "../../model/site/routes.ts";
import { changesBetween, type Files, jsonIn, rootIn } from "../../core/edit/files.ts";
import type { Place } from "../../model/content/place.ts";
import type { Frame, FrameHost } from "../iframe/api.ts";
import { checker, findingsAtom, keepChecking } from "../state/checking.ts";
import { CoreWorker, oneAtATime } from "../state/core-worker.ts";
import { goTo, languageAtom, newsItemRoute, openedAtom, routeAtom } from "../state/view.ts";
import { keepOnSite } from "../state/whereabouts.ts";
import { filesAtom, savedAtom, store } from "../state/work.ts";
import type { Surroundings } from "../worker/entry.ts";
import { shownView } from "./shown-view.ts";
import { storyRoutesIn } from "../../core/edit/news.ts";
import { withBlankPicture } from "../../core/edit/blank-picture.ts";
import { newsRoute } from "../../core/read/stories.ts";
import { wordsAt } from "../../model/content/json.ts";

const viewer = new CoreWorker();
void viewer.start();

/** How a mistake shows: the frame has the page as far as it goes, or has stayed at an earlier state. */
export const shortfallAtom = atom<"unfinished" | "behind" | undefined>(undefined);

/** A page that shows a place. The present one stays if it does. */
function routeShowing({ file, path }: Place, present: string): string {
  if (file === "not-found.json") return paths.notFound;
  if (file === "news.json") return newsItemRoute(path[1]);
  const { pages } = store.get(findingsAtom);
  const isShown = pages.some((page) => page.route === present && page.files.includes(file));
  if (file.startsWith("pages/")) return isShown && path.length > 0 ? present : routeOfFile(file);
  return isShown ? present : (pages.find((page) => page.files.includes(file))?.route ?? present);
}

/** A news item with no page of its own is shown in the list of all, or else on the home page. */
function pageRoute(route: string, files: Files): string {
  if (!route.startsWith(newsItemRoute())) return route;
  const list = newsRoute(rootIn(files, "news.json"));
  const story = storyRoutesIn(files)[Number.parseInt(route.slice(newsItemRoute().length))];
  return story ?? (files.has(fileOfRoute(list)) ? list : wordsAt(jsonIn(files, "site.json"), "home"));
}

let onFrame: (frame: Frame) => void;
const loadedFrame = new Promise<Frame>((resolve) => (onFrame = resolve));

export function showIn(frame: Frame, onKey: FrameHost["onKey"]): void {
  frame.connect({
    dataAt: async (path) => (await checker.start()).dataAt(path, store.get(languageAtom)),
    onPick: goTo,
    onKey,
  });
  onFrame(frame);
}

/** Begins with the first page while the frame is still loading. */
export function keepShowing(): void {
  let surroundings: { key: string; value?: Surroundings } | undefined;
  let isFirst = true;
  const wanted = (): [route: string, language?: string] => [store.get(routeAtom), store.get(languageAtom)];

  const draw = oneAtATime(async () => {
    const page = wanted();
    const files = store.get(filesAtom);
    const toSaved = changesBetween(files, store.get(savedAtom)).filter(([path]) => isText(path));
    const core = await viewer.syncFiles(files);
    const { page: view, isWhole } = await core.viewUnfinished(toSaved, pageRoute(page[0], files), page[1]);
    store.set(shortfallAtom, isWhole ? undefined : view ? "unfinished" : "behind");
    const frame = await loadedFrame;
    if (view) {
      const around = surroundings?.key === page.join() ? surroundings.value : undefined;
      frame.show(shownView(view, withBlankPicture(files), around));
      frame.reveal(store.get(openedAtom));
    }
    // The whole check waits for the first page, which it would only slow.
    if (isFirst) keepChecking();
    isFirst = false;
  });

  // The whole check may be busy for seconds, so the page is drawn without it and then again.
  const surround = oneAtATime(async () => {
    const page = wanted();
    surroundings = { key: page.join(), value: await (await checker.start()).surroundings(...page) };
    draw();
  });

  store.sub(openedAtom, () => {
    const { place, picked } = store.get(openedAtom) ?? {};
    if (place && !picked) store.set(routeAtom, (present) => routeShowing(place, present));
    draw();
  });
  keepOnSite();
  for (const changing of [filesAtom, routeAtom, languageAtom]) store.sub(changing, draw);
  for (const changing of [findingsAtom, routeAtom, languageAtom]) store.sub(changing, surround);
  draw();
}
