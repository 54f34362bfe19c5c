// Runs in the editor's frame: the site's own renderer, which is handed each page and fetches nothing.
import { createRoot } from "react-dom/client";
// First, since the order of the styles follows that of the imports.
import { drawPreview, dressDocument } from "../../app/preview/screen.tsx";
import { revealTarget } from "../../app/navigation/target.ts";
import { type Store, storeFor } from "../../app/navigation/visit.ts";
import { reuseUnchanged } from "../../app/preview/reuse-unchanged.ts";
import { registry } from "../../blocks/list.ts";
import { withBreakpoints } from "../../core/styles/breakpoints.ts";
import { loadBlocks } from "../../engine/registry.tsx";
import { elementIds } from "../../model/site/element-ids.ts";
import { liesIn } from "../../model/content/place.ts";
import type { Frame, FrameHost, ShownView } from "./api.ts";
import { Gallery } from "./gallery.tsx";
import { pickedPlace } from "./picking.ts";
import type { OpenPlace } from "../state/view.ts";
import "./frame.css";

const root = createRoot(document.getElementById(elementIds.root) ?? document.body);
const engineStyles = document.querySelector("style")?.textContent ?? "";
let revealed: { opened?: OpenPlace; id?: string } = {};
let host: FrameHost = {};
let [shown, store]: [ShownView?, Store?] = [];

addEventListener("click", onClick, true);

function dress({ site, styles, fonts }: ShownView): void {
  dressDocument(site, [fonts, styles, withBreakpoints(engineStyles, site.layout)]);
  document.documentElement.classList.add("js");
  document.documentElement.dataset.ready = "";
}

const frame: Frame = {
  connect: (given) => void (host = given),

  show(next) {
    const isNewPage = shown?.page.route !== next.page.route;
    const [site, page] = [reuseUnchanged(shown?.site, next.site), reuseUnchanged(shown?.page, next.page)];
    shown = { ...next, site, page };
    dress(shown);
    store ??= storeFor(page);
    drawPreview(root, { page, isEdit: !isNewPage }, { site, store, aroundNav: () => undefined });
    if (isNewPage) scrollTo(0, 0);
  },

  showGallery(view, choices, onChoose) {
    dress(view);
    root.render(<Gallery {...view} choices={choices} onChoose={onChoose} />);
  },

  reveal(opened) {
    document.querySelector("[data-editing]")?.removeAttribute("data-editing");
    const holders = shown?.parts.filter(([, place]) => opened && liesIn(opened.place, place)) ?? [];
    const [[id = ""] = []] = holders.toSorted(([, a], [, b]) => b.path.length - a.path.length);
    document.getElementById(id)?.setAttribute("data-editing", "");
    // A new entry comes into the page only once it has its words.
    const isNew = opened !== revealed.opened || id !== revealed.id;
    revealed = { opened, id };
    if (!id || !store || !isNew || opened?.picked) return;
    history.replaceState(null, "", `#${id}`);
    const target = revealTarget(store);
    const { top = 0 } = target?.getBoundingClientRect() ?? {};
    // Not scrollIntoView, which would scroll the editor too.
    if (top < innerHeight / 8 || top > innerHeight * 0.7) scrollBy(0, top - innerHeight / 5);
  },
};

/** Tabs, answers and slides still work. Nothing leaves the page, sends a form or touches a visitor's storage. */
function onClick(event: MouseEvent): void {
  const { target } = event;
  if (!shown || !(target instanceof Element)) return;
  if (target.closest("a:not([role=tab]), label, form, [data-once], [data-dismisses], .on-request")) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  const place = pickedPlace(target, new Map(shown.parts));
  // After the page's own handlers, which may move the focus.
  if (place) setTimeout(() => host.onPick?.(place, { paragraph: place.paragraph, line: place.line }));
}

addEventListener("keydown", (event) => host.onKey?.(event));

/** Data comes from the editor. The API never answers, so the news stays as the page was given it. */
window.fetch = async (input, init) => {
  const { method, url } = new Request(input, init);
  if (method !== "GET") return new Promise(() => undefined);
  const data = await host.dataAt?.(new URL(url).pathname.slice(shown?.site.routeBase.length));
  return new Response(data, { status: data ? 200 : 404 });
};

window.labsiteFrame = loadBlocks(registry).then(() => frame);
