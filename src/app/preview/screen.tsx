// What `labsite dev` and the editor's frame share: both are handed each view, and draw it over the one before.
import type { Root } from "react-dom/client";
import type { SiteData } from "../../model/site/page-data.ts";
import { App, type AppProps } from "../app.tsx";
import { showDueNotices } from "../due-notices.ts";
import { type Visit, visitAtom } from "../navigation/visit.ts";
import { keepingPlace } from "./keeping-place.ts";
import { PreviewMarks } from "./marks.tsx";

const sheets: HTMLStyleElement[] = [];
let notices: SiteData["notices"];
let refreshNotices: (() => void) | undefined;

/** Gives the document what a built page has in its head. Only the style sheets that have changed are rewritten. */
export function dressDocument(site: SiteData, styles: string[]): void {
  for (const [index, css] of styles.entries()) {
    const sheet = (sheets[index] ??= document.head.appendChild(document.createElement("style")));
    if (sheet.textContent !== css) sheet.textContent = css;
  }
  document.documentElement.lang = site.language;
  notices = site.notices;
  // An editor sees every notice, whatever its dates.
  refreshNotices ??= showDueNotices(() => notices?.map((notice) => ({ key: JSON.stringify(notice) })) ?? []);
  refreshNotices();
}

export function drawPreview(root: Root, visit: Visit, app: AppProps): void {
  keepingPlace(app.store, () => {
    app.store.set(visitAtom, visit);
    root.render(
      <>
        <App {...app} />
        <PreviewMarks site={app.site} page={visit.page} />
      </>,
    );
  });
}
