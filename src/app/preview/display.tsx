import type { Root } from "react-dom/client";
import { currentAddress, rewriteAddress } from "../../client/history.ts";
import type { SiteData } from "../../model/site/page-data.ts";
import type { PreviewView } from "../../model/api/preview.ts";
import { paths } from "../../model/site/routes.ts";
import { drawPreview, dressDocument } from "./screen.tsx";
import { createNavigator, type SiteNavigator } from "../navigation/navigator.ts";
import { reportPage } from "../navigation/page-report.ts";
import { type Store, storeFor, visitAtom } from "../navigation/visit.ts";
import { BlockGallery } from "./gallery.tsx";
import { reuseUnchanged } from "./reuse-unchanged.ts";

interface Session {
  store: Store;
  navigator: SiteNavigator;
  /** The navigator keeps this one object, so it is changed in place. */
  navigatorsSite: SiteData;
}

/** Returns a function that puts a view on the screen. `onNavigate` should fetch the new page's view. */
export function createDisplay(
  root: Root,
  onNavigate: () => void,
): (view: PreviewView, edition: number) => void {
  let session: Session | undefined;
  let shown: { view: PreviewView; edition: number } | undefined;

  function begin({ site, page }: PreviewView): Session {
    const [store, navigatorsSite] = [storeFor(page), { ...site }];
    // The navigator remembers pages, and they may have been edited since.
    store.sub(visitAtom, () => store.get(visitAtom)?.page !== shown?.view.page && onNavigate());
    return { store, navigatorsSite, navigator: createNavigator(navigatorsSite, store) };
  }

  function showSite(view: PreviewView): void {
    const { site, page } = view;
    // The bare address and old addresses lead on to a page.
    if (page.route !== paths.notFound)
      rewriteAddress(site.routeBase + page.route + currentAddress().search + currentAddress().hash);
    const { store, navigator, navigatorsSite } = (session ??= begin(view));
    const { aroundNav, start: onReady } = navigator;
    Object.assign(navigatorsSite, site);
    drawPreview(root, { page, isEdit: true }, { site, store, aroundNav, onReady });
  }

  return (next, edition) => {
    const onScreen = session?.store.get(visitAtom)?.page;
    if (edition === shown?.edition && JSON.stringify(next.page) === JSON.stringify(onScreen)) return;
    // The news block fetches again when it is given a new site, so changed news must count as one.
    const view = reuseUnchanged(shown?.view.newsVersion === next.newsVersion ? shown.view : undefined, next);
    const { site, page, styles, fonts, gallery } = view;
    shown = { view, edition };
    dressDocument(site, [styles, fonts]);
    reportPage(page, site);
    if (gallery) root.render(<BlockGallery site={site} page={page} references={gallery} />);
    else showSite(view);
  };
}
